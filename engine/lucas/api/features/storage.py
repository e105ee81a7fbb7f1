"""The stored games, which the page sends when a command needs them. No move waits for them."""

from collections.abc import Iterable
from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.protocol import Nothing, Stored, TableCopy
from lucas.api.session import Feature, Session
from lucas.errors import FormatError, LucasError
from lucas.playing.game_record import GameRecord
from lucas.stored.library import Library, PendingWrite
from lucas.stored.records import Ledger
from lucas.stored.saves import check_moves, encode_save, read_save

_SAVES_AT_A_TIME = 200


class GameRequest(TypedDict):
    """A game by its id."""

    game: str


class Needs(TypedDict):
    """In place of a reply: store `records`, and ask again with the saves under these keys."""

    needs: list[str]
    records: list[PendingWrite]


class CatchingUp(TypedDict):
    """`more`: ask again, once anything urgent has been done."""

    more: bool


class TablesRequest(TypedDict):
    tables: list[TableCopy]


class Gathered(TypedDict):
    readable: list[bool]


class StorageUpdate(TypedDict):
    """`save` is the player's game, and `records` are to be stored.

    `isLatest`: the player has just played this game or chosen it. `caughtUp`: it has been played
    in another tab, and the table now shows that.
    """

    save: str
    records: list[PendingWrite]
    isLatest: NotRequired[bool]
    caughtUp: NotRequired[bool]


class NeedsStorageError(Exception):
    """The request has done nothing yet, and must come again with the saves under these keys."""

    def __init__(self, keys: Iterable[str]) -> None:
        self.keys = sorted(keys)


class Storage(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.library = Library()
        # What the page has sent of its storage with this request, and the games in other tabs.
        self.stored: Stored | None = None
        self.in_other_tabs: set[str] = set()
        # The id of a game that has caught up with another tab, until the page is told.
        self.caught_up = ""
        # The player's game and when it was last played, as the page last heard.
        self._reported = "", 0

    def apply(self, stored: Stored | None) -> None:
        """Takes in what a request carries of the page's storage."""
        self.stored, library = stored, self.library
        if not stored or not self.session.is_open:
            return
        library.list_keys(stored["added"], stored["removed"])
        library.hold(self.session.own.record)
        in_tabs = map(self.merge_table, stored["tables"])
        self.in_other_tabs = {record.id for record in in_tabs if record}
        saves = stored["saves"]
        # An export asks for thousands that it only passes on. After a failure, all have come.
        wanted = saves if stored.get("failed") else library.unread
        library.take_saves({key: save for key, save in saves.items() if key in wanted or not save})
        self.catch_up()

    def require_loaded(self, ids: Iterable[str] = ()) -> bool:
        """Makes sure that the records are up to date and these games loaded. False if it cannot.

        Call it before changing anything, since the request may come again.
        """
        library = self.library
        if self.stored is None:
            raise NeedsStorageError(library.unread)
        if self.stored.get("failed"):
            return False
        for game_id in ids:
            library.unread.update(library.keys_to_read(game_id))
        if library.unread:
            raise NeedsStorageError(library.unread)
        return True

    def ledger(self, variant: str) -> Ledger:
        self.require_loaded()
        return self.library.ledgers[variant]

    def find_game(self, game_id: str) -> GameRecord:
        is_loaded = self.require_loaded([game_id])
        record = self.library.held.get(game_id)
        if record is None:
            raise LucasError("no_such_game" if is_loaded else "records_unavailable")
        check_moves(record)
        return record

    def merge_table(self, table: TableCopy) -> GameRecord | None:
        try:
            return self.library.hold(read_table(table), is_sound=False)
        except FormatError:
            return None

    def store(self, record: GameRecord) -> GameRecord:
        """Merges news of a game, and has the page store it with the next reply."""
        is_own = record.id == self.session.own.id
        if is_own:
            self.library.hold(self.session.own.record)
        record = self.library.hold(record)
        if record.is_played or record.helped is not None:
            self.library.file(record.id)
        if is_own:
            self.catch_up()
        return record

    def note_help(self) -> None:
        """Records that the player has had help in their own game."""
        own = self.session.own
        if not own.helped and not own.game.won:
            own.note_help(self.session.now)
            self.store(own.record)

    def catch_up(self) -> None:
        """Brings the player's game up to date with whatever has been merged into its record."""
        own = self.session.own
        merged, before = self.library.hold(own.record), own.record
        if merged == before:
            return
        own.adopt(merged)
        if merged.latest.played != before.latest.played:
            self.mark_reported()
        if merged.latest.run[:2] != before.latest.run[:2]:
            self.caught_up = own.id
            if self.session.shown is own:
                self.session.return_to_play()

    def mark_reported(self) -> None:
        self._reported = self.session.own.id, self.session.own.record.latest.played

    def update_fields(self) -> StorageUpdate:
        own, before = self.session.own, self._reported
        update = StorageUpdate(save=encode_save(own.record), records=self.library.take_filings())
        self.mark_reported()
        if self._reported != before:
            update["isLatest"] = True
        if self.session.shown is own:
            if self.caught_up == own.id:
                update["caughtUp"] = True
            self.caught_up = ""
        return update


@command("catchUp")
def catch_up(session: Session, request: Nothing) -> CatchingUp:
    """One short step towards knowing all that is stored, the game on the table first."""
    library, stored = Storage.of(session).library, Storage.of(session).stored
    if stored is None:
        raise NeedsStorageError(())
    if stored.get("failed"):
        return {"more": False}
    if library.unread and not stored["saves"]:
        own = library.keys_to_read(session.own.id)
        raise NeedsStorageError(own or list(library.unread)[:_SAVES_AT_A_TIME])
    if library.unread or stored.get("more"):
        return {"more": True}
    library.ledgers[session.own.record.source.variant].figures()
    return {"more": False}


@command("gather")
def gather(session: Session, request: TablesRequest) -> Gathered:
    """Puts the games of earlier visits on record, so that their slots can go."""
    storage = Storage.of(session)
    games = [storage.merge_table(table) for table in request["tables"]]
    storage.catch_up()
    for record in filter(None, games):
        storage.store(record)
    return {"readable": [record is not None for record in games]}


def read_table(table: TableCopy) -> GameRecord:
    record = read_save(table["save"])
    latest = record.latest
    if latest.finished or not (latest.cursor or latest.elapsed):
        return record
    return record.with_latest(latest._replace(elapsed=latest.elapsed + table["ticks"]))
