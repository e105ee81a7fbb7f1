"""Commands that put a game on the table: a save, a new deal, or a link."""

from lucas.api.modes import Playing, Reviewing
from lucas.api.protocol.dealing import (
    DailyRequest,
    DealRequest,
    Dealt,
    LinkRequest,
    OpenRequest,
    SaveRequest,
)
from lucas.api.protocol.table import View
from lucas.api.session import Session
from lucas.api.view import describe_origin, refusal, view_of
from lucas.catalogue import pick_deal
from lucas.errors import LucasError
from lucas.playing.attempt import Attempt, deals_among, new_attempt
from lucas.playing.origin import Origin, daily, numbered
from lucas.rules.deals import LAST_DEAL, splitmix64, uniform_below
from lucas.rules.notation import parse_date, parse_deal_number
from lucas.rules.variants import DEFAULT_VARIANT
from lucas.stored.links import decode_link, link_parameters
from lucas.stored.records import unfinished_try
from lucas.stored.saves import decode_save, parse_save

_OPENING_COUNT = 24


def open_table(session: Session, request: OpenRequest) -> Dealt:
    """The first request. Whatever is wrong with its save or its link, a game is on the table."""
    reply: Dealt = {}
    if "save" in request:
        try:
            session.switch_to(decode_save(parse_save(request["save"])))
            session.attempt.elapsed += request.get("ticks", 0)
        except LucasError as error:
            reply["unreadable"] = refusal(error)
    if not session.is_open:
        deal(session, request)
    if "link" in request:
        try:
            reply |= follow_link(session, {"link": request["link"]})
        except LucasError as error:
            reply["error"] = refusal(error)
    return reply


def deal(session: Session, request: DealRequest) -> Dealt:
    variant = request.get("variant", DEFAULT_VARIANT)
    if "number" in request:
        return _offer(session, numbered(parse_deal_number(request["number"]), variant))
    if request.get("winnable", True):
        had = deals_among([*request.get("had", []), *session.dealt], variant)
        number = pick_deal(variant, request.get("grade"), had, session.seed)
    else:
        number = uniform_below(LAST_DEAL, splitmix64(session.seed)) + 1
    session.switch_to(_fresh(session, numbered(number, variant)))
    return {"dealt": True}


def deal_daily(session: Session, request: DailyRequest) -> Dealt:
    """An unfinished try at the date is taken up where it was left."""
    origin = daily(parse_date(request["date"]), request["variant"])
    if not _is_being_played(session, origin) and (save := unfinished_try(request["saves"], origin)):
        return resume(session, {"save": save})
    return _offer(session, origin)


def follow_link(session: Session, request: LinkRequest) -> Dealt:
    """A whole game opens as a replay beside the current one. Others replace it only if told to."""
    parameters = link_parameters(request["link"])
    if "puzzle" in parameters:
        # Imported late, like all that most visits never need.
        from lucas.api.puzzling import follow_puzzle_link

        follow_puzzle_link(session, parameters["puzzle"])
        return {}
    origin, game = decode_link(request["link"], session.today)
    if "beat" in parameters:
        from lucas.api.learning import note_challenge

        note_challenge(session, origin, parameters["beat"])
    if game:
        shared = _fresh(session, origin)
        shared.game.extend(game.steps)
        shared.game.restart()
        shared.helped = shared.borrowed = True
        session.enter(Reviewing(shared))
        return {"replay": True}
    if session.attempt.in_progress and session.attempt.origin != origin and "sure" not in request:
        return {"ask": describe_origin(origin)}
    return _offer(session, origin)


def resume(session: Session, request: SaveRequest) -> Dealt:
    attempt = decode_save(parse_save(request["save"]))
    take_up(session, session.attempt if attempt.id == session.attempt.id else attempt)
    return {}


def play_again(session: Session, request: SaveRequest) -> Dealt:
    """A new game on the deal of an old one."""
    return _offer(session, decode_save(parse_save(request["save"])).origin)


def take_up(session: Session, attempt: Attempt) -> None:
    """Goes on with an earlier attempt, which then no longer counts as given up."""
    attempt.given_up = False
    attempt.touch(session.now)
    session.switch_to(attempt)
    session.record(attempt)


def opening_views() -> list[View]:
    numbers: list[int] = []
    for seed in range(_OPENING_COUNT):
        numbers.append(pick_deal(DEFAULT_VARIANT, "easy", numbers, seed))
    return [
        view_of(new_attempt(numbered(n, DEFAULT_VARIANT), "opening", 0), Playing()) for n in numbers
    ]


def _offer(session: Session, origin: Origin) -> Dealt:
    """Deals the game asked for, unless it is the one being played already."""
    if _is_being_played(session, origin):
        session.enter(Playing())
        session.moved()
        return {"alreadyOpen": True}
    session.switch_to(_fresh(session, origin))
    return {"dealt": True}


def _fresh(session: Session, origin: Origin) -> Attempt:
    return new_attempt(origin, f"{session.seed:x}", session.now)


def _is_being_played(session: Session, origin: Origin) -> bool:
    return session.is_open and session.attempt.origin == origin and not session.attempt.game.won
