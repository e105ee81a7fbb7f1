"""What the page stores, as commands come to need it. No move waits for any of it."""

from collections.abc import Iterable

from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.storage import CatchingUp, Gathered, Stored, TableCopy, TablesRequest
from lucas.api.session import Session
from lucas.errors import FormatError, LucasError
from lucas.playing.facts import Facts
from lucas.stored.saves import check_moves, read_save

_SAVES_AT_A_TIME = 200


class NeedsStorageError(Exception):
    """The request has done nothing yet, and must come again with the saves under these keys."""

    def __init__(self, keys: Iterable[str]) -> None:
        self.keys = sorted(keys)


def hear(session: Session, stored: Stored) -> None:
    library = session.library
    library.list_keys(stored["added"], stored["removed"])
    library.hold(session.attempt.facts)
    on_tables = [_hold_table(session, table) for table in stored["tables"]]
    session.on_other_tables = {facts.id for facts in on_tables if facts}
    saves = stored["saves"]
    # An export asks for thousands that it only passes on. After a failure, all at hand have come.
    wanted = saves if stored.get("failed") else library.unread
    library.take_saves({key: save for key, save in saves.items() if key in wanted or not save})
    session.catch_up()


def settle(session: Session, names: Iterable[str] = ()) -> bool:
    """Makes sure that the records are up to date and these games held. False if it cannot."""
    library = session.library
    if session.stored is None:
        raise NeedsStorageError(library.unread)
    if session.stored.get("failed"):
        return False
    for name in names:
        library.unread.update(library.keys_to_read(name))
    if library.unread:
        raise NeedsStorageError(library.unread)
    return True


def game_named(session: Session, name: str) -> Facts:
    is_settled = settle(session, [name])
    facts = session.library.held.get(name)
    if facts is None:
        raise LucasError("no_such_game" if is_settled else "records_unavailable")
    check_moves(facts)
    return facts


def catch_up(session: Session, request: Nothing) -> CatchingUp:
    """One short step towards knowing all that is stored, the game on the table first."""
    library, stored = session.library, session.stored
    if stored is None:
        raise NeedsStorageError(())
    if stored.get("failed"):
        return {"more": False}
    if library.unread and not stored["saves"]:
        own = library.keys_to_read(session.attempt.id)
        raise NeedsStorageError(own or list(library.unread)[:_SAVES_AT_A_TIME])
    if library.unread or stored.get("more"):
        return {"more": True}
    library.ledgers[session.attempt.facts.source.variant].figures()
    return {"more": False}


def gather(session: Session, request: TablesRequest) -> Gathered:
    """Puts the games of earlier visits on record, so that their slots can go."""
    games = [_hold_table(session, table) for table in request["tables"]]
    session.catch_up()
    for facts in filter(None, games):
        session.keep(facts)
    return {"readable": [facts is not None for facts in games]}


def read_table(table: TableCopy) -> Facts:
    facts = read_save(table["save"])
    latest = facts.latest
    if latest.finished or not (latest.cursor or latest.elapsed):
        return facts
    return facts.with_latest(latest._replace(elapsed=latest.elapsed + table["ticks"]))


def _hold_table(session: Session, table: TableCopy) -> Facts | None:
    try:
        return session.library.hold(read_table(table), is_sound=False)
    except FormatError:
        return None
