"""Moving cards, and asking about them."""

from typing import Literal, NotRequired, TypedDict

from lucas.api.protocol.envelope import JobEvent
from lucas.api.protocol.table import Move, Place, Undoable
from lucas.rules.cards import Card

# The top `count` cards of a place.
Pick = TypedDict("Pick", {"from": Place, "count": NotRequired[int]})


class Drop(Pick):
    to: Place


class Moved(TypedDict, total=False):
    """Every move of the turn, in order."""

    steps: list[Move]


class Undone(TypedDict):
    undone: Undoable


class KinRequest(TypedDict):
    id: int


class Relative(TypedDict):
    """`depth` cards lie on it."""

    id: int
    card: Card
    place: Place
    depth: int
    relation: Literal["twin", "neighbour"]


class Kin(TypedDict):
    kin: list[Relative]
    inStock: list[Card]


class FinishOffer(JobEvent):
    """It comes unasked, when Finish goes on offer or off it."""

    finish: bool
