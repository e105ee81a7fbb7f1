"""Follows each card through a line, up to the line's first draw."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from lucas.rules.cards import Card
from lucas.rules.legality import play
from lucas.rules.moves import DRAW, ENDS_OF, HOME, Line
from lucas.rules.position import Position

MAX_LOW_RANK = 4

# Identifies a card, as distinct from its twin: the place and height it had when the line began.
CardId = tuple[int, int]


class TracedMove(NamedTuple):
    """One move, with the card that it moves and the position that it is made from."""

    before: Position
    card: Card
    card_id: CardId
    source: int
    target: int

    @property
    def onto(self) -> Card | None:
        """The card that it is built on. None for a foundation or an empty pile."""
        pile = () if self.target == HOME else self.before.tableau[self.target]
        return pile[-1] if pile else None


class LineTrace:
    """The moves of a line and their effects. It stops at a draw, so it never reads the stock."""

    def __init__(self, start: Position, line: Line) -> None:
        self.start = self.end = start
        self.draws = DRAW in line
        self.moves: list[TracedMove] = []
        # The cards of each place as the line leaves it, and the fewest that it ever held.
        self.card_ids = {p: [(p, h) for h in range(len(start.cards_at(p)))] for p in start.sources}
        self.min_height = {place: len(card_ids) for place, card_ids in self.card_ids.items()}
        for move in takewhile(lambda move: move != DRAW, line):
            source, target = ENDS_OF[move]
            before, self.end = self.end, play(self.end, move)
            card_id = self.card_ids[source].pop()
            self.moves.append(
                TracedMove(before, before.cards_at(source)[-1], card_id, source, target)
            )
            self.min_height[source] = min(self.min_height[source], len(self.card_ids[source]))
            if target != HOME:
                self.card_ids[target].append(card_id)

    @property
    def empty_piles(self) -> int:
        return self.end.tableau.count(())

    @property
    def sent_home(self) -> list[TracedMove]:
        return [move for move in self.moves if move.target == HOME]

    def card_at(self, card_id: CardId) -> Card:
        return self.start.cards_at(card_id[0])[card_id[1]]

    def uncovered(self) -> Iterator[CardId]:
        """The cards that lay under others, and came to the top."""
        for place, lowest in self.min_height.items():
            covered = len(self.start.cards_at(place)) - 1
            yield from ((place, height) for height in range(max(0, lowest - 1), covered))

    def left_in_empty_piles(self) -> list[CardId]:
        """The cards that were put into an empty pile, and are still there."""
        bases = (self.card_ids[pile][0] for pile in self.start.piles if self.card_ids[pile])
        return [
            card_id for card_id in bases if card_id[1] > 0 or card_id[0] not in self.start.piles
        ]
