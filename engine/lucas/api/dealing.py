"""Commands that put a game on the table: a save, a new deal, or a link."""

from contextlib import suppress
from datetime import date

from lucas.api.modes import Playing, Reviewing
from lucas.api.protocol.dealing import (
    DailyRequest,
    DealRequest,
    Dealt,
    GameRequest,
    LinkRequest,
    OpenRequest,
)
from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.table import View
from lucas.api.session import Session
from lucas.api.storage import game_named, read_table, settle
from lucas.api.view import describe_origin, refusal, view_of
from lucas.catalogue import pick_deal
from lucas.errors import FormatError, LucasError
from lucas.playing.attempt import Attempt, new_attempt, open_attempt, origin_of
from lucas.playing.origin import Origin, daily, numbered
from lucas.rules.deals import LAST_DEAL, splitmix64, uniform_below
from lucas.rules.notation import parse_date, parse_deal_number
from lucas.rules.variants import DEFAULT_VARIANT
from lucas.stored.links import decode_link, link_parameters

_OPENING_COUNT = 24


def open_table(session: Session, request: OpenRequest) -> Dealt:
    """The first request. Whatever is wrong with its save or its link, a game is on the table."""
    reply: Dealt = {}
    if "save" in request:
        try:
            _reopen(session, request)
        except LucasError as error:
            reply["unreadable"] = refusal(error)
    # Not read from the session, since a link may need storage and bring this request again.
    is_first = "save" not in request or "unreadable" in reply
    if is_first:
        # With nothing stored, this is a newcomer.
        request.setdefault("grade", None if "save" in request else "easy")
        deal(session, request)
    if "link" in request:
        try:
            reply |= follow_link(session, {"link": request["link"]})
        except LucasError as error:
            reply["error"] = refusal(error)
    if is_first:
        session.way_back.clear()
    return reply


def deal(session: Session, request: DealRequest) -> Dealt:
    variant = request.get("variant", DEFAULT_VARIANT)
    if "number" in request:
        return _offer(session, numbered(parse_deal_number(request["number"]), variant))
    if request.get("winnable", True):
        held = (facts.source for facts in session.library.held.values())
        had = session.library.ledgers[variant].deals()
        had |= {source.number for source in held if source.number and source.variant == variant}
        number = pick_deal(variant, request.get("grade"), had, session.seed)
    else:
        number = uniform_below(LAST_DEAL, splitmix64(session.seed)) + 1
    session.switch_to(_fresh(session, numbered(number, variant)))
    return {"dealt": True}


def deal_daily(session: Session, request: DailyRequest) -> Dealt:
    return _take_up(session, daily(parse_date(request["date"]), request["variant"]))


def follow_link(session: Session, request: LinkRequest) -> Dealt:
    """A whole game opens as a replay beside the current one. Others replace it only if told to."""
    parameters = link_parameters(request["link"])
    if "puzzle" in parameters or "lesson" in parameters:
        # Imported late, like all that most visits never need.
        from lucas.api.puzzling import follow_exercise_link

        return _if_early(session, follow_exercise_link(session, parameters))
    origin, game = decode_link(request["link"], session.today)
    if game:
        shared = _fresh(session, origin)
        shared.game.extend(game.steps)
        shared.game.restart()
        shared.note_help(session.now, borrowed=True)
        session.replay = shared.id, request["link"]
        session.enter(Reviewing(shared))
        return {"replay": True}
    if session.attempt.in_progress and session.attempt.origin != origin and "sure" not in request:
        return {"ask": describe_origin(origin)}
    reply = _take_up(session, origin) | _if_early(session, origin.day)
    if "beat" in parameters:
        from lucas.api.learning import note_challenge

        reply["challenged"] = note_challenge(session, origin, parameters["beat"])
    return reply


def resume(session: Session, request: GameRequest) -> Dealt:
    facts = game_named(session, request["game"])
    session.switch_to(session.attempt if facts.id == session.attempt.id else open_attempt(facts))
    return {}


def play_again(session: Session, request: GameRequest) -> Dealt:
    """A new game on the deal of an old one."""
    return _offer(session, origin_of(game_named(session, request["game"]).source))


def take_back(session: Session, request: Nothing) -> Dealt:
    """Goes back to the game that was left, even if a few turns have been taken in this one."""
    change = session.way_back.last(session.attempt)
    if change is None:
        raise LucasError("no_such_game")
    settle(session, [change.left.id])
    session.take_back(change)
    return {}


def opening_views() -> list[View]:
    numbers: list[int] = []
    for seed in range(_OPENING_COUNT):
        numbers.append(pick_deal(DEFAULT_VARIANT, "easy", numbers, seed))
    return [
        view_of(new_attempt(numbered(n, DEFAULT_VARIANT), "opening", 0), Playing()) for n in numbers
    ]


def _take_up(session: Session, origin: Origin) -> Dealt:
    """A date's deal goes on from an unfinished try at it, however it is asked for."""
    if origin.day and not _is_being_played(session, origin):
        settle(session)
        games = session.library.ledgers[origin.start.variant.name].games()
        tries = [game for game in games if game.day == str(origin.day)]
        if tries and tries[-1].outcome != "won":
            return resume(session, {"game": tries[-1].id})
    return _offer(session, origin)


def _offer(session: Session, origin: Origin) -> Dealt:
    """Deals the game asked for, unless it is the one being played already."""
    if _is_being_played(session, origin):
        session.switch_to(session.attempt)
        return {"alreadyOpen": True}
    # An untouched deal that makes way for one asked for by name is no loss.
    table = session.attempt if session.is_open else None
    can_undo = bool(table and (table.turns or table.in_progress or session.way_back.last(table)))
    session.switch_to(_fresh(session, origin), can_undo=can_undo)
    return {"dealt": True}


def _if_early(session: Session, day: date | None) -> Dealt:
    return {"early": str(day)} if day and session.today and day > session.today else {}


def _reopen(session: Session, request: OpenRequest) -> None:
    facts = read_table({"save": request["save"], "ticks": request.get("ticks", 0)})
    session.reopen(facts)
    session.way_back.decode(request.get("back") or "")
    for table in request.get("copies", ()):
        with suppress(FormatError):
            session.library.hold(read_table(table), is_sound=False)
    session.catch_up()


def _fresh(session: Session, origin: Origin) -> Attempt:
    return new_attempt(origin, f"{session.seed:x}", session.now)


def _is_being_played(session: Session, origin: Origin) -> bool:
    return session.is_open and session.attempt.origin == origin and not session.attempt.game.won
