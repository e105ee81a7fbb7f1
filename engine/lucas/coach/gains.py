"""What a line of moves gains, in four counts that a player can see on the table."""

from itertools import pairwise
from typing import NamedTuple

from lucas.rules.legality import builds_on, replay
from lucas.rules.moves import DRAW, Line
from lucas.rules.position import Position


class Gains(NamedTuple):
    """Net changes. More is better, and any may be negative."""

    # More cards home, and more empty piles.
    home: int
    empty: int
    # Fewer cards in the waste.
    waste: int
    # Fewer cards in the piles that lie on a card that they do not build on.
    order: int

    @property
    def has_any(self) -> bool:
        return max(self) > 0

    @property
    def pays(self) -> bool:
        """Whether something is gained. Cards that were only parked in empty piles are no gain."""
        return max(self.home, self.empty, self.waste, self.order + self.empty) > 0

    @property
    def worth(self) -> int:
        """All four on one scale, on which a card from the waste is not worth an empty pile."""
        return 6 * self.home + 6 * self.empty + 5 * self.waste + 4 * self.order


def gains_of(position: Position, line: Line) -> Gains:
    """The gains of a legal line, without a draw at its end."""
    moves = line[:-1] if line and line[-1] == DRAW else line
    return gains_between(position, replay(position, moves))


def gains_between(start: Position, end: Position) -> Gains:
    return Gains(
        home=sum(map(len, end.foundations)) - sum(map(len, start.foundations)),
        empty=end.tableau.count(()) - start.tableau.count(()),
        waste=len(start.waste) - len(end.waste),
        order=_out_of_order(start) - _out_of_order(end),
    )


def _out_of_order(position: Position) -> int:
    pairs = (pair for pile in position.tableau for pair in pairwise(pile))
    return sum(not builds_on(card, under) for under, card in pairs)
