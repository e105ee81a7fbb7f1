"""Telling a card from its twin in words, where both are in play."""

from typing import Literal, NamedTuple

from lucas.rules.cards import Card, Pile
from lucas.rules.moves import WASTE
from lucas.rules.position import Position
from lucas.rules.runs import run_length

Where = Literal["only", "waste", "alone", "over", "shorter", "taller"]


class Which(NamedTuple):
    """`only` needs no more words. `over` is in a pile above `other`, and its twin is not."""

    card: Card
    where: Where
    other: Card | None = None


def which_moves(position: Position, source: int, count: int = 1) -> Which:
    """The card that is picked up, with any that lie on it."""
    return _among(position, position.sources, source, count)


def which_takes(position: Position, target: int) -> Which:
    """The top card of a pile that is built on."""
    return _among(position, tuple(position.piles), target, 1)


def _among(position: Position, places: tuple[int, ...], place: int, count: int) -> Which:
    cards = position.cards_at(place)
    card, below = cards[-count], cards[:-count]
    rivals = (other for other in places if other != place)
    rival = next((other for other in rivals if card in _heads(position, other, count)), None)
    if rival is None:
        return Which(card, "only")
    twins = position.cards_at(rival)
    if place == WASTE:
        return Which(card, "waste")
    if not below:
        return Which(card, "alone")
    if other := next((under for under in reversed(below) if under not in twins), None):
        return Which(card, "over", other)
    if rival == WASTE or len(cards) == len(twins):
        return Which(card, "over", below[-1])
    return Which(card, "shorter" if len(cards) < len(twins) else "taller")


def _heads(position: Position, place: int, count: int) -> Pile:
    """The cards of a place that the same words could mean: its top, or those that head a run."""
    cards = position.cards_at(place)
    if count == 1:
        return cards[-1:]
    return () if place == WASTE else cards[len(cards) - run_length(cards) : -1]
