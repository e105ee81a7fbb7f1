"""A lower bound on the piles that a suit's loose cards need, however they are split into runs.

A card is *free* once it has left the stock, the waste and its place in the pile it started in. It
is then at home, or *loose* in the tableau. A loose card can lie on a parent that is loose too or is
an *anchor*: the top of what is left of a starting pile. Each loose card without such a parent needs
a pile. A foundation does the work of one such pile, since it holds a run that ends in the Ace.
"""

from lucas.rules.cards import KING
from lucas.solver.tuned.codes import CODES

# Four bits for each card: two count its free copies, and two its copies as anchors.
CardCounts = int
FREE = [1 << 4 * card for card in range(CODES)]
ANCHOR = [4 * one for one in FREE]
SUIT_SHIFT = [4 * (card & ~15) for card in range(CODES)]
SUIT_MASK = (1 << 64) - 1
# No card has rank 0, so a key of PileBounds uses those bits for the rank to be moved.
_RANK_BITS = 15


class PileBounds(dict[int, int]):
    """Maps one suit's counts plus a rank to the piles needed to move a card of that rank.

    The card is one that the counts leave out. Rank 0 asks for the piles needed as things stand.
    """

    def __init__(self, starting_height: int) -> None:
        # The higher foundation may give back the cards it took, but none that it started with.
        self._starting_height = starting_height

    def __missing__(self, key: int) -> int:
        rank = key & _RANK_BITS
        free = [2, *[key >> shift & 3 for shift in range(4, 60, 4)]]
        anchors = [key >> shift & 3 for shift in range(6, 62, 4)]
        if rank:
            bound = max(self[key - rank], self._piles_to_move(rank, free, anchors))
        else:
            bound = self._piles_needed(free, anchors, self._home_heights(free))
        self[key] = bound
        return bound

    def _piles_to_move(self, rank: int, free: list[int], anchors: list[int]) -> int:
        """The bound once a card of this rank has gone home, or onto a pile with nothing on it."""
        free[rank] += 1
        home_heights = self._home_heights(free)
        if min(free[:rank]) == 2:
            return self._piles_needed(free, anchors, home_heights)
        may_go_home = rank in home_heights and rank > self._starting_height
        at_home = self._piles_needed(free, anchors, range(rank, rank + 1)) if may_go_home else CODES
        anchors[rank - 1] -= 1
        return min(at_home, self._piles_needed(free, anchors, home_heights))

    def _home_heights(self, free: list[int]) -> range:
        """The heights that the higher foundation could have."""
        return range(self._starting_height, free.index(0))

    def _piles_needed(self, free: list[int], anchors: list[int], home_heights: range) -> int:
        """The bound itself. ``anchors`` counts, for each rank, the anchors that it could lie on."""
        low = 0
        while free[low + 1] == 2:
            low += 1
        piles, foundation_saves_one = 0, False
        for rank in range(max(1, low), KING + 1):
            without_parent = free[rank] - free[rank + 1] - anchors[rank] - (rank == low)
            if without_parent > 0:
                piles += without_parent
                foundation_saves_one = foundation_saves_one or rank in home_heights
        return piles - foundation_saves_one
