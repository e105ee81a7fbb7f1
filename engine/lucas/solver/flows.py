"""An easier game with far fewer positions: one where cards that have moved flow freely.

Most positions of a lost game differ only in how the same cards are shared out among runs and
foundations. This game forgets that. It knows the waste, the stock and what is left of each
starting pile, and takes the other cards to lie as well as they could: ``room.py`` says how.
Its only moves are the draw, and freeing the waste's top or an anchor.

However the real cards lie, they fill at least as many piles as they do here. So a real move either
changes nothing here or is a move here, and if this game cannot be won, neither can the real one.

Some moves are *harmless*: a card that they free never needs a pile, or spares one whenever it does.
Any win is still a win with such a move made first, so no other need be tried. That is so when:

- both of the card's parents are free, or both copies of every lower card;
- it is an anchor that lies on its parent, where it keeps its seat;
- it is in the waste and both its children are free, so that one of them gains a seat;
- it is in the waste above its twin, which must wait for it, and one parent or child is free.
"""

from collections.abc import Iterator

from lucas.rules.moves import HOME, WASTE
from lucas.solver.board import Board
from lucas.solver.codes import CARD_BITS, CODES, RANK_MASK
from lucas.solver.room import ANCHOR, FREE, SUIT_MASK, SUIT_SHIFT, Demands, Tally
from lucas.solver.tables import EMPTY

# The anchored piles, the waste, the cards drawn, and the tally that follows from those.
Flow = tuple[int, int, int, Tally]

_BOTH = [2 * one for one in FREE]
_EITHER = [3 * one for one in FREE]
_BOTH_OF_ALL_LOWER = [sum(_BOTH[(card & ~RANK_MASK) + 1 : card]) for card in range(CODES)]


class Anchors(dict[int, tuple[int, Tally]]):
    """Maps ``anchors << 4 | pile`` to the anchors once that one is free, and the tally's change."""

    def __init__(self, board: Board) -> None:
        self._piles = board.piles
        self.numbers: dict[tuple[int, ...], int] = {}
        self.stacks: list[tuple[int, ...]] = []
        self.cost: list[int] = []

    def number_of(self, stacks: list[int]) -> int:
        """A card alone in its pile is as good as loose, so that pile is left out."""
        key = tuple(sorted(filter(self._piles.below.__getitem__, stacks)))
        if key not in self.numbers:
            self.numbers[key] = len(self.stacks)
            self.stacks.append(key)
            self.cost.append(sum(map(self._piles.cost.__getitem__, key)))
        return self.numbers[key]

    def tally_of_top(self, stack: int) -> Tally:
        return (ANCHOR if self._piles.below[stack] else FREE)[self._piles.top[stack]]

    def __missing__(self, key: int) -> tuple[int, Tally]:
        stacks = list(self.stacks[key >> 4])
        card = self._piles.top[stacks[key & 15]]
        stacks[key & 15] = rest = self._piles.below[stacks[key & 15]]
        change = FREE[card] - ANCHOR[card] + self.tally_of_top(rest)
        self[key] = after = self.number_of(stacks), change
        return after


class Flows:
    """The positions and moves of the easier game."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.anchors = Anchors(board)
        homes = board.homes.tops[board.start[HOME]]
        self.demands = [Demands(high & RANK_MASK) for high in homes[1::2]]
        stacks = [stack for stack in board.start[:WASTE] if stack != EMPTY]
        tally = sum(map(self.anchors.tally_of_top, stacks))
        tally += sum(sum(FREE[(top & ~RANK_MASK) + 1 : top + 1]) for top in homes)
        self.start: Flow = self.anchors.number_of(stacks), board.start[WASTE], 0, tally

    def spare_piles(self, flow: Flow) -> int:
        """The most piles that could be empty."""
        anchors, _, _, tally = flow
        clubs, diamonds, hearts, spades = self.demands
        return (
            self._board.width
            - len(self.anchors.stacks[anchors])
            - clubs[tally & SUIT_MASK]
            - diamonds[tally >> 64 & SUIT_MASK]
            - hearts[tally >> 128 & SUIT_MASK]
            - spades[tally >> 192]
        )

    def moves(self, flow: Flow, spare: int) -> Iterator[tuple[Flow, bool]]:
        """Where each move leads, and whether it is harmless."""
        anchors, waste, drawn, tally = flow
        board, demands = self._board, self.demands
        wastes, top, run = board.wastes, board.piles.top, board.piles.run
        if waste != EMPTY:
            card = wastes.top[waste]
            demand, suit = demands[card >> 4], tally >> SUIT_SHIFT[card] & SUIT_MASK
            if demand[suit | card & RANK_MASK] <= demand[suit] + spare:
                near = _EITHER if wastes.contents[waste][1] >> card & 1 else _BOTH
                harmless = card & RANK_MASK == 1 or tally & (near[card + 1] | near[card - 1]) > 0
                yield (anchors, wastes.below[waste], drawn, tally + FREE[card]), harmless
        for pile, stack in enumerate(self.anchors.stacks[anchors]):
            card = top[stack]
            rank = card & RANK_MASK
            demand, suit = demands[card >> 4], tally >> SUIT_SHIFT[card] & SUIT_MASK
            if demand[suit - ANCHOR[rank] | rank] <= demand[suit] + spare:
                rest, change = self.anchors[anchors << 4 | pile]
                lower = _BOTH_OF_ALL_LOWER[card]
                harmless = run[stack] > 1 or tally & _BOTH[card + 1] > 0 or tally & lower == lower
                yield (rest, waste, drawn, tally + change), harmless
        if drawn < len(board.stock):
            turned = wastes[waste << CARD_BITS | board.stock[drawn]]
            yield (anchors, turned, drawn + 1, tally), False
