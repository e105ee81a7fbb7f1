"""A position: where every card lies."""

from typing import NamedTuple

from lucas.rules.cards import Pile
from lucas.rules.moves import WASTE
from lucas.rules.variants import Variant, variant_of_shape


class Position(NamedTuple):
    """Immutable and hashable. Piles run from bottom to top; the stock's next card is first.

    Foundations are in suit order, and one that has not been started is empty.
    """

    tableau: tuple[Pile, ...]
    waste: Pile
    stock: Pile
    foundations: tuple[Pile, ...]

    @property
    def variant(self) -> Variant:
        return variant_of_shape(len(self.tableau), len(self.foundations))

    @property
    def piles(self) -> range:
        return range(len(self.tableau))

    @property
    def sources(self) -> tuple[int, ...]:
        """The places that can be played from: the piles, then the waste."""
        return (*range(len(self.tableau)), WASTE)

    def cards_at(self, source: int) -> Pile:
        return self.waste if source == WASTE else self.tableau[source]
