"""Proves a loss by trying every state of the relaxation."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import chain

from lucas.slices import Store
from lucas.solver.tuned.relaxation import Relaxation, RelaxedState
from lucas.solver.tuned.state_space import StateSpace

_SHARDS = 61
_NODE_BITS = 26
_NODE_MASK = (1 << _NODE_BITS) - 1
_STATES_PER_SLICE = 6
# The order cannot shorten a proof. It only finds out sooner that there will be none.
# These are the states that a queue expands in each rotation: any queue, and the last.
_QUOTA = 4
_LAST_QUOTA = 50
_SPARE_GAIN = 600
_ANCHORED_GAIN = 300
# With this many spare piles the relaxation is as good as won, so the proof is given up.
_SPARE_PILES_TO_GIVE_UP = 9

_BYTES_PER_STATE = 150
_BYTES_PER_ANCHOR_SET = 200
_BYTES_PER_CACHE_ENTRY = 90


class RelaxedSearch:
    """Searches the relaxation until it is exhausted, which proves a loss, or looks won."""

    def __init__(self, space: StateSpace) -> None:
        self.expanded = 0
        self.exhausted = False
        self.is_open = True
        self._board = space
        self.relaxation = Relaxation(space)
        # A win leaves every pile spare, so this must not be more than there are piles.
        self._give_up_at = min(_SPARE_PILES_TO_GIVE_UP, space.pile_count)
        self._queued: list[RelaxedState] = []
        self._seen: list[set[RelaxedState]] = [set() for _ in range(_SHARDS)]
        self._queues: list[list[int]] = [[] for _ in range(len(space.stock) + 1)]
        self._drawn, self._quota_ends = 0, _QUOTA
        self._queue(self.relaxation.start, 0)

    @property
    def size(self) -> int:
        """The bytes taken in Pyodide."""
        anchors = self.relaxation.anchors
        return (
            _BYTES_PER_STATE * sum(map(len, self._seen))
            + _BYTES_PER_ANCHOR_SET * len(anchors.stacks)
            + _BYTES_PER_CACHE_ENTRY * (len(anchors) + sum(map(len, self.relaxation.bounds)))
        )

    def stores(self) -> list[Store]:
        anchors = self.relaxation.anchors
        tables: list[Store] = [anchors, anchors.numbers, anchors.stacks, anchors.cost]
        return [*tables, *self.relaxation.bounds, self._queued, *self._queues, *self._seen]

    def states(self) -> Iterator[RelaxedState]:
        """Every state seen so far."""
        return chain([self.relaxation.start], *self._seen)

    def grow(self, limit: int) -> None:
        """Expands a slice's worth of positions, or fewer if that makes ``limit`` in all."""
        queues, stop = self._queues, min(limit, self.expanded + _STATES_PER_SLICE)
        while self.is_open and self.expanded < stop:
            if self.expanded == len(self._queued):
                self.exhausted, self.is_open = True, False
                return
            while self.expanded == self._quota_ends or not queues[self._drawn]:
                self._drawn = (self._drawn + 1) % len(queues)
                quota = _LAST_QUOTA if self._drawn == len(queues) - 1 else _QUOTA
                self._quota_ends = self.expanded + quota
            self.expanded += 1
            self._expand(self._queued[~heappop(queues[self._drawn]) & _NODE_MASK])

    def _expand(self, state: RelaxedState) -> None:
        """Makes dominant moves while there are any, and queues every move from there."""
        while (spare := self.relaxation.spare_piles(state)) < self._give_up_at:
            choices = []
            for after, is_dominant in self.relaxation.moves(state, spare):
                if is_dominant:
                    break
                choices.append(after)
            else:
                for after in filter(self._visit, choices):
                    self._queue(after, self.relaxation.spare_piles(after))
                return
            if not self._visit(state := after):
                return
        self.is_open = False

    def _visit(self, state: RelaxedState) -> bool:
        """Records the state as seen, and returns whether it was new."""
        seen = self._seen[(state[0] + state[1]) % _SHARDS]
        count = len(seen)
        seen.add(state)
        return len(seen) > count

    def _queue(self, state: RelaxedState, spare: int) -> None:
        anchors, waste, drawn, _ = state
        cost = self.relaxation.anchors.cost[anchors] + self._board.wastes.cost[waste]
        cost -= _SPARE_GAIN * spare + _ANCHORED_GAIN * len(self.relaxation.anchors.stacks[anchors])
        heappush(self._queues[drawn], cost << _NODE_BITS | ~len(self._queued) & _NODE_MASK)
        self._queued.append(state)
