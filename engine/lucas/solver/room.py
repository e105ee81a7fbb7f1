"""How many piles a suit's loose cards need, however they are shared out among runs.

A card is *free* once it has left the stock, the waste and its place in the pile it started in. It
is then at home, or *loose* on the table. A loose card has a *seat* on a parent, the next higher of
its suit, if that is loose too or is an *anchor*: the top of what is left of a starting pile. Each
loose card without a seat needs a pile. A foundation does the work of one such pile, since it
holds a run that ends in the Ace.
"""

from lucas.rules.cards import KING
from lucas.solver.codes import CODES

# A tally gives each card four bits: two count its free copies, and two its copies as anchors.
Tally = int
FREE = [1 << 4 * card for card in range(CODES)]
ANCHOR = [4 * one for one in FREE]
SUIT_SHIFT = [4 * (card & ~15) for card in range(CODES)]
SUIT_MASK = (1 << 64) - 1
# No card has rank 0, so a question puts the rank it is about in those bits.
_RANK_BITS = 15


class Demands(dict[int, int]):
    """Maps one suit's tally plus a rank to the piles needed to move a card of that rank.

    The card is one that the tally leaves out. Rank 0 asks for the piles needed as things stand.
    """

    def __init__(self, lowest_home: int) -> None:
        # The higher foundation may give back the cards it took, but none that it started with.
        self._lowest_home = lowest_home

    def __missing__(self, key: int) -> int:
        rank = key & _RANK_BITS
        free = [2, *[key >> shift & 3 for shift in range(4, 60, 4)]]
        seats = [key >> shift & 3 for shift in range(6, 62, 4)]
        if rank:
            demand = max(self[key - rank], self._to_put_down(rank, free, seats))
        else:
            demand = self._as_they_lie(free, seats, self._homes(free))
        self[key] = demand
        return demand

    def _to_put_down(self, rank: int, free: list[int], seats: list[int]) -> int:
        """The card goes home, or onto the table with nothing yet on top of it."""
        free[rank] += 1
        homes = self._homes(free)
        if min(free[:rank]) == 2:
            return self._as_they_lie(free, seats, homes)
        may_go_home = rank in homes and rank > self._lowest_home
        at_home = self._as_they_lie(free, seats, range(rank, rank + 1)) if may_go_home else CODES
        seats[rank - 1] -= 1
        return min(at_home, self._as_they_lie(free, seats, homes))

    def _homes(self, free: list[int]) -> range:
        """The heights that the higher foundation could have."""
        return range(self._lowest_home, free.index(0))

    def _as_they_lie(self, free: list[int], seats: list[int], homes: range) -> int:
        """``seats`` counts, for each rank, the anchors that it could sit on."""
        low = 0
        while free[low + 1] == 2:
            low += 1
        piles, is_spared = 0, False
        for rank in range(max(1, low), KING + 1):
            unseated = free[rank] - free[rank + 1] - seats[rank] - (rank == low)
            if unseated > 0:
                piles += unseated
                is_spared = is_spared or rank in homes
        return piles - is_spared
