"""Commands that put a game on the table: a save, a new deal, or a link."""

from lucas.api.session import Command, Request, Session
from lucas.api.view import refusal, view_of
from lucas.catalogue import pick_deal
from lucas.errors import LucasError
from lucas.playing.attempt import Attempt, deals_among, new_attempt
from lucas.playing.origin import Origin, daily, numbered
from lucas.rules.deals import LAST_DEAL, splitmix64, uniform_below
from lucas.rules.notation import parse_date, parse_deal_number
from lucas.rules.variants import DEFAULT_VARIANT
from lucas.stored.fields import Json
from lucas.stored.links import decode_link
from lucas.stored.saves import decode_save, parse_save

_OPENING_COUNT = 24


def open_table(session: Session, request: Request) -> Json:
    """The first request. Whatever is wrong with its save or its link, a game is on the table."""
    reply: Json = {}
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
            reply |= follow_link(session, request)
        except LucasError as error:
            reply["error"] = refusal(error)
    return reply


def deal(session: Session, request: Request) -> Json:
    variant = request.get("variant", DEFAULT_VARIANT)
    if "number" in request:
        return _offer(session, request, numbered(parse_deal_number(request["number"]), variant))
    if "daily" in request:
        return _offer(session, request, daily(parse_date(request["daily"]), variant))
    seed, grade = request.get("seed", 0), request.get("grade")
    if request.get("winnable", True):
        had = deals_among([*request.get("had", []), *session.dealt], variant)
        number = pick_deal(variant, grade, had, seed)
    else:
        number = uniform_below(LAST_DEAL, splitmix64(seed)) + 1
    session.switch_to(_fresh(session, request, numbered(number, variant)))
    return {"dealt": True}


def follow_link(session: Session, request: Request) -> Json:
    """A whole game opens as a replay beside the current one. Others replace it only if told to."""
    origin, game = decode_link(request["link"])
    if game:
        shared = _fresh(session, request, origin)
        shared.game.extend(game.steps)
        shared.game.restart()
        shared.helped = shared.borrowed = True
        session.thinker.cancel()
        session.reviewed = shared
        return {"replay": True}
    if session.attempt.in_progress and session.attempt.origin != origin and "sure" not in request:
        day = origin.day.isoformat() if origin.day else None
        return {"ask": {"variant": origin.start.variant.name, "deal": origin.number, "daily": day}}
    return _offer(session, request, origin)


def resume(session: Session, request: Request) -> Json:
    attempt = decode_save(parse_save(request["save"]))
    take_up(session, session.attempt if attempt.id == session.attempt.id else attempt)
    return {}


def play_again(session: Session, request: Request) -> Json:
    """A new game on the deal of an old one."""
    return _offer(session, request, decode_save(parse_save(request["save"])).origin)


def take_up(session: Session, attempt: Attempt) -> None:
    """Goes on with an earlier attempt, which then no longer counts as given up."""
    attempt.given_up = False
    attempt.touch(session.now)
    session.switch_to(attempt)
    session.record(attempt)


def opening_views() -> list[Json]:
    numbers: list[int] = []
    for seed in range(_OPENING_COUNT):
        numbers.append(pick_deal(DEFAULT_VARIANT, None, numbers, seed))
    return [view_of(new_attempt(numbered(n, DEFAULT_VARIANT), "opening", 0)) for n in numbers]


def _offer(session: Session, request: Request, origin: Origin) -> Json:
    """Deals the game asked for, unless it is the one being played already."""
    if session.is_open and session.attempt.origin == origin and not session.attempt.game.won:
        session.moved()
        return {"alreadyOpen": True}
    session.switch_to(_fresh(session, request, origin))
    return {"dealt": True}


def _fresh(session: Session, request: Request, origin: Origin) -> Attempt:
    return new_attempt(origin, f"{request.get('seed', 0):x}", session.now)


COMMANDS: dict[str, Command] = {
    "open": open_table,
    "deal": deal,
    "link": follow_link,
    "resume": resume,
    "again": play_again,
}
