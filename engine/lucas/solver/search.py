"""Solving a position, at once or a slice at a time."""

from collections.abc import Generator
from time import perf_counter

from lucas.rules.legality import is_won, replay
from lucas.rules.moves import Line
from lucas.rules.position import Position
from lucas.slices import run_to_end
from lucas.solver import tuned
from lucas.solver.plain import PlainSearch
from lucas.solver.solution import Solution, Verdict
from lucas.solver.strategy import Strategy
from lucas.solver.tuned.search import TunedSearch
from lucas.solver.tuned.tree import MAX_STATES

# Memory is counted from the sizes that objects have in Pyodide, and not measured, so a search
# stops at the same position everywhere. 64-bit Python takes nearly twice as much.
PAGE_BYTES = 56_000_000
DESKTOP_BYTES = 1_000_000_000

_MOVES_REPLAYED_PER_SLICE = 120

# The time that ``solve`` reserves: a share for freeing memory, and a little for the last slice.
FREEING_SHARE = 0.07
_LAST_SLICE_SECONDS = 0.003


class Search:
    """A search that the caller advances, and may drop at any time."""

    def __init__(
        self, position: Position, *, max_positions: int | None = None, max_bytes: int = PAGE_BYTES
    ) -> None:
        kind = TunedSearch if tuned.can_search(position) else PlainSearch
        limit = MAX_STATES if max_positions is None else max_positions
        self._strategy: Strategy = kind(position, limit, max_bytes)
        self._position = position
        self._work = self._decide()
        self._seconds = 0.0
        self._solution: Solution | None = None

    @property
    def positions(self) -> int:
        """The number of positions expanded so far."""
        return self._strategy.positions

    def step(self) -> Solution | None:
        """Does about a millisecond of work. Returns the solution once there is one."""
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
        """Ends the search now. A win that was still being shortened is returned as it stands."""
        if self._solution is None:
            self._work.close()
            line = self._strategy.winning_line()
            verdict: Verdict = "unknown" if line is None else "winnable"
            moves = () if line is None else run_to_end(self._verify(line))
            self._solution = Solution(verdict, moves, self.positions, self._seconds)
        return self._solution

    def release(self) -> bool:
        """Stops, frees about a millisecond's worth of memory, and returns whether all is freed."""
        self.stop()
        return self._strategy.release()

    def _decide(self) -> Generator[None, None, tuple[Verdict, Line]]:
        verdict = yield from self._strategy.run()
        line = self._strategy.winning_line()
        return verdict, () if line is None else (yield from self._verify(line))

    def _verify(self, line: Line) -> Generator[None, None, Line]:
        """Replays a winning line through the rules, since the tuned solver has its own model."""
        position = self._position
        for start in range(0, len(line), _MOVES_REPLAYED_PER_SLICE):
            yield
            position = replay(position, line[start : start + _MOVES_REPLAYED_PER_SLICE])
        if not is_won(position):
            raise AssertionError("the solver's line does not win")
        return line


def solve(
    position: Position, seconds: float | None = 5.0, *, max_positions: int | None = None
) -> Solution:
    """Decides a position within the time and the number of positions allowed."""
    start = perf_counter()
    allowed = None if seconds is None else seconds * (1 - FREEING_SHARE) - _LAST_SLICE_SECONDS
    search = Search(position, max_positions=max_positions, max_bytes=DESKTOP_BYTES)
    while search.step() is None and (allowed is None or perf_counter() - start < allowed):
        pass
    solution = search.stop()
    while not search.release():
        pass
    return solution._replace(seconds=perf_counter() - start)
