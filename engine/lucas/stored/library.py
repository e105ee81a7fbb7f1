"""Every game that the player has, by id. The page stores copies, and only this merges them."""

from binascii import crc32
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TypedDict

from lucas.errors import FormatError
from lucas.playing.game_record import GameRecord
from lucas.playing.merging import merge
from lucas.stored.records import Ledger
from lucas.stored.saves import LONGEST_ID, check_moves, encode_save, read_save
from lucas.stored.summaries import Summary, key_of, summary_in, summary_of


class PendingWrite(TypedDict):
    """Store `save` under `key`, if there is one, and remove the copies that it `replaces`."""

    key: str | None
    save: str
    replaces: list[str]


class Library:
    """Most games are known only by the summaries in their keys. The rest are `held` whole."""

    def __init__(self) -> None:
        self.held: dict[str, GameRecord] = {}
        self.ledgers: defaultdict[str, Ledger] = defaultdict(Ledger)
        # Keys whose saves must be read before the ledgers are right.
        self.unread: set[str] = set()
        self.unreadable: dict[str, str] = {}
        self._keys: dict[str, list[str]] = {}
        # The keys whose saves have been merged into what is held.
        self._merged: set[str] = set()
        self._filings: list[PendingWrite] = []

    def ids(self) -> set[str]:
        return self._keys.keys() | self.held.keys()

    def has_key(self, game: Summary, key: str) -> bool:
        return key in self._keys.get(game.id, ())

    def keys_to_read(self, name: str) -> list[str]:
        """The stored copies of a game that are not part of what is held."""
        return [key for key in self._keys.get(name, ()) if key not in self._merged]

    def list_keys(self, added: Iterable[str], removed: Iterable[str]) -> None:
        """Takes in how the list of stored keys has changed."""
        for key in added:
            if game := summary_in(key):
                self._list(game, key)
            else:
                self.unread.add(key)
        for key in removed:
            self._unlist(key)

    def take_saves(self, saves: Mapping[str, str | None]) -> None:
        """Merges stored copies, given by key. None stands for one that has gone since."""
        merged = set()
        for key, save in saves.items():
            try:
                if save is None:
                    self._unlist(key)
                elif name := self._take_save(key, save):
                    merged.add(name)
            except FormatError:
                self._unlist(key)
                self.unreadable[key] = save or ""
        for name in merged:
            if len(self._keys.get(name, ())) > 1:
                self.file(name)

    def hold(self, copy: GameRecord, *, is_sound: bool = True) -> GameRecord:
        """Merges a copy. One not known to be sound is replayed before it can change a game."""
        held = self.held.get(copy.id)
        if held and held.source != copy.source:
            return self.hold(_renamed(copy), is_sound=is_sound)
        record = merge(held, copy) if held else copy
        if record != held:
            if not is_sound:
                check_moves(copy, [run.history for _, run in held.lines()] if held else [])
            self.held[record.id] = record
            self.ledgers[record.source.variant].put(summary_of(record))
            self.unread.update(self.keys_to_read(record.id))
        return record

    def file(self, name: str) -> None:
        """Has a held game stored, in place of the copies that it has taken in."""
        record, keys = self.held[name], self._keys.get(name, [])
        save = encode_save(record)
        key = key_of(summary_of(record), save)
        replaces = [old for old in keys if old in self._merged and old != key]
        if replaces or key not in keys:
            self._filings.append({"key": key, "save": save, "replaces": replaces})
        self._keys[name] = [key, *(old for old in keys if old != key and old not in replaces)]
        self._merged.difference_update(replaces)
        self._merged.add(key)
        self.unread.discard(key)

    def add(self, game: Summary, key: str, save: str, replaces: list[str]) -> None:
        """Has a save stored as it is, without holding the game."""
        self._filings.append({"key": key, "save": save, "replaces": replaces})
        self._list(game, key)

    def delete(self, name: str, now: int, *, is_on_a_table: bool) -> None:
        """A game that a table could bring back leaves a mark that outranks that table's copy."""
        if is_on_a_table:
            self.hold(self.held[name].deleted(now))
            self.file(name)
            return
        self._filings.append({"key": None, "save": "", "replaces": self._keys.get(name, [])})
        self._forget(name)

    def take_filings(self) -> list[PendingWrite]:
        filings, self._filings = self._filings, []
        return filings

    def _take_save(self, key: str, save: str) -> str | None:
        copy = read_save(save)
        self.unread.discard(key)
        if not summary_in(key) and copy.id not in self._keys and copy.id not in self.held:
            # A record of version 1 needs only a new key, and thousands may come at once.
            game = summary_of(copy)
            self.add(game, key_of(game, save), save, [key])
            return None
        name = self.hold(copy, is_sound=copy.id not in self.held).id
        if name != copy.id:
            self._unlist(key)
        keys = self._keys.setdefault(name, [])
        if key not in keys:
            keys.append(key)
        self._merged.add(key)
        self.unread.discard(key)
        if not summary_in(key) or name != copy.id:
            self.file(name)
        return name

    def _list(self, game: Summary, key: str) -> None:
        keys = self._keys.setdefault(game.id, [])
        if key not in keys:
            keys.append(key)
        if len(keys) > 1 or game.id in self.held:
            self.unread.update(self.keys_to_read(game.id))
        else:
            self.ledgers[game.variant].put(game)

    def _unlist(self, key: str) -> None:
        self.unread.discard(key)
        game = summary_in(key)
        if not game or key not in (keys := self._keys.get(game.id, [])):
            return
        keys.remove(key)
        if key in self._merged or not keys:
            # It has been replaced or deleted, so what it gave is to be had from the others or gone.
            self._merged.discard(key)
            self._forget(game.id)
            self.list_keys(keys, ())

    def _forget(self, name: str) -> None:
        keys = self._keys.pop(name, [])
        self.unread.difference_update(keys)
        self._merged.difference_update(keys)
        self.held.pop(name, None)
        for ledger in self.ledgers.values():
            ledger.drop(name)


def _renamed(copy: GameRecord) -> GameRecord:
    """Two games that start differently are two games, whatever a file calls them."""
    mark = f"~{crc32(repr(copy.source).encode()):x}"
    return copy._replace(id=copy.id[: LONGEST_ID - len(mark)] + mark)
