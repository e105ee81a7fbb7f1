"""Pushes a search out of a rut, by charging for positions that are like many before them."""

from lucas.rules.moves import HOME, WASTE
from lucas.solver.board import DRAWN, Board, State
from lucas.solver.tables import MARKS

# Spreads the marks of one feature over different numbers of cards drawn.
_DRAW_STRIDE = 40503


class Staleness:
    """Counts visits in tables of a fixed size. A collision only reorders the search."""

    def __init__(self, board: Board) -> None:
        weights = board.weights
        self._buried_mark = board.piles.buried_mark.__getitem__
        self._waste_cost, self._wastes = round(weights.stale_waste), [0] * MARKS
        self._home_cost, self._homes = round(weights.stale_home), [0] * MARKS
        self._piles_cost, self._piles = round(weights.stale_piles), [0] * MARKS
        self._all_cost, self._alls = round(weights.stale_all), [0] * MARKS

    def visit(self, state: State, tableau: State) -> int:
        """Counts a visit, and returns what the earlier ones add to its cost."""
        offset = state[DRAWN] * _DRAW_STRIDE
        waste = (state[WASTE] + offset) % MARKS
        home = (state[HOME] + offset) % MARKS
        piles = sum(map(self._buried_mark, tableau), offset) % MARKS
        all_three = (31 * waste + 977 * home + piles) % MARKS
        cost = (
            self._waste_cost * self._wastes[waste].bit_length()
            + self._home_cost * self._homes[home].bit_length()
            + self._piles_cost * self._piles[piles].bit_length()
            + self._all_cost * self._alls[all_three].bit_length()
        )
        self._wastes[waste] += 1
        self._homes[home] += 1
        self._piles[piles] += 1
        self._alls[all_three] += 1
        return cost
