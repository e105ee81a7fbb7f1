"""Puzzles, lessons, and the player's progress in them."""

from typing import Literal, NotRequired, TypedDict

from lucas.api.protocol.envelope import Refusal
from lucas.api.protocol.table import Move, Place
from lucas.catalogue import Grade


class ProgressRequest(TypedDict):
    """`progress` is the stored text, which the engine merges with what it has seen itself."""

    progress: NotRequired[str]


class PuzzleRequest(ProgressRequest):
    """A puzzle by `number`, or a `date`'s, or else the next, on a `theme` if there is one."""

    number: NotRequired[int]
    date: NotRequired[str]
    theme: NotRequired[str]


class LessonRequest(TypedDict):
    """Lessons count from 1."""

    number: int


class Clue(TypedDict):
    """`aim` gives the `places` that matter, `card` the card of the next `move`, and `move` all of
    it. With `back`, no way on was found."""

    stage: Literal["aim", "card", "move", "back"]
    places: list[Place]
    move: NotRequired[Move]


class Rival(TypedDict):
    """A friend's result on a deal. `elapsed` is in milliseconds."""

    moves: int
    elapsed: int
    helped: bool


class Achievements(TypedDict):
    """`progress` is to be stored. `unreadableProgress` says why the stored text was left out of it.

    `rivals` go by `variant/deal`, and `lesson` is the first one not yet done.
    """

    progress: str
    unreadableProgress: NotRequired[Refusal]
    solved: int
    stars: int
    level: Grade
    solvedToday: bool
    lesson: int | None
    rivals: dict[str, Rival]
