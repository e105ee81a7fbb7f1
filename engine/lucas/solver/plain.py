"""A best-first search that only asks the rules, for variants that the tuned solver does not fit.

There is a queue for each size of the stock, and the queues are visited in rotation. Its two
shortcuts come from the rules: a safe card goes home at once, and the order of the piles is ignored.
No other move is left out, so running out of positions proves a loss.
"""

from collections.abc import Generator
from heapq import heappop, heappush
from itertools import cycle
from typing import NamedTuple

from lucas.rules.cards import KING, RANK_OF, Pile
from lucas.rules.legality import (
    builds_on,
    distinct_moves,
    equivalence_key,
    is_won,
    play,
    safe_home_move,
)
from lucas.rules.moves import DRAW, Line, Move
from lucas.rules.position import Position
from lucas.slices import Store, free_some
from lucas.solver.solution import Verdict

# The terms of a position's cost. A break is a card that lies on one that it does not build on.
_CARD_HOME = -20
_EMPTY_PILE = -40
_BREAK = 10
_BURIED_PER_RANK_BELOW_KING = 2
_WASTE_CARD = 40
_MOVE = 3

# The positions that the queue for an empty stock expands in each rotation. The others expand one.
_LAST_QUOTA = 30
# An estimate for Pyodide: a node, its position, its key and its queue entry.
_BYTES_PER_NODE = 450


class _Node(NamedTuple):
    position: Position
    # An index, because Pyodide cannot free a long chain of references.
    parent: int
    move: Move
    depth: int


class PlainSearch:
    """The `Strategy` that works for every variant."""

    def __init__(self, position: Position, max_positions: int, max_bytes: int) -> None:
        self.positions = 0
        self._max_positions = max_positions
        self._max_nodes = max_bytes // _BYTES_PER_NODE
        self._nodes: list[_Node] = []
        self._seen: set[object] = set()
        self._pile_costs: dict[Pile, int] = {(): _EMPTY_PILE}
        # Entries are a cost and a negated index, so that ties go to the newest node.
        self._queues: list[list[tuple[int, int]]] = [[] for _ in range(len(position.stock) + 1)]
        self._stores: list[Store] = [self._nodes, self._seen, self._pile_costs, *self._queues]
        # The stock's size, the cost and the index of the most promising node.
        self._best = len(position.stock) + 1, 0, 0
        self._win: Line | None = None
        self._is_released = False
        self._add(_Node(position, 0, DRAW, 0))

    def run(self) -> Generator[None, None, Verdict]:
        rotation = cycle([*self._queues[:0:-1], *[self._queues[0]] * _LAST_QUOTA])
        while self._win is None:
            if self.positions == len(self._nodes):
                return "lost"
            if self.positions >= self._max_positions or len(self._nodes) > self._max_nodes:
                return "unknown"
            yield
            self._expand(-heappop(next(filter(None, rotation)))[1])
        return "winnable"

    def winning_line(self) -> Line | None:
        return self._win

    def best_line(self) -> Line:
        return () if self._is_released else self._win or self._line_to(self._best[2])

    def release(self) -> bool:
        self._is_released = True
        return free_some(self._stores)

    def _expand(self, index: int) -> None:
        self.positions += 1
        position, _, _, depth = self._nodes[index]
        safe = safe_home_move(position)
        for move in [safe] if safe else distinct_moves(position):
            self._add(_Node(play(position, move), index, move, depth + 1))

    def _add(self, node: _Node) -> None:
        """Queues the node, unless an equivalent position has been seen."""
        position, index = node.position, len(self._nodes)
        if (key := equivalence_key(position)) in self._seen:
            return
        self._seen.add(key)
        self._nodes.append(node)
        cost = self._cost(position) + _MOVE * node.depth
        heappush(self._queues[len(position.stock)], (cost, -index))
        self._best = min(self._best, (len(position.stock), cost, index))
        if is_won(position):
            self._win = self._line_to(index)

    def _cost(self, position: Position) -> int:
        """The heuristic. Lower is more promising."""
        return (
            _CARD_HOME * sum(map(len, position.foundations))
            + sum(map(self._pile_cost, position.tableau))
            + _WASTE_CARD * len(position.waste)
        )

    def _pile_cost(self, pile: Pile) -> int:
        """Each break costs more, the more cards it buries and the lower they are."""
        if pile not in self._pile_costs:
            self._pile_costs[pile] = sum(
                _BREAK + _BURIED_PER_RANK_BELOW_KING * sum(KING - RANK_OF[c] for c in pile[:height])
                for height in range(1, len(pile))
                if not builds_on(pile[height], pile[height - 1])
            )
        return self._pile_costs[pile]

    def _line_to(self, index: int) -> Line:
        line = []
        while index:
            _, index, move, _ = self._nodes[index]
            line.append(move)
        return tuple(reversed(line))
