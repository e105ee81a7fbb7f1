"""Reading the records, and deleting from them."""

from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.storage import GameRequest, Storage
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
    home: int
    mostHome: int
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


@command("records", needs=("summaries",))
def list_records(session: Session, request: RecordsRequest) -> Records:
    storage = Storage.of(session)
    ledger = storage.library.ledgers[request["variant"]]
    games, figures = ledger.games(), ledger.figures()
    return {
        "totals": figures.totals,
        "grades": figures.grades,
        "games": [_listing(game, session.now) for game in reversed(games[-request["count"] :])],
        "gameCount": len(games),
        "unreadableCount": len(storage.library.unreadable),
        "isWhole": storage.is_complete,
    }


@command("delete", needs=("summaries",))
def delete_game(session: Session, request: GameRequest) -> Nothing:
    return _delete(session, {request["game"]})


@command("clear", needs=("summaries",))
def clear_records(session: Session, request: Nothing) -> Nothing:
    return _delete(session, set(Storage.of(session).library.summaries))


def _delete(session: Session, ids: set[str]) -> Nothing:
    storage = Storage.of(session)
    if not storage.is_complete:
        raise LucasError("records_unavailable")
    library = storage.library
    for game_id in sorted(ids & library.summaries.keys()):
        if library.summaries[game_id].outcome != "unplayed":
            library.delete(game_id, session.now)
    if session.shown.id in ids - {session.own.id}:
        session.return_to_play()
    storage.catch_up()
    return {}


def _listing(game: Summary, now: int) -> PastGame:
    return {
        "id": game.id,
        "deal": game.number,
        "daily": game.day,
        "grade": game.grade,
        "outcome": game.outcome,
        "at": min(game.at, now),
        "moves": game.moves,
        "elapsed": game.elapsed,
        "home": game.home,
        "mostHome": game.most_home,
        "helped": game.helped,
        "unfinished": game.unfinished,
    }
