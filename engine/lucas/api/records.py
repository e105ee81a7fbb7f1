"""Commands that read the records, or delete from them."""

from lucas.api.protocol.dealing import GameRequest
from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.records import PastGame, Records, RecordsRequest, Tally, TallyRequest
from lucas.api.session import Session
from lucas.api.storage import settle
from lucas.errors import LucasError
from lucas.rules.notation import parse_date
from lucas.stored.records import Ledger, daily_calendar
from lucas.stored.summaries import Summary


def ledger_of(session: Session, variant: str) -> Ledger:
    """Up to date with every tab. Call it before changing anything: the request may come again."""
    settle(session)
    return session.library.ledgers[variant]


def list_records(session: Session, request: RecordsRequest) -> Records:
    is_whole = settle(session)
    ledger = session.library.ledgers[request["variant"]]
    games, figures = ledger.games(), ledger.figures()
    return {
        "totals": figures.totals,
        "grades": figures.grades,
        "games": [_listing(game) for game in reversed(games[-request["count"] :])],
        "gameCount": len(games),
        "unreadableCount": len(session.library.unreadable),
        "isWhole": is_whole,
    }


def tally(session: Session, request: TallyRequest) -> Tally:
    ledger = ledger_of(session, request["variant"])
    calendar = daily_calendar(ledger.games(), parse_date(request["today"]))
    has_won = any(each.has_a_win() for each in session.library.ledgers.values())
    return {"hasWon": has_won, "calendar": calendar}


def delete_game(session: Session, request: GameRequest) -> Nothing:
    return _delete(session, {request["game"]})


def clear_records(session: Session, request: Nothing) -> Nothing:
    return _delete(session, session.library.ids())


def _delete(session: Session, names: set[str]) -> Nothing:
    if not settle(session):
        raise LucasError("records_unavailable")
    library, on_tables = session.library, {session.attempt.id, *session.on_other_tables}
    for name in sorted(names & library.ids()):
        library.delete(name, session.now, is_on_a_table=name in on_tables)
    session.way_back.clear()
    if session.shown.id in names - on_tables:
        session.return_to_play()
    session.catch_up()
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
