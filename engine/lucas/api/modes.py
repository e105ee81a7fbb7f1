"""What the table is being used for. A session is in one mode, which says what it may be asked."""

from typing import TYPE_CHECKING, ClassVar

from lucas.api.protocol.table import ModeName, View
from lucas.playing.attempt import Attempt
from lucas.rules.moves import Line

if TYPE_CHECKING:
    from lucas.coach.exercise import Exercise
    from lucas.coach.study import Study

_KEEPING = (
    "catchUp",
    "gather",
    "records",
    "tally",
    "habits",
    "delete",
    "clear",
    "export",
    "import",
    "merge",
)
# These leave the table as it is.
_LOOKING = ("look", "kin", "cancel", "share", "catalogue", "progress", *_KEEPING)
_DEALING = ("open", "deal", "daily", "link", "resume", "again", "takeBack")
# These put another game on show, and the mode follows from it.
_CHOOSING = (*_DEALING, "review", "puzzle", "lesson")
_MOVING = ("draw", "tap", "move", "undo", "redo", "restart")
_COACHING = ("hint", "ahead", "back", "goBack", "watch")
_CHORES = ("sendHome", "finish")


class Mode:
    name: ClassVar[ModeName]
    # Any other command is refused.
    takes: ClassVar[tuple[str, ...]]
    # Those among them by which the player goes back to playing.
    ended_by: ClassVar[tuple[str, ...]] = ()
    # What is on show in place of the player's own game, which the mode then leaves alone.
    shown: Attempt | None = None
    # Whether the settings may add moves of their own to the player's.
    plays_along: ClassVar[bool] = True

    @property
    def commands(self) -> tuple[str, ...]:
        """Those of `takes` that apply just now."""
        return self.takes

    def cut_short(self, line: Line) -> Line:
        """As much of a gesture's moves as is to be made."""
        return line

    def moved(self) -> None:
        """Called after any change to the game on show."""

    def describe(self, view: View) -> None:
        """Adds what only this mode knows."""


class Playing(Mode):
    name = "playing"
    takes = (*_LOOKING, *_CHOOSING, *_MOVING, *_COACHING, *_CHORES, "debrief", "par")


class Watching(Mode):
    """The solver plays the player's own game."""

    name = "watching"
    ended_by = (*_MOVING, "sendHome", "back")
    takes = (*_LOOKING, *_CHOOSING, *ended_by, "hint", "follow", "stopWatching")


class Reviewing(Mode):
    """It shows a copy, so that stepping through a game changes nothing."""

    name = "reviewing"
    takes = (*_LOOKING, *_CHOOSING, "peek", "playOn", "endReview", "try")
    shown: Attempt

    def __init__(self, shown: Attempt, study: "Study | None" = None) -> None:
        self.shown, self.study = shown, study


class Trying(Mode):
    """Another go at a mistake from a review, on a table that no record or save ever sees."""

    name = "trying"
    takes = (*_LOOKING, *_CHOOSING, *_MOVING, "try", "judge", "endTry", "endReview")
    shown: Attempt

    def __init__(self, shown: Attempt, review: Reviewing, exercise: "Exercise") -> None:
        self.shown, self.review, self.exercise = shown, review, exercise
        self.shows_answer = False


class Puzzling(Mode):
    """A puzzle or a lesson. `lucas.api.puzzling` has the two kinds."""

    name = "puzzling"
    takes = (*_LOOKING, *_CHOOSING, *_MOVING, "clue", "endPuzzle")
    plays_along = False
