"""The changes of game that Undo can still take back."""

import json
from typing import NamedTuple

from lucas.errors import FormatError
from lucas.playing.game_record import GameRecord
from lucas.playing.live_game import LiveGame
from lucas.stored.fields import Fields
from lucas.stored.json_text import parse_json
from lucas.stored.saves import LONGEST_SAVE, encode_save, read_save

# A quick thumb goes on tapping after a slip. Past this many turns, the new deal was meant.
SLIP_TURNS = 10
_MOST_CHANGES = 5
_DOUBLE_TAP_MS = 1000


class Change(NamedTuple):
    # The game that was left, and whether that gave it up.
    save: str
    gave_up: bool
    # The game that came, when it had last been played, and how it stood.
    arrived: str
    played: int
    was_new: bool
    was_given_up: bool

    @property
    def left(self) -> GameRecord:
        return read_save(self.save)


class SwitchHistory:
    def __init__(self) -> None:
        self._changes: list[Change] = []

    def last(self, attempt: LiveGame) -> Change | None:
        """The change that brought this game, unless play has gone on too far to call it a slip."""
        if self._changes:
            change = self._changes[-1]
            is_early = change.was_new and attempt.turns <= SLIP_TURNS
            if change.arrived == attempt.id and (is_early or _is_as_it_came(change, attempt)):
                return change
        self.clear()
        return None

    def is_next(self, attempt: LiveGame) -> bool:
        """Whether Undo means the change of game. In a game that came stuck, it means a move."""
        change, game = self.last(attempt), attempt.game
        if change is None or attempt.undoes_restart:
            return False
        return game.cursor == 0 or (_is_as_it_came(change, attempt) and not game.stuck)

    def note(
        self, table: LiveGame, left: GameRecord, came: GameRecord, now_at: GameRecord, now: int
    ) -> None:
        """`table` has become `left`, and `came` has taken its place and become `now_at`."""
        save, gave_up = encode_save(left), left.latest.given_up > table.record.latest.given_up
        before = self.last(table)
        if before and before.left.id != came.id and not table.in_progress and not table.turns:
            # A deal that was only passed through does not stand between the player and their game.
            self._changes.pop()
            if before.left.is_played or now - before.played < _DOUBLE_TAP_MS:
                save, gave_up = before.save, before.gave_up
        is_new = not now_at.is_played and now_at.latest.cursor == 0
        change = Change(save, gave_up, came.id, now_at.latest.played, is_new, came.latest.given_up)
        self._changes = [*self._changes, change][-_MOST_CHANGES:]

    def drop_last(self) -> None:
        self._changes.pop()

    def clear(self) -> None:
        self._changes = []

    def encode(self) -> str:
        return json.dumps({"changes": [change._asdict() for change in self._changes]})

    def decode(self, text: str) -> None:
        """The games in it are on record too, so a damaged text costs only the short cut."""
        try:
            listed = Fields(parse_json(text, LONGEST_SAVE), "game").objects("changes")
            kinds = Change.__annotations__.items()
            self._changes = [Change(*(one.get(*kind) for kind in kinds)) for one in listed]
            self._changes = [change for change in self._changes if change.left]
        except FormatError:
            self.clear()


def _is_as_it_came(change: Change, attempt: LiveGame) -> bool:
    return attempt.record.latest.played == change.played
