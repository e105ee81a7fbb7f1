"""Links to what is on the table, for sending to others."""

from copy import copy
from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.features.review.modes import Reviewing, Trying
from lucas.api.protocol import Nothing
from lucas.api.session import Session
from lucas.api.view import Result, describe_win
from lucas.stored.invitations import encode_challenge
from lucas.stored.links import encode_game_link, encode_origin_link, encode_position_link


class Links(TypedDict):
    """A `challenge` is the deal's link with the result of the player's own win."""

    challenge: NotRequired[str]
    deal: str
    position: str
    game: str


class Shared(TypedDict):
    links: Links
    win: Result | None


@command("share")
def share(session: Session, request: Nothing) -> Shared:
    live, mode = session.shown, session.mode
    whole = copy(live.game)
    if isinstance(mode, Reviewing):
        whole.seek(len(whole.steps))
    # A try starts in the middle of the game under review, so it has no deal of its own.
    dealt = mode.review.shown if isinstance(mode, Trying) else live
    links: Links = {
        "deal": encode_origin_link(dealt.origin),
        "position": encode_position_link(live.game.position),
        "game": encode_game_link(live.origin, whole),
    }
    if live.origin.number and live.win and not live.win.borrowed:
        links["challenge"] = encode_challenge(live.origin, live.win)
    return {"links": links, "win": describe_win(live)}
