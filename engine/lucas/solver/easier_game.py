"""Proves a loss by trying every position of the easier game in ``flows.py``."""

from heapq import heappop, heappush

from lucas.solver.board import Board
from lucas.solver.flows import Flow, Flows
from lucas.solver.slices import Store

_SHARDS = 61
_NODE_BITS = 26
_NODE_MASK = (1 << _NODE_BITS) - 1
_FLOWS_IN_A_SLICE = 6
# The order cannot shorten a proof. It only finds out sooner that there will be none.
# These are the positions that a queue expands in its turn, and the last, where the stock is out.
_TURN = 4
_LAST_TURN = 50
_SPARE_GAIN = 600
_ANCHORED_GAIN = 300
# With this much room the easier game is as good as won, so the proof is given up.
_HOPELESSLY_SPARE = 9

_BYTES_FOR_A_FLOW = 150
_BYTES_FOR_ANCHORS = 200
_BYTES_FOR_AN_ANSWER = 90


class EasierGame:
    """Searches the easier game until it is exhausted, which proves a loss, or looks won."""

    def __init__(self, board: Board) -> None:
        self.expanded = 0
        self.exhausted = False
        self.is_open = True
        self._board = board
        self._game = Flows(board)
        self._queued: list[Flow] = []
        self._seen: list[set[Flow]] = [set() for _ in range(_SHARDS)]
        self._queues: list[list[int]] = [[] for _ in range(len(board.stock) + 1)]
        self._drawn, self._turn_ends = 0, _TURN
        self._queue(self._game.start, 0)

    @property
    def size(self) -> int:
        """The bytes taken in Pyodide."""
        anchors = self._game.anchors
        return (
            _BYTES_FOR_A_FLOW * sum(map(len, self._seen))
            + _BYTES_FOR_ANCHORS * len(anchors.stacks)
            + _BYTES_FOR_AN_ANSWER * (len(anchors) + sum(map(len, self._game.demands)))
        )

    def stores(self) -> list[Store]:
        anchors = self._game.anchors
        tables: list[Store] = [anchors, anchors.numbers, anchors.stacks, anchors.cost]
        return [*tables, *self._game.demands, self._queued, *self._queues, *self._seen]

    def grow(self, limit: int) -> None:
        """Expands a slice's worth of positions, or fewer if that makes ``limit`` in all."""
        queues, stop = self._queues, min(limit, self.expanded + _FLOWS_IN_A_SLICE)
        while self.is_open and self.expanded < stop:
            if self.expanded == len(self._queued):
                self.exhausted, self.is_open = True, False
                return
            while self.expanded == self._turn_ends or not queues[self._drawn]:
                self._drawn = (self._drawn + 1) % len(queues)
                turn = _LAST_TURN if self._drawn == len(queues) - 1 else _TURN
                self._turn_ends = self.expanded + turn
            self.expanded += 1
            self._expand(self._queued[~heappop(queues[self._drawn]) & _NODE_MASK])

    def _expand(self, flow: Flow) -> None:
        """Makes harmless moves while there are any, and queues every move from there."""
        # A win passes this way, since it ends with every pile spare.
        while (spare := self._game.spare_piles(flow)) < _HOPELESSLY_SPARE:
            choices = []
            for after, is_harmless in self._game.moves(flow, spare):
                if is_harmless:
                    break
                choices.append(after)
            else:
                for after in filter(self._is_new, choices):
                    self._queue(after, self._game.spare_piles(after))
                return
            if not self._is_new(flow := after):
                return
        self.is_open = False

    def _is_new(self, flow: Flow) -> bool:
        """Asking makes it old."""
        seen = self._seen[(flow[0] + flow[1]) % _SHARDS]
        count = len(seen)
        seen.add(flow)
        return len(seen) > count

    def _queue(self, flow: Flow, spare: int) -> None:
        anchors, waste, drawn, _ = flow
        cost = self._game.anchors.cost[anchors] + self._board.wastes.cost[waste]
        cost -= _SPARE_GAIN * spare + _ANCHORED_GAIN * len(self._game.anchors.stacks[anchors])
        heappush(self._queues[drawn], cost << _NODE_BITS | ~len(self._queued) & _NODE_MASK)
        self._queued.append(flow)
