"""What the table is being used for. A session is in one mode, which limits its commands.

Each mode but `Playing` is defined by the feature that enters it.
"""

from functools import cache
from typing import ClassVar, Literal, TypedDict, get_args

from lucas.api.command_index import COMMANDS
from lucas.api.protocol import Contributor
from lucas.playing.gestures import Carry
from lucas.playing.live_game import LiveGame
from lucas.rules.moves import Line

ModeName = Literal["playing", "watching", "reviewing", "trying", "puzzling"]

ALL_MODES: tuple[ModeName, ...] = get_args(ModeName)
# The player's own game is on show.
OWN_GAME_MODES: tuple[ModeName, ...] = ("playing", "watching")
# The player can move the cards on show.
MOVING_MODES: tuple[ModeName, ...] = (*OWN_GAME_MODES, "trying", "puzzling")


class ModeUpdate(TypedDict, total=False):
    """`replayLink` opens the replay, the puzzle or the lesson on show again after a reload."""

    replayLink: str


class Mode(Contributor):
    name: ClassVar[ModeName]
    # Whether Auto complete and Send safe cards home may add moves to the player's.
    allows_auto_moves: ClassVar[bool] = True
    # A game shown in front of the player's own, which the mode then leaves alone.
    shown: LiveGame | None = None
    # The move that a hint points at. A tap on its card makes it, until the cards change.
    pointed: Carry | None = None

    @property
    def commands(self) -> tuple[str, ...]:
        """The commands that are accepted now."""
        return _commands_of(self.name)

    @property
    def link(self) -> str | None:
        """The link by which a reload returns to this mode, if it should."""
        return None

    def limit_turn(self, line: Line) -> Line:
        """Returns as much of a gesture's moves as is to be made."""
        return line

    def after_move(self) -> "Mode":
        """Called after any change to the game on show. Returns the mode to go on in."""
        return self

    def update_fields(self) -> ModeUpdate:
        return {"replayLink": self.link} if self.link else {}


class Playing(Mode):
    name = "playing"


@cache
def _commands_of(mode: ModeName) -> tuple[str, ...]:
    return tuple(name for name, (_, modes) in COMMANDS.items() if mode in modes.split())
