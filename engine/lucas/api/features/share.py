"""Links to what is on the table, for sending to others."""

from copy import copy
from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.features.review.modes import review_in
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
    # A review shares the whole of its game, also from a side line.
    review = review_in(session.mode)
    live = review.reviewed if review else session.shown
    whole = copy(live.game)
    if review:
        whole.seek(len(whole.steps))
    links: Links = {
        "deal": encode_origin_link(live.origin),
        "position": encode_position_link(session.shown.game.position),
        "game": encode_game_link(live.origin, whole),
    }
    if live.origin.number and live.win and not live.win.borrowed:
        links["challenge"] = encode_challenge(live.origin, live.win)
    return {"links": links, "win": describe_win(live)}
