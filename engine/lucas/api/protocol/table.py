"""What is on the table."""

from typing import Literal, NotRequired, TypedDict

from lucas.api.protocol.exercises import Exercise
from lucas.catalogue import Grade
from lucas.playing.facts import LineKind
from lucas.rules.cards import Card

ModeName = Literal["playing", "reviewing", "watching", "puzzling", "trying"]
LiveVerdict = Literal["winnable", "lost", "unknown", "thinking"]
Undoable = Literal["move", "restart", "game"]

# A place goes by its `data-pile` name. As a target, "f" is whichever foundation takes the card.
Place = str
# An id, a name unless it is in the stock, and in a pile whether it continues a run.
CardView = tuple[int] | tuple[int, Card] | tuple[int, Card, bool]

# A draw has no `card`, since it may not have been seen yet. `onto` is the top of the pile that a
# card joins. `safe`: the player sent home a card that Send safe cards home would have.
Move = TypedDict(
    "Move",
    {
        "from": Place,
        "to": Place,
        "id": int,
        "card": NotRequired[Card],
        "onto": NotRequired[Card],
        "automatic": NotRequired[bool],
        "safe": NotRequired[bool],
    },
)


class Play(TypedDict):
    """Where some cards may go, and where a tap sends them."""

    to: list[Place]
    tap: Place | None


class Origin(TypedDict):
    """A game that starts from a position has no `deal`."""

    variant: str
    deal: int | None
    daily: str | None


class Result(TypedDict):
    """A `borrowed` win has moves by the solver, or from somebody's link."""

    moves: int
    elapsed: int
    helped: bool
    borrowed: NotRequired[bool]


class GameLine(TypedDict):
    kind: LineKind
    length: int


class View(Origin):
    """`places` run from bottom to top. `plays` are for a place's top card, top two, and so on.

    `length` counts the moves that Redo would make too. `blocked`: cards can only shuttle.
    `unseen` counts the copies of each card in the stock, and says nothing of their order.
    `wayBack`: moves have been made, and the deal is not known to have been lost from the start.
    `undo` is what Undo would take back. `win` is the first, which is the one on record. `lines`
    are those that Review can show.
    """

    id: str
    mode: ModeName
    takes: list[str]
    grade: Grade | None
    state: Literal["playing", "won", "stuck"]
    blocked: bool
    piles: list[Place]
    foundations: list[Place]
    places: dict[Place, list[CardView]]
    plays: dict[Place, list[Play]]
    unseen: dict[Card, int]
    moves: int
    length: int
    elapsed: int
    inProgress: bool
    isTimed: bool
    helped: bool
    wayBack: NotRequired[bool]
    undo: Undoable | None
    win: Result | None
    lines: list[GameLine]
    verdict: NotRequired[LiveVerdict]
    # Whether Finish is on offer, and how many cards `sendHome` would send.
    finish: NotRequired[bool]
    safe: NotRequired[int]
    exercise: NotRequired[Exercise]
