"""Every game that the player has, by id. The page stores rows, and only this merges them.

A row holds one copy of a game. It is never changed: a later state of the game gets a new row, which
replaces the rows that it was merged from. So tabs that write at the same time lose nothing.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NotRequired, TypedDict

from lucas.errors import FormatError
from lucas.playing.game_record import GameRecord
from lucas.playing.merging import checksum_of, merge
from lucas.stored.fields import Json
from lucas.stored.migrations import game_in
from lucas.stored.records import Ledger
from lucas.stored.saves import MAX_ID_LENGTH, check_moves, encode_save, read_save
from lucas.stored.summaries import Summary, decode_summary, encode_summary, summary_of


class Row(TypedDict):
    """`id` is the game's id, "|" and a checksum. The page sends `save` only where it is needed.

    A tombstone's `save` is empty. A row with no `summary` holds text that an earlier version
    stored, or that could not be read.
    """

    id: str
    summary: NotRequired[Json]
    save: NotRequired[str]


class PendingWrite(TypedDict):
    """Store `row`, if there is one, and remove the rows with the ids in `replaces`."""

    row: Row | None
    replaces: list[str]


class Library:
    """Most games are known only by their summaries. Those in use are loaded, as records."""

    def __init__(self) -> None:
        self.ledgers: defaultdict[str, Ledger] = defaultdict(Ledger)
        # The ids of the rows that cannot be read. They are left as they are.
        self.unreadable: set[str] = set()
        # The saves that came with the current request, or were added during it, by row id.
        self.saves: dict[str, str] = {}
        # Each game's summary, whether or not it is on record.
        self.summaries: dict[str, Summary] = {}
        self._loaded: dict[str, GameRecord] = {}
        # For each game, the summary in each of its rows.
        self._rows: defaultdict[str, dict[str, Summary]] = defaultdict(dict)
        self._game_of_row: dict[str, str] = {}
        # The rows that have been merged into a loaded record.
        self._merged: set[str] = set()
        self._writes: list[PendingWrite] = []

    def apply(self, rows: list[Row], removed: Iterable[str]) -> None:
        """Takes in what the page has sent of its storage with a request."""
        self.saves = {row["id"]: row["save"] for row in rows if "save" in row}
        changed = [self._forget_row(row_id) for row_id in removed]
        for row in rows:
            if game_id := self._game_of_row.get(row["id"]):
                changed.append(game_id)
            elif summary := decode_summary(row.get("summary", {})):
                changed.append(self._note_row(row["id"], summary))
            else:
                changed.append(self._convert(row))
        for game_id in dict.fromkeys(filter(None, changed)):
            self._reconcile(game_id)

    def load(self, game_id: str) -> GameRecord | None:
        """The game, merged with its saves that came with the request. None if it has neither."""
        for row_id in (self._rows.get(game_id, {}).keys() - self._merged) & self.saves.keys():
            try:
                if save := self.saves[row_id]:
                    self.merge_copy(read_save(save))
                self._merged.add(row_id)
            except FormatError:
                self._forget_row(row_id)
                self.unreadable.add(row_id)
        record = self._loaded.get(game_id)
        if record and record.deletions < self.deletions(game_id):
            del self._loaded[game_id]
        self._update_summary(game_id)
        return self._loaded.get(game_id)

    def merge_copy(self, copy: GameRecord, *, is_valid: bool = False) -> GameRecord:
        """Merges a copy into the loaded game. Its moves are replayed, unless it `is_valid`."""
        loaded = self._loaded.get(copy.id)
        if loaded and loaded.source != copy.source:
            return self.store(self.merge_copy(_with_distinct_id(copy), is_valid=is_valid))
        if not is_valid:
            check_moves(copy, [line.history for _, line in loaded.lines()] if loaded else [])
        record = self._loaded[copy.id] = merge(loaded, copy) if loaded else copy
        return record

    def store(self, copy: GameRecord) -> GameRecord:
        """Merges a valid copy, and has the page store the result if it is worth keeping."""
        record = self.merge_copy(copy, is_valid=True)
        if _is_worth_storing(record) and record.deletions >= self.deletions(record.id):
            merged = self._merged.intersection(self._rows[record.id])
            self._merged.add(self.add(summary_of(record), encode_save(record), merged))
        self._update_summary(record.id)
        return record

    def add(self, summary: Summary, save: str, replaces: Iterable[str] = ()) -> str:
        """Has the page store a row in place of some others. Returns its id."""
        row_id = _row_id(summary, save)
        old = sorted(set(replaces) - {row_id})
        if old or row_id not in self._game_of_row:
            row: Row = {"id": row_id, "summary": encode_summary(summary), "save": save}
            self._writes.append({"row": row, "replaces": old})
        for old_id in old:
            self._forget_row(old_id)
        self._note_row(row_id, summary)
        self.saves[row_id] = save
        self._update_summary(summary.id)
        return row_id

    def keep_unreadable(self, text: str) -> None:
        """Has the page store text that this version cannot read."""
        row_id = f"unreadable|{checksum_of(text):x}"
        self.unreadable.add(row_id)
        self._writes.append({"row": {"id": row_id, "save": text}, "replaces": []})

    def delete(self, game_id: str, now: int) -> None:
        """Writes a tombstone, which wins over any copy that a tab or a slower write still has."""
        game = self.summaries[game_id]
        tombstone = Summary(now, game_id, game.variant, None, None, "unplayed")
        self._loaded.pop(game_id, None)
        self.add(tombstone._replace(deletions=game.deletions + 1), "", self._rows[game_id])

    def deletions(self, game_id: str) -> int:
        return max((row.deletions for row in self._rows.get(game_id, {}).values()), default=0)

    def has_row(self, summary: Summary, save: str) -> bool:
        return _row_id(summary, save) in self._game_of_row

    def rows_of(self, game_id: str) -> list[str]:
        return list(self._rows.get(game_id, ()))

    def games_with_saves(self) -> list[Summary]:
        """The games that have a save in `saves`, and so can be loaded."""
        ids = {self._game_of_row[row_id] for row_id in self.saves.keys() & self._game_of_row.keys()}
        return [self.summaries[game_id] for game_id in sorted(ids)]

    @property
    def has_writes(self) -> bool:
        return bool(self._writes)

    def take_writes(self) -> list[PendingWrite]:
        writes, self._writes = self._writes, []
        return writes

    def _convert(self, row: Row) -> str | None:
        """Replaces a row that has no summary by one that has. Returns the id of its game."""
        try:
            record, save = game_in(row.get("save", ""))
        except FormatError:
            self.unreadable.add(row["id"])
            return None
        if not _is_worth_storing(record):
            self._writes.append({"row": None, "replaces": [row["id"]]})
            return None
        self.add(summary_of(record), save, [row["id"]])
        return record.id

    def _reconcile(self, game_id: str) -> None:
        """After a game's rows have changed: merges them into one, if their saves are at hand."""
        rows = self._rows[game_id]
        unmerged = rows.keys() - self._merged
        if not rows or not unmerged <= self.saves.keys():
            # What is loaded may be out of date, and the page will send the save when it is needed.
            self._loaded.pop(game_id, None)
            self._merged.difference_update(rows)
        elif len(rows) > 1 or game_id in self._loaded:
            record = self.load(game_id)
            if len(rows) > 1 and record:
                self.store(record)
            elif len(rows) > 1:
                self.add(self.summaries[game_id], "", rows)
        self._update_summary(game_id)

    def _update_summary(self, game_id: str) -> None:
        record, rows = self._loaded.get(game_id), self._rows.get(game_id, {}).values()
        if record and record.deletions >= self.deletions(game_id):
            summary: Summary | None = summary_of(record)
        else:
            summary = max(rows, key=lambda row: (row.deletions, row.at), default=None)
        if summary:
            self.summaries[game_id] = summary
            self.ledgers[summary.variant].put(summary)
        elif old := self.summaries.pop(game_id, None):
            self.ledgers[old.variant].drop(game_id)

    def _note_row(self, row_id: str, summary: Summary) -> str:
        self._rows[summary.id][row_id] = summary
        self._game_of_row[row_id] = summary.id
        return summary.id

    def _forget_row(self, row_id: str) -> str | None:
        """Returns the id of the row's game."""
        self.unreadable.discard(row_id)
        self._merged.discard(row_id)
        if game_id := self._game_of_row.pop(row_id, None):
            del self._rows[game_id][row_id]
        return game_id


def _row_id(summary: Summary, save: str) -> str:
    return f"{summary.id}|{checksum_of(save or str(summary.deletions)):x}"


def _is_worth_storing(record: GameRecord) -> bool:
    return record.is_played or record.helped is not None or record.deletions > 0


def _with_distinct_id(copy: GameRecord) -> GameRecord:
    """Two games that start differently are two games, whatever a file calls them."""
    suffix = f"~{checksum_of(repr(copy.source)):x}"
    return copy._replace(id=copy.id[: MAX_ID_LENGTH - len(suffix)] + suffix)
