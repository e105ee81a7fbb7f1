"""Following a link from the address bar."""

from datetime import date
from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.features.challenge import Challenge, Comparison
from lucas.api.features.deals import Dealt, last_unfinished, new_game, play_origin
from lucas.api.features.review.modes import Reviewing
from lucas.api.features.switching import Switches
from lucas.api.session import Session
from lucas.api.view import OriginView, describe_origin
from lucas.playing.live_game import LiveGame
from lucas.playing.origin import Origin
from lucas.stored.links import decode_link, link_parameters


class LinkRequest(TypedDict):
    link: str
    # The player has seen the `comparison`, and wants to play the deal again.
    again: NotRequired[bool]
    # The player has agreed to give up the game in progress.
    sure: NotRequired[bool]


class Followed(Dealt, total=False):
    # The link is to a whole game, which is now on show as a replay.
    replay: bool
    # Nothing has happened, because the link would replace a game in progress with this one.
    ask: OriginView
    # The link's date, if that is still to come.
    early: str
    # The link had a friend's result to beat.
    challenged: bool
    # Nothing has happened, because the link has a result for a deal that the player has won.
    comparison: Comparison


@command("link", needs=("summaries", "dailies", "open"), replaces_cards=True)
def follow_link(session: Session, request: LinkRequest) -> Followed:
    parameters = link_parameters(request["link"])
    if "puzzle" in parameters or "lesson" in parameters:
        # Imported late, like all that most visits never need.
        from lucas.api.features.learn.puzzles import follow_exercise_link

        return _if_early(session, follow_exercise_link(session, parameters))
    origin, game = decode_link(request["link"], session.today)
    if game:
        shared = new_game(session, origin)
        shared.game.extend(game.steps)
        shared.game.restart()
        shared.note_help(session.now, borrowed=True)
        session.enter(Reviewing(shared, request["link"]))
        return {"replay": True}
    challenge = Challenge(session, origin, parameters["beat"]) if "beat" in parameters else None
    if challenge and "again" not in request and (comparison := challenge.comparison()):
        return {"comparison": comparison}
    replaced = _game_replaced_by(session, origin)
    if replaced and replaced.origin != origin and "sure" not in request:
        return {"ask": describe_origin(origin)}
    if replaced and replaced is not session.own:
        # By way of the table, so that it is given up or continued, and Undo brings it back.
        Switches.of(session).switch_to(replaced)
    answer: Followed = {**play_origin(session, origin), **_if_early(session, origin.day)}
    if challenge:
        answer["challenged"] = challenge.accept()
    return answer


def _game_replaced_by(session: Session, origin: Origin) -> LiveGame | None:
    """The game in progress in this origin's variant, which may be waiting off the table."""
    own, variant = session.own, origin.start.variant.name
    if own.variant != variant:
        return last_unfinished(session, variant)
    return own if own.in_progress and Switches.of(session).gives_up_for(origin) else None


def _if_early(session: Session, day: date | None) -> Followed:
    return {"early": str(day)} if day and session.today and day > session.today else {}
