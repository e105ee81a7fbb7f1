"""What a move does besides what it says: refills, dealt rows, and cards that come into sight."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from lucas.rules.cards import DECK, Pile
from lucas.rules.legality import has_waste, refill_source
from lucas.rules.moves import DRAW, ENDS_OF, STOCK, WASTE, Move, card_count
from lucas.rules.position import Position


class Shift(NamedTuple):
    """Cards that go together from one place to another, listed from bottom to top."""

    source: int
    target: int
    cards: Pile


def shifts(position: Position, move: Move) -> tuple[Shift, ...]:
    """All that a legal move does, in order: the move and its refill, or each card of a draw."""
    if move == DRAW:
        places = (WASTE,) if has_waste(position) else position.piles
        dealt = zip(places, position.stock, strict=False)
        return tuple(Shift(STOCK, place, (card,)) for place, card in dealt)
    (source, target), count = ENDS_OF[move], card_count(move)
    cards, supply = position.cards_at(source), refill_source(position)
    moved = Shift(source, target, cards[-count:])
    if supply is None or source == WASTE or count < len(cards):
        return (moved,)
    return moved, Shift(supply, source, position.waste[-1:] or position.stock[:1])


def shows_new_card(position: Position, move: Move) -> bool:
    """Whether a legal move takes a card from the stock, by a draw or by a refill."""
    return shifts(position, move)[-1].source == STOCK


def with_sorted_stock(position: Position) -> Position:
    """The position as a fair player knows it: the stock holds the unseen cards in a fixed order.

    The given stock is not read, so it may have been left out.
    """
    seen = Counter(chain(*position.tableau, *position.foundations, position.waste))
    decks = position.variant.decks
    return position._replace(stock=tuple(c for c in DECK for _ in range(decks - seen[c])))
