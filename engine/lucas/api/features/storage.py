"""Keeps the player's game and the page's stored games in step."""

from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.protocol import Stored
from lucas.api.session import Feature, Session
from lucas.errors import LucasError
from lucas.playing.game_record import GameRecord
from lucas.stored.library import Library, PendingWrite
from lucas.stored.saves import encode_save
from lucas.stored.summaries import summary_of


class GameRequest(TypedDict):
    """A game by its id."""

    game: str


class Synced(TypedDict):
    """`more`: send `sync` again, once anything urgent has been done."""

    more: bool


class StorageUpdate(TypedDict):
    # The player's game, with its clock as it now stands.
    save: str
    writes: list[PendingWrite]
    # The player has just played this game or chosen it, so a new tab should open it.
    isLatest: NotRequired[bool]
    # It has been played in another tab or on another device, and the table now shows that.
    caughtUp: NotRequired[bool]


class Storage(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.library = Library()
        # False if the database could not be read for this request, so that games may be missing.
        self.is_complete = True
        # The id of a game that has caught up, until the page is told.
        self.caught_up = ""
        # The player's game as it was last stored, but for its clock.
        self._stored: GameRecord | None = None
        self._is_latest = False

    def apply(self, stored: Stored | None) -> None:
        """Takes in the rows that a request carries, and brings the player's game up to date."""
        self.is_complete = not (stored and stored.get("failed"))
        self.library.apply(stored["rows"] if stored else [], stored["removed"] if stored else [])
        if stored and self.session.is_open:
            self.catch_up()

    def find_game(self, game_id: str) -> GameRecord:
        """The game with this id. The command must need "named", or the game be loaded."""
        record = self.library.load(game_id)
        if record is None:
            raise LucasError("no_such_game" if self.is_complete else "records_unavailable")
        return record

    def store(self, record: GameRecord) -> None:
        """Merges news of any game, and has the page store it."""
        now, summary = self.session.now, summary_of(record)
        if summary.has_ended and summary.at == now:
            later = self.library.ledgers[summary.variant].endings_dated_after(now)
            record = record._replace(ended_after=tuple(sorted({*record.ended_after, *later})))
        self.library.store(record)
        if record.id == self.session.own.id:
            self.catch_up()

    def note_choice(self) -> None:
        """To be called when the player has put a game on the table."""
        self._is_latest = True
        self.store(self.session.own.record)

    def catch_up(self) -> None:
        """Merges the player's game with the library's, in both directions."""
        own, library = self.session.own, self.library
        before, loaded = own.record, library.load(own.id)
        deletions = library.deletions(own.id)
        is_deleted = before.deletions < deletions and loaded is None
        record = before.deleted(self.session.now, deletions) if is_deleted else before
        record = library.merge_copy(record, is_valid=True)
        # Were the clock alone worth a write, two tabs on one game would answer each other for ever.
        if not (loaded and library.rows_of(own.id)) or (
            record.without_clock() != loaded.without_clock()
        ):
            library.store(record)
        own.adopt(record)
        self._stored = record.without_clock()
        if record.latest.line[:2] != before.latest.line[:2]:
            self.caught_up = own.id
            if self.session.shown is own:
                self.session.return_to_play()

    def update_fields(self) -> StorageUpdate:
        """Stores any change that the request or the job has made to the player's game."""
        own = self.session.own
        if (record := own.record.without_clock()) != self._stored:
            self._is_latest |= not self._stored or record.seen != self._stored.seen
            self.store(own.record)
        update = StorageUpdate(save=encode_save(own.record), writes=self.library.take_writes())
        if self._is_latest:
            update["isLatest"] = True
        self._is_latest = False
        if self.session.shown is own:
            if self.caught_up == own.id:
                update["caughtUp"] = True
            self.caught_up = ""
        return update


class SyncRequest(TypedDict):
    stored: NotRequired[Stored]


@command("sync", needs=("batch",))
def sync(session: Session, request: SyncRequest) -> Synced:
    """Takes in one batch of the rows that other tabs and earlier visits have stored."""
    library = Storage.of(session).library
    more = request["stored"].get("more", False) or library.has_writes
    if not more:
        library.ledgers[session.own.variant].figures()  # So that Records opens at once.
    return {"more": more}
