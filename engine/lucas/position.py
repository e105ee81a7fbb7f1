"""A position: where every card lies."""

from typing import NamedTuple

from lucas.cards import Pile
from lucas.moves import WASTE
from lucas.variants import ONE_DECK, TWO_DECK, Variant

# Two dealt cards under a run from King to Two.
TALLEST_PILE = 14


class Position(NamedTuple):
    """Immutable and hashable. Piles run from bottom to top; the stock's next card is first."""

    tableau: tuple[Pile, ...]
    waste: Pile
    stock: Pile
    foundations: tuple[Pile, ...]

    @property
    def variant(self) -> Variant:
        return ONE_DECK if len(self.foundations) == ONE_DECK.foundations else TWO_DECK

    def cards_at(self, source: int) -> Pile:
        """The cards of a place that can be played from: a pile or the waste."""
        return self.waste if source == WASTE else self.tableau[source]
