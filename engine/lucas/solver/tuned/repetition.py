"""Diversifies a search, by adding to the cost of states that resemble many earlier ones."""

from lucas.solver.tuned.codes import DRAWN_SLOT, HOME_SLOT, WASTE_SLOT
from lucas.solver.tuned.stacks import HASH_SIZE
from lucas.solver.tuned.state_space import State, StateSpace

# Spreads the hashes of one feature over different numbers of cards drawn.
_DRAW_STRIDE = 40503


class RepetitionPenalty:
    """Counts visits in hash tables of a fixed size. A collision only reorders the search."""

    def __init__(self, space: StateSpace) -> None:
        weights = space.weights
        self._buried_hash = space.piles.buried_hash.__getitem__
        self._waste_cost, self._wastes = round(weights.repeat_waste), [0] * HASH_SIZE
        self._home_cost, self._homes = round(weights.repeat_home), [0] * HASH_SIZE
        self._piles_cost, self._piles = round(weights.repeat_piles), [0] * HASH_SIZE
        self._all_cost, self._combined = round(weights.repeat_all), [0] * HASH_SIZE

    def visit(self, state: State, tableau: State) -> int:
        """Counts a visit, and returns what the earlier ones add to its cost."""
        offset = state[DRAWN_SLOT] * _DRAW_STRIDE
        waste = (state[WASTE_SLOT] + offset) % HASH_SIZE
        home = (state[HOME_SLOT] + offset) % HASH_SIZE
        piles = sum(map(self._buried_hash, tableau), offset) % HASH_SIZE
        all_three = (31 * waste + 977 * home + piles) % HASH_SIZE
        cost = (
            self._waste_cost * self._wastes[waste].bit_length()
            + self._home_cost * self._homes[home].bit_length()
            + self._piles_cost * self._piles[piles].bit_length()
            + self._all_cost * self._combined[all_three].bit_length()
        )
        self._wastes[waste] += 1
        self._homes[home] += 1
        self._piles[piles] += 1
        self._combined[all_three] += 1
        return cost
