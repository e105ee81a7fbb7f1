"""Choosing the game to play: a new deal, a numbered one, a date's, or one from the records."""

from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.storage import GameRequest, Storage
from lucas.api.features.switching import Switches
from lucas.api.modes import Playing
from lucas.api.session import Session
from lucas.api.view import GameView, view_of
from lucas.catalogue import Grade, pick_deal
from lucas.playing.live_game import LiveGame, new_live_game, open_record, origin_of
from lucas.playing.origin import Origin, daily, numbered
from lucas.rules.deals import LAST_DEAL, splitmix64, uniform_below
from lucas.rules.notation import parse_date
from lucas.rules.typed_values import parse_deal_number
from lucas.rules.variants import DEFAULT_VARIANT

_OPENING_COUNT = 24


class DealRequest(TypedDict, total=False):
    """A deal by its `number` as typed, or else at random."""

    variant: str
    number: str
    winnable: bool
    grade: Grade | None


class DailyRequest(TypedDict):
    date: str
    variant: str


class Dealt(TypedDict, total=False):
    """Neither is set when a game from the records is continued."""

    dealt: bool
    alreadyOpen: bool


@command("deal", needs=("summaries",), replaces_cards=True)
def deal(session: Session, request: DealRequest) -> Dealt:
    variant = request.get("variant", DEFAULT_VARIANT)
    if "number" in request:
        return play_origin(session, numbered(parse_deal_number(request["number"]), variant))
    if request.get("winnable", True):
        games = Storage.of(session).library.summaries.values()
        played = {game.number or 0 for game in games if game.variant == variant}
        number = pick_deal(variant, request.get("grade"), played, session.seed)
    else:
        number = uniform_below(LAST_DEAL, splitmix64(session.seed)) + 1
    Switches.of(session).switch_to(new_game(session, numbered(number, variant)))
    return {"dealt": True}


@command("playVariant", needs=("summaries", "open"), replaces_cards=True)
def play_variant(session: Session, request: DealRequest) -> Dealt:
    """Goes on with the variant's own game in progress, or else deals. Its first deal is easy."""
    variant = request.get("variant", DEFAULT_VARIANT)
    if session.own.variant == variant and session.own.in_progress:
        return _start(session, session.own.origin)
    if resume_unfinished(session, variant):
        return {}
    if not (request.get("grade") or Storage.of(session).library.ledgers[variant].games()):
        request["grade"] = "easy"
    return deal(session, request)


@command("daily", needs=("summaries", "dailies"), replaces_cards=True)
def deal_daily(session: Session, request: DailyRequest) -> Dealt:
    return play_origin(session, daily(parse_date(request["date"]), request["variant"]))


@command("resume", needs=("named",), replaces_cards=True)
def resume(session: Session, request: GameRequest) -> Dealt:
    record = Storage.of(session).find_game(request["game"])
    live = session.own if record.id == session.own.id else open_record(record)
    Switches.of(session).switch_to(live)
    return {}


@command("playAgain", needs=("named",), replaces_cards=True)
def play_again(session: Session, request: GameRequest) -> Dealt:
    """A new game on the deal of an old one."""
    return _start(session, origin_of(Storage.of(session).find_game(request["game"]).source))


def play_origin(session: Session, origin: Origin) -> Dealt:
    """Starts a game from this origin. An unwon try at a daily is continued instead."""
    if origin.day and not _is_being_played(session, origin):
        library, variant = Storage.of(session).library, origin.start.variant.name
        # A try that has had a hint and no move is not on record, and still counts.
        unplayed = (game for game in library.games_with_saves() if game.outcome == "unplayed")
        helped = (game for game in unplayed if game.helped and game.moves == 0)
        games = (*library.ledgers[variant].games(), *helped)
        tries = [game for game in games if (game.variant, game.day) == (variant, str(origin.day))]
        if tries and tries[-1].outcome != "won":
            return resume(session, {"game": tries[-1].id})
    return _start(session, origin)


def resume_unfinished(
    session: Session, variant: str | None = None, *, by_player: bool = True
) -> bool:
    """Continues the open game that was played last, if the request has brought its save.

    Undo then takes back that game's last move, as it would have before the game was left.
    """
    live = last_unfinished(session, variant)
    if live and not (session.is_open and live is session.own):
        Switches.of(session).switch_to(live, can_undo=False, by_player=by_player)
    return live is not None


def last_unfinished(session: Session, variant: str | None) -> LiveGame | None:
    """The open game that was played last, of those whose saves the request has brought."""
    library = Storage.of(session).library
    games = (game for game in library.summaries.values() if game.outcome == "open")
    for game in sorted((game for game in games if variant in (None, game.variant)), reverse=True):
        if session.is_open and game.id == session.own.id:
            return session.own
        if record := library.load(game.id):
            return open_record(record)
    return None


def new_game(session: Session, origin: Origin) -> LiveGame:
    return new_live_game(origin, f"{session.seed:x}", session.now)


def opening_views() -> list[GameView]:
    """The first positions of some easy deals, one of which a new player is shown at once."""
    numbers: list[int] = []
    for seed in range(_OPENING_COUNT):
        numbers.append(pick_deal(DEFAULT_VARIANT, "easy", numbers, seed))
    games = (new_live_game(numbered(number, DEFAULT_VARIANT), "opening", 0) for number in numbers)
    return [view_of(game, Playing()) for game in games]


def _start(session: Session, origin: Origin) -> Dealt:
    """Deals the game asked for, unless it is the one being played already."""
    switches = Switches.of(session)
    if _is_being_played(session, origin):
        switches.switch_to(session.own)
        return {"alreadyOpen": True}
    # Undo need not return to an untouched deal from one that was asked for by name.
    own = session.own if session.is_open else None
    can_undo = bool(own and (own.turns or own.in_progress or switches.history.last(own)))
    switches.switch_to(new_game(session, origin), can_undo=can_undo)
    return {"dealt": True}


def _is_being_played(session: Session, origin: Origin) -> bool:
    return session.is_open and session.own.origin == origin and not session.own.game.won
