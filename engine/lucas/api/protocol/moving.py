"""Moving cards, and asking about them."""

from typing import Literal, NotRequired, TypedDict

from lucas.api.protocol.table import Move, Place
from lucas.rules.cards import Card

# The top `count` cards of a place.
Pick = TypedDict("Pick", {"from": Place, "count": NotRequired[int]})


class Drop(Pick):
    to: Place


class Moved(TypedDict, total=False):
    """Every move of the turn, in order."""

    steps: list[Move]


class KinRequest(TypedDict):
    id: int


class Relative(TypedDict):
    id: int
    card: Card
    place: Place
    relation: Literal["twin", "neighbour"]


class Kin(TypedDict):
    kin: list[Relative]
