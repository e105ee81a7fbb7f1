"""Hints, and the search for the move that lost a game."""

from typing import Literal, NotRequired, TypedDict

from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.table import Move, Place
from lucas.coach.aims import AimKind
from lucas.coach.hints import Outlook
from lucas.coach.twins import Where
from lucas.rules.cards import Card


class HintRequest(TypedDict, total=False):
    fair: bool


class CursorRequest(TypedDict):
    """The position after this many moves."""

    cursor: int


class NamedCard(TypedDict):
    """`where` tells the card from a twin that is also in play. `other` lies under this one only."""

    id: int
    card: Card
    where: Where
    other: Card | None


class Step(Move):
    """A move, or a run's move, with what is needed to say it. `id` is its bottom card's.

    `seat` is the card that it goes onto.
    """

    count: int
    goes: Literal["draw", "home", "empty", "onto"]
    what: NotRequired[NamedCard]
    seat: NotRequired[NamedCard]


class Aim(TypedDict):
    """`lucas.coach.aims` defines each kind. `id` is the card's, if it is on the table."""

    kind: AimKind
    place: Place
    card: Card | None
    id: int | None
    amount: int


class Hint(TypedDict):
    """`move` is the next gesture. It is the plan's first step, or the first move of that."""

    outlook: Outlook
    move: Step | None
    aim: Aim | None
    plan: list[Step]


class Thinking(TypedDict):
    positions: int


class Findings(TypedDict):
    """`lastWinnable` is -1, and `firstLost` is past `length`, while no such position is known.

    `played` and `better` start from the last winnable position. `share` only rises.
    """

    length: int
    lastWinnable: int
    firstLost: int
    exact: bool
    final: bool
    share: float
    badLuck: bool
    played: NotRequired[Step]
    better: NotRequired[Hint]


JOBS = {
    "hint": (Thinking, Hint),
    "back": (Findings, Findings),
    "ahead": (Nothing, Nothing),
    "verdict": (Nothing, Nothing),
}
