"""Solving a position, at once or a slice at a time."""

from collections.abc import Generator
from time import perf_counter

from lucas.moves import Line
from lucas.position import Position
from lucas.rules import is_won, replay
from lucas.solver.board import Board
from lucas.solver.codes import encode_cards
from lucas.solver.slices import finish
from lucas.solver.solution import Solution, Verdict
from lucas.solver.spelling import line_of, spell
from lucas.solver.tree import Tree
from lucas.solver.weights import SOLVER_WEIGHTS, Weights

PAGE_POSITIONS = 200_000
DESKTOP_POSITIONS = 3_000_000

_TRIES_IN_A_SLICE = 40


class Search:
    """A search that the caller advances, and may drop at any time."""

    def __init__(
        self,
        position: Position,
        *,
        max_positions: int | None = None,
        weights: Weights = SOLVER_WEIGHTS,
    ) -> None:
        self.positions = 0
        self._position = position
        self._limit = PAGE_POSITIONS if max_positions is None else max_positions
        self._weights = weights
        self._tree: Tree | None = None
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
                answer: tuple[Verdict, Line] = stop.value or ("unknown", ())
                verdict, moves = answer
                seconds = self._seconds + perf_counter() - start
                self._solution = Solution(verdict, moves, self.positions, seconds)
            self._seconds += perf_counter() - start
        return self._solution

    def best_line(self) -> Line:
        """The line to the most promising position seen."""
        tree = self._tree
        if tree is None:
            return ()
        best = tree.costs.index(min(tree.costs))
        return line_of(finish(spell(tree.board, tree.places.copy(), tree.path_to(best))))

    def release(self) -> bool:
        """Frees about a millisecond's worth of memory, and says whether that was the last."""
        self._work.close()
        self._tree = None
        return True

    def _decide(self) -> Generator[None, None, tuple[Verdict, Line]]:
        position = self._position
        board = Board(self._weights, encode_cards(position.stock), position.variant.decks)
        places = board.places_of(position.tableau, position.waste, position.foundations)
        self._tree = tree = Tree(board, places)
        tries, last = 0, len(position.stock)
        while tree.goal is None:
            if not any(tree.queues):
                return "lost", ()
            for drawn, queue in enumerate(tree.queues):
                stop = len(tree.states) + (32 if drawn == last else 16 if drawn == 0 else 4)
                while queue and tree.goal is None and len(tree.states) < stop:
                    if len(tree.states) >= self._limit:
                        return "unknown", ()
                    tree.advance(drawn)
                    self.positions = len(tree.states)
                    tries += 1
                    if tries % _TRIES_IN_A_SLICE == 0:
                        yield
        line = line_of((yield from spell(board, places.copy(), tree.path_to(tree.goal))))
        yield
        if not is_won(replay(position, line)):
            raise AssertionError("the solver's line does not win")
        return "winnable", line


def solve(
    position: Position, seconds: float | None = 5.0, *, max_positions: int | None = None
) -> Solution:
    """Decides a position within the time and the number of positions allowed."""
    start = perf_counter()
    limit = DESKTOP_POSITIONS if max_positions is None else max_positions
    search = Search(position, max_positions=limit)
    while (solution := search.step()) is None:
        if seconds is not None and perf_counter() - start >= seconds:
            return Solution("unknown", (), search.positions, perf_counter() - start)
    return solution
