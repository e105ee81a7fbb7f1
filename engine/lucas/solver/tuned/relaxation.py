"""A relaxation of the game, with far fewer states, where cards that have moved rearrange freely.

Most positions of a lost game differ only in how the same cards are split among runs and
foundations. The relaxation forgets that. It keeps the waste, the stock and what is left of each
starting pile, and assumes that the other cards lie as well as they could. ``pile_bounds.py`` says
how, and defines "free" and "anchor". The only moves are the draw, and freeing the waste's top or
an anchor.

However the real cards lie, they fill at least as many piles as they do here. So a real move either
changes nothing here or is a move here, and if the relaxation cannot be won, neither can the game.

Some moves are *dominant*: the card that they free never needs a pile, or saves one whenever it
does. Any win is still a win with such a move made first, so no other need be tried. That is so if:

- both of the card's parents are free, or both copies of every lower card;
- it is an anchor that lies on its parent, where it can stay;
- it is in the waste and both its children are free, so that one of them gains a parent;
- it is in the waste above its twin, which must wait for it, and one parent or child is free.
"""

from collections.abc import Iterator

from lucas.solver.tuned.codes import CARD_BITS, CODES, HOME_SLOT, RANK_MASK, WASTE_SLOT
from lucas.solver.tuned.pile_bounds import (
    ANCHOR,
    FREE,
    SUIT_MASK,
    SUIT_SHIFT,
    CardCounts,
    PileBounds,
)
from lucas.solver.tuned.stacks import EMPTY
from lucas.solver.tuned.state_space import StateSpace

# The anchored piles, the waste, the cards drawn, and the counts that follow from those.
RelaxedState = tuple[int, int, int, CardCounts]

_BOTH = [2 * one for one in FREE]
_EITHER = [3 * one for one in FREE]
_BOTH_OF_ALL_LOWER = [sum(_BOTH[(card & ~RANK_MASK) + 1 : card]) for card in range(CODES)]


class Anchors(dict[int, tuple[int, CardCounts]]):
    """Maps ``anchors << 4 | pile`` to the anchors without that one, and the change in counts."""

    def __init__(self, space: StateSpace) -> None:
        self._piles = space.piles
        self.numbers: dict[tuple[int, ...], int] = {}
        self.stacks: list[tuple[int, ...]] = []
        self.cost: list[int] = []

    def number_of(self, stacks: list[int]) -> int:
        """The id of these piles. A card alone in its pile counts as loose, so that is left out."""
        key = tuple(sorted(filter(self._piles.below.__getitem__, stacks)))
        if key not in self.numbers:
            self.numbers[key] = len(self.stacks)
            self.stacks.append(key)
            self.cost.append(sum(map(self._piles.cost.__getitem__, key)))
        return self.numbers[key]

    def counts_of_top(self, stack: int) -> CardCounts:
        return (ANCHOR if self._piles.below[stack] else FREE)[self._piles.top[stack]]

    def __missing__(self, key: int) -> tuple[int, CardCounts]:
        stacks = list(self.stacks[key >> 4])
        card = self._piles.top[stacks[key & 15]]
        stacks[key & 15] = rest = self._piles.below[stacks[key & 15]]
        change = FREE[card] - ANCHOR[card] + self.counts_of_top(rest)
        self[key] = after = self.number_of(stacks), change
        return after


class Relaxation:
    """The states and moves of the relaxation."""

    def __init__(self, space: StateSpace) -> None:
        self._board = space
        self.anchors = Anchors(space)
        foundations = space.foundations.tops[space.start[HOME_SLOT]]
        self.bounds = [PileBounds(high & RANK_MASK) for high in foundations[1::2]]
        stacks = [stack for stack in space.start[: space.pile_count] if stack != EMPTY]
        counts = sum(map(self.anchors.counts_of_top, stacks))
        counts += sum(sum(FREE[(top & ~RANK_MASK) + 1 : top + 1]) for top in foundations)
        self.start: RelaxedState = (
            self.anchors.number_of(stacks),
            space.start[WASTE_SLOT],
            0,
            counts,
        )

    def spare_piles(self, state: RelaxedState) -> int:
        """The most piles that could be empty."""
        anchors, _, _, counts = state
        clubs, diamonds, hearts, spades = self.bounds
        return (
            self._board.pile_count
            - len(self.anchors.stacks[anchors])
            - clubs[counts & SUIT_MASK]
            - diamonds[counts >> 64 & SUIT_MASK]
            - hearts[counts >> 128 & SUIT_MASK]
            - spades[counts >> 192]
        )

    def moves(self, state: RelaxedState, spare: int) -> Iterator[tuple[RelaxedState, bool]]:
        """Where each move leads, and whether it is dominant."""
        anchors, waste, drawn, counts = state
        space, bounds = self._board, self.bounds
        wastes, top, run = space.wastes, space.piles.top, space.piles.run
        if waste != EMPTY:
            card = wastes.top[waste]
            bound, suit = bounds[card >> 4], counts >> SUIT_SHIFT[card] & SUIT_MASK
            if bound[suit | card & RANK_MASK] <= bound[suit] + spare:
                near = _EITHER if wastes.contents[waste][1] >> card & 1 else _BOTH
                dominant = card & RANK_MASK == 1 or counts & (near[card + 1] | near[card - 1]) > 0
                yield (anchors, wastes.below[waste], drawn, counts + FREE[card]), dominant
        for pile, stack in enumerate(self.anchors.stacks[anchors]):
            card = top[stack]
            rank = card & RANK_MASK
            bound, suit = bounds[card >> 4], counts >> SUIT_SHIFT[card] & SUIT_MASK
            if bound[suit - ANCHOR[rank] | rank] <= bound[suit] + spare:
                rest, change = self.anchors[anchors << 4 | pile]
                lower = _BOTH_OF_ALL_LOWER[card]
                dominant = run[stack] > 1 or counts & _BOTH[card + 1] > 0 or counts & lower == lower
                yield (rest, waste, drawn, counts + change), dominant
        if drawn < len(space.stock):
            turned = wastes[waste << CARD_BITS | space.stock[drawn]]
            yield (anchors, turned, drawn + 1, counts), False
