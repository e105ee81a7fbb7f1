"""Best-first search, with a queue for each number of cards drawn, visited in rotation."""

from heapq import heappop, heappush

from lucas.slices import Store
from lucas.solver.tuned.codes import DRAW_STEP, DRAWN_SLOT, STEP_BITS, Step
from lucas.solver.tuned.repetition import RepetitionPenalty
from lucas.solver.tuned.state_space import State, StateSpace

# A queue entry is one number: estimate, then parent (newest first), then step.
_NODE_BITS = 26
MAX_STATES = _LAST_NODE = (1 << _NODE_BITS) - 1
_STEP_MASK = (1 << STEP_BITS) - 1
_ESTIMATE_SHIFT = _NODE_BITS + STEP_BITS

# One large set would stall a slice each time it grew.
_SHARDS = 61
_STEPS_PER_SLICE = 24

_BYTES_PER_STATE = 170
_BYTES_PER_STEP = 30


class Tree:
    """The states reached so far. A step's state is only built when it leaves the queue.

    No step is ever dropped, so a tree that is exhausted without a goal proves a loss.
    """

    def __init__(self, space: StateSpace) -> None:
        weights, last = space.weights, len(space.stock)
        self.space = space
        self.states: list[State] = []
        self.goal: int | None = None
        self.exhausted = False
        self._queues: list[list[int]] = [[] for _ in range(last + 1)]
        size = space.cards_per_draw
        self._queue_after_draw = self._queues[size:] + self._queues[-1:] * size
        # For each state: the queue entry that led to it, and the cost of the moves so far.
        self._entries: list[int] = []
        self._spent: list[int] = []
        self._seen: list[set[State]] = [set() for _ in range(_SHARDS)]
        # The cards drawn, the cost and the node of the cheapest state that has drawn the most.
        self._best = -1, 0, 0
        penalises_repeats = weights.repeat_waste or weights.repeat_home or weights.repeat_piles
        self._repetition = RepetitionPenalty(space) if penalises_repeats else None
        quotas = [weights.quota_first, *[weights.quota] * last]
        quotas[last] = weights.quota_last
        self._quotas = [max(1, round(turn)) for turn in quotas]
        self._drawn, self._quota_ends = 0, 1 + self._quotas[0]
        slots = list(space.start)
        space.send_safe_cards_home(slots)
        root = space.sorted_state(slots)
        self._seen[hash(root) % _SHARDS].add(root)
        self._expand(root, 0, 0)

    @property
    def is_open(self) -> bool:
        return self.goal is None and not self.exhausted

    @property
    def best(self) -> int:
        """The goal, or else the cheapest node of those furthest through the stock."""
        return self._best[2] if self.goal is None else self.goal

    @property
    def size(self) -> int:
        """The bytes taken in Pyodide."""
        steps = sum(map(len, self._queues))
        return _BYTES_PER_STATE * len(self.states) + _BYTES_PER_STEP * steps + self.space.size

    def stores(self) -> list[Store]:
        # Emptied from the end, so the states go last and in the order they lie in memory.
        return [self.states, self._entries, self._spent, *self._queues, *self._seen]

    def grow(self, limit: int) -> None:
        """Tries a slice's worth of steps, or fewer if the tree reaches ``limit`` states."""
        space, states, shards = self.space, self.states, self._seen
        queue = self._queues[self._drawn]
        for _ in range(_STEPS_PER_SLICE):
            if self.goal is not None or len(states) >= limit:
                return
            if not queue or len(states) >= self._quota_ends:
                queue = self._next_queue()
                if not queue:
                    self.exhausted = True
                    return
            entry = heappop(queue)
            parent, step = _LAST_NODE - (entry >> STEP_BITS & _LAST_NODE), entry & _STEP_MASK
            state = space.successor(states[parent], step)
            seen = shards[hash(state) % _SHARDS]
            if state not in seen:
                seen.add(state)
                moves = space.move_count(states[parent], step)
                self._expand(state, entry, self._spent[parent] + space.move_cost * moves)

    def parent_of(self, node: int) -> int:
        return _LAST_NODE - (self._entries[node] >> STEP_BITS & _LAST_NODE)

    def path_to(self, node: int) -> list[tuple[State, Step]]:
        """Each state on the way from the root, with the step taken from it."""
        path = []
        while node:
            step, node = self._entries[node] & _STEP_MASK, self.parent_of(node)
            path.append((self.states[node], step))
        return path[::-1]

    def _next_queue(self) -> list[int]:
        """Rotates to the next queue that has entries. The result is empty only if all are."""
        queues, drawn = self._queues, self._drawn
        for _ in queues:
            drawn = (drawn + 1) % len(queues)
            if queues[drawn]:
                break
        self._drawn, self._quota_ends = drawn, len(self.states) + self._quotas[drawn]
        return queues[drawn]

    def _expand(self, state: State, entry: int, spent: int) -> None:
        space, node, drawn = self.space, len(self.states), state[DRAWN_SLOT]
        tableau = state[: space.pile_count]
        self.states.append(state)
        self._entries.append(entry)
        self._spent.append(spent)
        tops = bytes(map(space.piles.top.__getitem__, tableau))
        cost = space.cost(state, tableau, tops) + spent
        if drawn >= self._best[0] and (drawn > self._best[0] or cost < self._best[1]):
            self._best = drawn, cost, node
        if self._repetition:
            cost += self._repetition.visit(state, tableau)
        origin = (cost << _ESTIMATE_SHIFT) + (_LAST_NODE - node << STEP_BITS)
        queue = self._queues[drawn]
        for change, step in space.card_steps(state, tops):
            heappush(queue, origin + (change << _ESTIMATE_SHIFT) + step)
        if drawn < len(space.stock):
            change = space.draw_estimate(state, tops)
            heappush(
                self._queue_after_draw[drawn], origin + (change << _ESTIMATE_SHIFT) + DRAW_STEP
            )
        elif space.is_cleared(state):
            self.goal = node
