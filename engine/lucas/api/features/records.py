"""Reading the records, and deleting from them."""

from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.storage import GameRequest, Storage
from lucas.api.features.switching import Switches
from lucas.api.protocol import Nothing
from lucas.api.session import Session
from lucas.catalogue import Grade
from lucas.errors import LucasError
from lucas.stored.records import Totals
from lucas.stored.summaries import Outcome, Summary


class RecordsRequest(TypedDict):
    """`count` is how many of the latest games to list."""

    variant: str
    count: int


class PastGame(TypedDict):
    """A won game is `unfinished` if it has been played on from before its end."""

    id: str
    deal: int | None
    daily: str | None
    grade: Grade | None
    outcome: Outcome
    at: int
    moves: int
    elapsed: int
    helped: bool
    unfinished: bool


class Records(TypedDict):
    """Unless `isWhole`, the database could not be read and games may be missing."""

    totals: Totals
    grades: dict[Grade, Totals]
    games: list[PastGame]
    gameCount: int
    unreadableCount: int
    isWhole: bool


@command("records")
def list_records(session: Session, request: RecordsRequest) -> Records:
    storage = Storage.of(session)
    is_whole = storage.require_loaded()
    ledger = storage.library.ledgers[request["variant"]]
    games, figures = ledger.games(), ledger.figures()
    return {
        "totals": figures.totals,
        "grades": figures.grades,
        "games": [_listing(game) for game in reversed(games[-request["count"] :])],
        "gameCount": len(games),
        "unreadableCount": len(storage.library.unreadable),
        "isWhole": is_whole,
    }


@command("delete")
def delete_game(session: Session, request: GameRequest) -> Nothing:
    return _delete(session, {request["game"]})


@command("clear")
def clear_records(session: Session, request: Nothing) -> Nothing:
    return _delete(session, Storage.of(session).library.ids())


def _delete(session: Session, ids: set[str]) -> Nothing:
    storage = Storage.of(session)
    if not storage.require_loaded():
        raise LucasError("records_unavailable")
    library, in_tabs = storage.library, {session.own.id, *storage.in_other_tabs}
    for game_id in sorted(ids & library.ids()):
        library.delete(game_id, session.now, is_on_a_table=game_id in in_tabs)
    Switches.of(session).history.clear()
    if session.shown.id in ids - in_tabs:
        session.return_to_play()
    storage.catch_up()
    return {}


def _listing(game: Summary) -> PastGame:
    return {
        "id": game.id,
        "deal": game.number,
        "daily": game.day,
        "grade": game.grade,
        "outcome": game.outcome,
        "at": game.at,
        "moves": game.moves,
        "elapsed": game.elapsed,
        "helped": game.helped,
        "unfinished": game.unfinished,
    }
