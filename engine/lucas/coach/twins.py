"""How to refer to a card so that it is not confused with its twin."""

from typing import Literal, NamedTuple

from lucas.rules.cards import Card, Pile
from lucas.rules.moves import WASTE
from lucas.rules.position import Position
from lucas.rules.runs import top_run

Where = Literal["only", "waste", "alone", "over", "shorter", "taller"]


class CardReference(NamedTuple):
    """A card, and what sets it apart from its twin.

    `only` needs no more words. `over` means that it lies above `other`, and its twin does not.
    """

    card: Card
    where: Where
    other: Card | None = None


def refer_to_moved_card(position: Position, source: int, count: int = 1) -> CardReference:
    """Refers to the lowest of the `count` cards that are picked up from the source."""
    return _refer(position, position.sources, source, count)


def refer_to_target_card(position: Position, target: int) -> CardReference:
    """Refers to the top card of a pile that is built on."""
    return _refer(position, tuple(position.piles), target, 1)


def _refer(position: Position, places: tuple[int, ...], place: int, count: int) -> CardReference:
    cards = position.cards_at(place)
    card, below = cards[-count], cards[:-count]
    other_places = (other for other in places if other != place)
    twin_place = next(
        (other for other in other_places if card in _movable_cards(position, other, count)), None
    )
    if twin_place is None:
        return CardReference(card, "only")
    twin_pile = position.cards_at(twin_place)
    if place == WASTE:
        return CardReference(card, "waste")
    if not below:
        return CardReference(card, "alone")
    if other := next((under for under in reversed(below) if under not in twin_pile), None):
        return CardReference(card, "over", other)
    if twin_place == WASTE or len(cards) == len(twin_pile):
        return CardReference(card, "over", below[-1])
    return CardReference(card, "shorter" if len(cards) < len(twin_pile) else "taller")


def _movable_cards(position: Position, place: int, count: int) -> Pile:
    """The cards of a place that the same words could mean: its top, or those that head a run."""
    run = top_run(position, place)
    return run[-1:] if count == 1 else run[:-1]
