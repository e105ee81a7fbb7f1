"""Follows each card through a line, as far as the first move that shows a card of the stock."""

from typing import NamedTuple

from lucas.rules.cards import Card
from lucas.rules.effects import Shift, shifts, shows_new_card
from lucas.rules.legality import play, replay
from lucas.rules.moves import DRAW, HOME, STOCK, WASTE, Line, Move, card_count
from lucas.rules.position import Position

MAX_LOW_RANK = 4

# Identifies a card, as distinct from its twin: the place and height it had when the line began.
CardId = tuple[int, int]


def before_new_card(position: Position, line: Line) -> Position:
    """The position that the line reaches, but without any card that its last move would show.

    A closing draw is not made, and a pile that the stock would refill is left empty.
    """
    reached = replay(position, line[:-1])
    if not line or line[-1] == DRAW:
        return reached
    return play(reached._replace(stock=()), line[-1])._replace(stock=reached.stock)


def split_at_new_card(position: Position, line: Line) -> tuple[Line, Line]:
    """The moves up to and including the first that shows a new card, and the rest."""
    for index, move in enumerate(line if position.stock else (), 1):
        if shows_new_card(position, move):
            return line[:index], line[index:]
        position = play(position, move)
    return line, ()


class TracedMove(NamedTuple):
    """One move, and the position that it is made from. `card` is the lowest card that it moves."""

    before: Position
    move: Move
    card: Card
    card_id: CardId
    source: int
    target: int
    # WASTE or STOCK, if the move clears its pile and that is refilled.
    refilled_from: int | None

    @property
    def onto(self) -> Card | None:
        """The card that it is built on. None for a foundation or an empty pile."""
        pile = () if self.target == HOME else self.before.tableau[self.target]
        return pile[-1] if pile else None

    @property
    def clears_pile(self) -> bool:
        return self.source != WASTE and len(self.before.tableau[self.source]) == card_count(
            self.move
        )


class LineTrace:
    """The moves of a line and their effects, which never depend on the order of the stock.

    It stops before a draw, and after a move whose pile the stock refills. That pile is empty in
    `end`.
    """

    def __init__(self, start: Position, line: Line) -> None:
        self.start = self.end = start
        self.moves: list[TracedMove] = []
        # The cards of each place as the line leaves it, and the fewest that it ever held.
        self.card_ids = {p: [(p, h) for h in range(len(start.cards_at(p)))] for p in start.sources}
        self.min_height = {place: len(card_ids) for place, card_ids in self.card_ids.items()}
        # The cards that lay under others, and came to the top.
        self.uncovered: set[CardId] = set()
        # Whether it stopped at a draw, and the pile that awaits a refill if it stopped at that.
        self.draws = False
        self.awaits_refill: int | None = None
        for move in line:
            self.draws = move == DRAW
            if self.draws:
                break
            self._make(move)
            if self.awaits_refill is not None:
                break

    @property
    def empty_piles(self) -> int:
        """How many piles end empty, and stay so."""
        return self.end.tableau.count(()) - (self.awaits_refill is not None)

    @property
    def sent_home(self) -> list[TracedMove]:
        return [move for move in self.moves if move.target == HOME]

    @property
    def refilled_piles(self) -> set[int]:
        return {move.source for move in self.moves if move.refilled_from}

    def card_at(self, card_id: CardId) -> Card:
        return self.start.cards_at(card_id[0])[card_id[1]]

    def left_in_empty_piles(self) -> list[CardId]:
        """The cards that a move put into an empty pile, and that are still in one."""
        moved = {move.card_id for move in self.moves}
        bases = (self.card_ids[pile][0] for pile in self.start.piles if self.card_ids[pile])
        return [
            (place, height)
            for place, height in bases
            if (place, height) in moved and (height > 0 or place not in self.start.piles)
        ]

    def _make(self, move: Move) -> None:
        before = self.end
        moved, *refill = shifts(before, move)
        card_id, supply = self._shift(moved), refill[0].source if refill else None
        source, target, cards = moved
        self.moves.append(TracedMove(before, move, cards[0], card_id, source, target, supply))
        if supply == STOCK:
            self.end, self.awaits_refill = before_new_card(before, (move,)), source
        else:
            self.end = play(before, move)
            if refill:
                self._shift(refill[0])

    def _shift(self, shift: Shift) -> CardId:
        """Moves the ids of the cards, and returns that of the lowest."""
        source, target, cards = shift
        left = self.card_ids[source]
        taken = left[-len(cards) :]
        del left[-len(cards) :]
        self.min_height[source] = min(self.min_height[source], len(left))
        if left and left[-1][1] < len(self.start.cards_at(left[-1][0])) - 1:
            self.uncovered.add(left[-1])
        if target != HOME:
            self.card_ids[target] += taken
        return taken[0]
