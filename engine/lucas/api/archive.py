"""Commands that describe what is on the table, for sending to others, and the catalogue."""

from copy import copy

from lucas import catalogue
from lucas.api.modes import Trying
from lucas.api.protocol.archive import Links, Shared, Surveys
from lucas.api.protocol.envelope import Nothing
from lucas.api.session import Session
from lucas.api.view import describe_win
from lucas.rules.variants import VARIANTS
from lucas.stored.invitations import encode_challenge
from lucas.stored.links import encode_game_link, encode_origin_link, encode_position_link


def share(session: Session, request: Nothing) -> Shared:
    attempt = session.shown
    whole = copy(attempt.game)
    if session.mode.name == "reviewing":
        whole.seek(len(whole.steps))
    # A try starts in the middle of the game under review.
    dealt = session.mode.review.shown if isinstance(session.mode, Trying) else attempt
    links: Links = {
        "deal": encode_origin_link(dealt.origin),
        "position": encode_position_link(attempt.game.position),
        "game": encode_game_link(attempt.origin, whole),
    }
    if attempt.origin.number and attempt.win and not attempt.win.borrowed:
        links["challenge"] = encode_challenge(attempt.origin, attempt.win)
    return {"links": links, "win": describe_win(attempt)}


def describe_catalogue(session: Session, request: Nothing) -> Surveys:
    return {"catalogue": {variant: catalogue.summary(variant) for variant in VARIANTS}}
