"""What a line does to the table before its first draw, card by card."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from lucas.rules.cards import Card
from lucas.rules.legality import play
from lucas.rules.moves import DRAW, ENDS_OF, HOME, Line
from lucas.rules.position import Position

HIGHEST_LOW_RANK = 4

# A card by where it lay when the line began, which tells it from its twin: a place and a height.
Spot = tuple[int, int]


class Hop(NamedTuple):
    """One move, with the position that it is made from."""

    before: Position
    card: Card
    spot: Spot
    source: int
    target: int

    @property
    def onto(self) -> Card | None:
        """The card that it is built on. None for a foundation or an empty pile."""
        pile = () if self.target == HOME else self.before.tableau[self.target]
        return pile[-1] if pile else None


class Trace:
    """It stops at the draw, so nothing in it depends on the order of the stock."""

    def __init__(self, start: Position, line: Line) -> None:
        self.start = self.end = start
        self.draws = DRAW in line
        self.hops: list[Hop] = []
        # The cards of each place as the line leaves it, and the fewest that it ever held.
        self.spots = {p: [(p, h) for h in range(len(start.cards_at(p)))] for p in start.sources}
        self.dug_to = {place: len(spots) for place, spots in self.spots.items()}
        for move in takewhile(lambda move: move != DRAW, line):
            source, target = ENDS_OF[move]
            before, self.end = self.end, play(self.end, move)
            spot = self.spots[source].pop()
            self.hops.append(Hop(before, before.cards_at(source)[-1], spot, source, target))
            self.dug_to[source] = min(self.dug_to[source], len(self.spots[source]))
            if target != HOME:
                self.spots[target].append(spot)

    @property
    def empty_piles(self) -> int:
        return self.end.tableau.count(())

    @property
    def sent_home(self) -> list[Hop]:
        return [hop for hop in self.hops if hop.target == HOME]

    def card_at(self, spot: Spot) -> Card:
        return self.start.cards_at(spot[0])[spot[1]]

    def uncovered(self) -> Iterator[Spot]:
        """The cards that lay under others, and came to the top."""
        for place, lowest in self.dug_to.items():
            covered = len(self.start.cards_at(place)) - 1
            yield from ((place, height) for height in range(max(0, lowest - 1), covered))

    def left_in_empty_piles(self) -> list[Spot]:
        """The cards that were put into an empty pile, and are still there."""
        bases = (self.spots[pile][0] for pile in self.start.piles if self.spots[pile])
        return [spot for spot in bases if spot[1] > 0 or spot[0] not in self.start.piles]
