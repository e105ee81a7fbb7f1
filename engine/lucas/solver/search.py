"""Solving a position, at once or a slice at a time."""

from collections.abc import Generator
from time import perf_counter

from lucas.rules.legality import is_won, replay
from lucas.rules.moves import Line
from lucas.rules.position import Position
from lucas.solver.board import Board
from lucas.solver.codes import encode_cards
from lucas.solver.easier_game import EasierGame
from lucas.solver.outlook import known_outlook
from lucas.solver.single_moves import Hop, hops_to
from lucas.solver.slices import Store, finish, free_some
from lucas.solver.solution import Solution, Verdict
from lucas.solver.tidying import line_of, tidy
from lucas.solver.tree import MOST_STATES, Tree
from lucas.solver.weights import OPENING_WEIGHTS, TAIL_WEIGHTS

# Memory is counted from the sizes that objects have in Pyodide, and not measured, so a search
# stops at the same position everywhere. 64-bit Python takes nearly twice as much.
PAGE_BYTES = 56_000_000
DESKTOP_BYTES = 1_000_000_000

OPENING_POSITIONS = 700
# The easier game's positions for each of the real one's. A deep waste makes a loss likelier.
_LEAST_EASIER_SHARE = 0.25
# With the Aces shuffled in, a fresh deal is too wide for a proof, so a win is sought harder.
_LEAST_SHARE_WITHOUT_ACES = 0.03
_EASIER_SHARE_FOR_A_WASTE_CARD = 0.1
_SLICES_BETWEEN_WEIGHINGS = 16
_MOVES_IN_A_SLICE = 120

# What ``solve`` keeps back: a share of its time for freeing, and a little for the last slice.
_FREEING_SHARE = 0.07
_LAST_SLICE_SECONDS = 0.003


class Search:
    """A search that the caller advances, and may drop at any time."""

    def __init__(
        self, position: Position, *, max_positions: int | None = None, max_bytes: int = PAGE_BYTES
    ) -> None:
        self.positions = 0
        self._position = position
        self._max_positions = MOST_STATES if max_positions is None else max_positions
        self._max_bytes = max_bytes
        self._tree: Tree | None = None
        self._stores: list[Store] = []
        self._winning_hops: list[Hop] | None = None
        self._work = self._decide()
        self._seconds = 0.0
        self._solution: Solution | None = None

    def step(self) -> Solution | None:
        """About a millisecond of work. Returns the solution once there is one."""
        if self._solution is None:
            start = perf_counter()
            try:
                next(self._work)
            except StopIteration as stop:
                verdict, moves = stop.value
                seconds = self._seconds + perf_counter() - start
                self._solution = Solution(verdict, moves, self.positions, seconds)
            self._seconds += perf_counter() - start
        return self._solution

    def stop(self) -> Solution:
        """Ends the search now. A win that was still being tidied is returned as it stands."""
        if self._solution is None:
            self._work.close()
            hops = self._winning_hops
            verdict: Verdict = "unknown" if hops is None else "winnable"
            moves = () if hops is None else finish(self._checked_line(hops))
            self._solution = Solution(verdict, moves, self.positions, self._seconds)
        return self._solution

    def best_line(self) -> Line:
        """The line to the most promising position seen. Empty once memory is being released."""
        if self._tree is None:
            return ()
        hops = finish(hops_to(self._tree, self._tree.best))
        finish(tidy(self._position, hops))
        return line_of(self._position, hops)

    def release(self) -> bool:
        """Stops, frees about a millisecond's worth of memory, and says whether all is freed."""
        self.stop()
        self._tree = None
        return free_some(self._stores)

    def _decide(self) -> Generator[None, None, tuple[Verdict, Line]]:
        position = self._position
        outlook = known_outlook(encode_cards(position.stock), position.variant.decks)
        tree = self._plant(Board(position, OPENING_WEIGHTS, outlook))
        limit = min(OPENING_POSITIONS, self._max_positions)
        while tree.is_open and self.positions < limit:
            yield
            tree.grow(limit)
            self.positions = len(tree.states)
        if tree.is_open and self.positions + 1 < self._max_positions:
            while not free_some(self._stores):
                self._tree = None
                yield
            tree = self._plant(Board(position, TAIL_WEIGHTS, outlook))
            if (yield from self._search_tail(tree)):
                return "lost", ()
        if tree.goal is None:
            return "lost" if tree.exhausted else "unknown", ()
        self._winning_hops = hops = yield from hops_to(tree, tree.goal)
        yield
        yield from tidy(position, hops)
        yield
        return "winnable", (yield from self._checked_line(hops))

    def _plant(self, board: Board) -> Tree:
        self._tree = tree = Tree(board)
        self._stores += board.stores() + tree.stores()
        self.positions += len(tree.states)
        return tree

    def _search_tail(self, tree: Tree) -> Generator[None, None, bool]:
        """Grows the tree and the easier game by turns, and says whether that game was lost."""
        easier = EasierGame(tree.board)
        self._stores += easier.stores()
        has_aces = self._position.variant.aces_start_home
        share = _LEAST_EASIER_SHARE if has_aces else _LEAST_SHARE_WITHOUT_ACES
        share += _EASIER_SHARE_FOR_A_WASTE_CARD * len(self._position.waste)
        earlier, slices = self.positions - len(tree.states), 0
        while tree.is_open and not easier.exhausted and self.positions < self._max_positions:
            yield
            left = self._max_positions - self.positions
            if easier.is_open and easier.expanded < share * len(tree.states):
                easier.grow(easier.expanded + left)
            else:
                tree.grow(len(tree.states) + left)
            self.positions = earlier + len(tree.states) + easier.expanded
            slices += 1
            if (
                slices % _SLICES_BETWEEN_WEIGHINGS == 0
                and tree.size + easier.size > self._max_bytes
            ):
                break
        return easier.exhausted

    def _checked_line(self, hops: list[Hop]) -> Generator[None, None, Line]:
        """The solver has its own model of the game, so the real rules get the last word."""
        position = self._position
        line = line_of(position, hops)
        for start in range(0, len(line), _MOVES_IN_A_SLICE):
            yield
            position = replay(position, line[start : start + _MOVES_IN_A_SLICE])
        if not is_won(position):
            raise AssertionError("the solver's line does not win")
        return line


def solve(
    position: Position, seconds: float | None = 5.0, *, max_positions: int | None = None
) -> Solution:
    """Decides a position within the time and the number of positions allowed."""
    start = perf_counter()
    allowed = None if seconds is None else seconds * (1 - _FREEING_SHARE) - _LAST_SLICE_SECONDS
    search = Search(position, max_positions=max_positions, max_bytes=DESKTOP_BYTES)
    while search.step() is None and (allowed is None or perf_counter() - start < allowed):
        pass
    solution = search.stop()
    while not search.release():
        pass
    return solution._replace(seconds=perf_counter() - start)
