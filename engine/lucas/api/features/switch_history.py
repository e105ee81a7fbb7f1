"""The game switches that Undo can still take back. The games themselves are in the library."""

import json
from typing import NamedTuple

from lucas.errors import FormatError
from lucas.playing.game_record import GameRecord
from lucas.playing.live_game import LiveGame, origin_of
from lucas.stored.fields import Fields
from lucas.stored.json_text import parse_json
from lucas.stored.links import encode_origin_link
from lucas.stored.saves import MAX_SAVE_LENGTH

# A player in a hurry goes on tapping after an unwanted New deal. After more turns, it was meant.
MAX_TURNS_AFTER_SWITCH = 10
_MAX_SWITCHES = 5
_DOUBLE_TAP_MS = 1000


class Switch(NamedTuple):
    # The id of the game that was left, and whether that gave it up.
    left: str
    gave_up: bool
    # If it was unplayed, and so may not be stored: the link that deals it again.
    link: str
    # The id of the game that came, its `version_of` then, and the time.
    arrived: str
    version: str
    at: int
    # Whether that game was a new one, and whether it had been given up.
    was_new: bool
    was_given_up: bool


class SwitchHistory:
    def __init__(self) -> None:
        self.switches: list[Switch] = []

    def last(self, live: LiveGame) -> Switch | None:
        """The switch that brought this game, unless it has been played too far to undo that."""
        if self.switches:
            switch = self.switches[-1]
            is_early = switch.was_new and live.turns <= MAX_TURNS_AFTER_SWITCH
            if switch.arrived == live.id and (is_early or _is_untouched(switch, live)):
                return switch
        self.switches = []
        return None

    def is_next(self, live: LiveGame) -> bool:
        """Whether Undo means the switch. In a game that was continued stuck, it means a move."""
        switch, game = self.last(live), live.game
        if switch is None or live.undoes_restart:
            return False
        return game.cursor == 0 or (_is_untouched(switch, live) and not game.stuck)

    def add(self, left: LiveGame, switch: Switch) -> None:
        """Notes a switch away from the game `left`."""
        before = self.last(left)
        if before and before.left != switch.arrived and not left.in_progress and not left.turns:
            # A deal that was only passed through does not stand between the player and their game.
            self.switches.pop()
            if not before.link or 0 <= switch.at - before.at < _DOUBLE_TAP_MS:
                switch = switch._replace(left=before.left, gave_up=before.gave_up, link=before.link)
        self.switches = [*self.switches, switch][-_MAX_SWITCHES:]

    def encode(self) -> str:
        return json.dumps({"switches": [switch._asdict() for switch in self.switches]})

    def decode(self, text: str) -> None:
        """Damaged text costs only the Undo, as the games are in the records."""
        try:
            listed = Fields(parse_json(text, MAX_SAVE_LENGTH), "game").objects("switches")
            types = Switch.__annotations__.items()
            self.switches = [Switch(*(one.get(*field) for field in types)) for one in listed]
        except FormatError:
            self.switches = []


def version_of(record: GameRecord) -> str:
    """Changes whenever the game is played, in any tab."""
    return f"{record.latest.writer}/{record.latest.serial}"


def link_if_unplayed(record: GameRecord) -> str:
    return "" if record.is_played else encode_origin_link(origin_of(record.source))


def _is_untouched(switch: Switch, live: LiveGame) -> bool:
    return version_of(live.record) == switch.version
