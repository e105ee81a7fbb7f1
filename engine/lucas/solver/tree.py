"""Best-first search, with a queue for each number of cards drawn."""

from heapq import heappop, heappush

from lucas.solver.board import DRAWN, Board, State, is_cleared, state_of
from lucas.solver.codes import DRAW_STEP, STEP_BITS, Step

# A queue entry is one number: estimate, then parent (newest first), then step.
_NODE_BITS = 26
_LAST_NODE = (1 << _NODE_BITS) - 1
_STEP_MASK = (1 << STEP_BITS) - 1
_ESTIMATE_SHIFT = _NODE_BITS + STEP_BITS

# One large set would stall a slice each time it grew.
_SHARDS = 31
_FREED_AT_ONCE = 4000


class Tree:
    """The states reached so far. A step's state is only made when its turn comes."""

    def __init__(self, board: Board, places: list[int]) -> None:
        self.board = board
        self.places = places
        self.states: list[State] = []
        self.costs: list[int] = []
        self.goal: int | None = None
        self.queues: list[list[int]] = [[] for _ in range(len(board.stock) + 1)]
        self._entries: list[int] = []
        self._spent: list[int] = []
        self._seen: list[set[State]] = [set() for _ in range(_SHARDS)]
        settled = places.copy()
        board.settle(settled)
        root = state_of(settled)
        self._seen[hash(root) % _SHARDS].add(root)
        self._expand(root, 0, 0)

    def advance(self, drawn: int) -> None:
        """Tries the best step in a queue, and expands its state if that is new."""
        entry = heappop(self.queues[drawn])
        parent, step = _LAST_NODE - (entry >> STEP_BITS & _LAST_NODE), entry & _STEP_MASK
        board, before = self.board, self.states[parent]
        state = board.after(before, step)
        seen = self._seen[hash(state) % _SHARDS]
        if state not in seen:
            seen.add(state)
            spent = self._spent[parent] + board.move_cost * board.moves_in(before, step)
            self._expand(state, entry, spent)

    def _expand(self, state: State, entry: int, spent: int) -> None:
        board, node, drawn = self.board, len(self.states), state[DRAWN]
        cost = board.cost(state) + spent
        self.states.append(state)
        self.costs.append(cost)
        self._entries.append(entry)
        self._spent.append(spent)
        origin = (cost << _ESTIMATE_SHIFT) + (_LAST_NODE - node << STEP_BITS)
        queue = self.queues[drawn]
        for change, step in board.table_steps(state):
            heappush(queue, origin + (change << _ESTIMATE_SHIFT) + step)
        if drawn < len(board.stock):
            change = board.draw_estimate(state)
            heappush(self.queues[drawn + 1], origin + (change << _ESTIMATE_SHIFT) + DRAW_STEP)
        elif is_cleared(state):
            self.goal = node

    def path_to(self, node: int) -> list[tuple[State, Step]]:
        """Each state on the way from the root, with the step taken from it."""
        path = []
        while node:
            entry = self._entries[node]
            node = _LAST_NODE - (entry >> STEP_BITS & _LAST_NODE)
            path.append((self.states[node], entry & _STEP_MASK))
        return path[::-1]

    def release(self) -> bool:
        """Frees a little, and says whether that was the last."""
        if self._seen:
            self._seen.pop()
            return False
        tables = (self.board.piles, self.board.wastes, self.board.homes)
        stores = [*self.queues, self.states, self.costs, self._entries, self._spent, *tables]
        stores += [store for table in tables for store in vars(table).values()]
        allowance = _FREED_AT_ONCE
        for store in stores:
            allowance -= _shrink(store, allowance)
        return allowance > 0


def _shrink(store: object, most: int) -> int:
    """Drops items from the end of a list or a dict, and returns how many."""
    if not isinstance(store, list | dict):
        return 0
    count = min(len(store), most)
    if isinstance(store, list):
        del store[len(store) - count :]
    else:
        for _ in range(count):
            store.popitem()
    return count
