"""Hints and reviews."""

from typing import NotRequired, TypedDict

from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.table import Move
from lucas.coach.hints import Outlook
from lucas.rules.cards import Card


class HintRequest(TypedDict, total=False):
    fair: bool


class ReviewRequest(TypedDict, total=False):
    """The game in `save`, else the one on show. With `id`, only if that is the one on show."""

    save: str
    id: str
    cursor: int


class CursorRequest(TypedDict):
    """The position after this many moves."""

    cursor: int


class Reason(TypedDict):
    code: str
    card: Card | None
    amount: int


class Thinking(TypedDict):
    positions: int


class Hint(TypedDict):
    outlook: Outlook
    move: Move | None
    reason: Reason | None


class Findings(Thinking):
    """`lastWinnable` is -1, and `firstLost` is past `length`, while no such position is known."""

    length: int
    lastWinnable: int
    firstLost: int
    exact: NotRequired[bool]
    badLuck: NotRequired[bool]
    played: NotRequired[Move]
    better: NotRequired[Move]
    reason: NotRequired[Reason | None]


JOBS = {
    "hint": (Thinking, Hint),
    "back": (Findings, Findings),
    "review": (Findings, Findings),
    "ahead": (Nothing, Nothing),
    "verdict": (Nothing, Nothing),
}
