"""What is known about the positions of one game, and the searches that find out more."""

from collections.abc import Generator

from lucas.coach.shapes import Lines, Shape, shape
from lucas.rules.legality import is_won
from lucas.rules.moves import Move
from lucas.rules.position import Position
from lucas.solver import Search, Verdict

# Budgets count positions and not seconds, so a slow phone gives the same answers, later.
FULL_BUDGET = 120_000


class Verdicts:
    def __init__(self) -> None:
        self.lines = Lines()
        # With no win in sight: the line to the most promising position that a search saw.
        self.tries = Lines()
        self._lost: set[Shape] = set()
        self._budget_spent: dict[Shape, int] = {}
        self._finished: list[Search] = []
        # The position and the budget of the last of those, if it was only interrupted.
        self._paused: tuple[Position, int] | None = None

    def of(self, position: Position) -> Verdict | None:
        """None until a search has had its full budget."""
        if position in self.lines or is_won(position):
            return "winnable"
        if shape(position) in self._lost:
            return "lost"
        return "unknown" if self._budget_spent.get(shape(position), 0) >= FULL_BUDGET else None

    def follow(self, before: Position, move: Move, after: Position) -> bool:
        """Carries what is known across a move, and says whether it kept to a winning line."""
        self.tries.follow(before, move, after)
        if shape(before) in self._lost:
            self._lost.add(shape(after))
        return self.lines.follow(before, move, after)

    def decide(
        self, position: Position, budget: int = FULL_BUDGET
    ) -> Generator[int, None, Verdict]:
        """Searches unless the answer is known, yielding the count of positions expanded.

        A search that was interrupted by the very same question goes on from where it was.
        """
        if verdict := self.of(position):
            return verdict
        if self._budget_spent.get(shape(position), 0) >= budget:
            return "unknown"
        if self._paused == (position, budget):
            search = self._finished.pop()
        else:
            while self.release():  # Two large searches must never be in memory at once.
                yield 0
            search = Search(position, max_positions=budget)
        self._paused = solution = None
        try:
            while (solution := search.step()) is None:
                yield search.positions
            if solution.verdict == "winnable":
                self.lines[position] = solution.moves
            else:
                self.tries[position] = search.best_line()
                self._budget_spent[shape(position)] = budget
            if solution.verdict == "lost":
                self._lost.add(shape(position))
            return solution.verdict
        finally:
            self._finished.append(search)
            self._paused = None if solution else (position, budget)

    @property
    def holds_searches(self) -> bool:
        return bool(self._finished)

    def release(self) -> bool:
        """Frees a little of a finished search, since all at once would block. False when done."""
        self._paused = None
        if self._finished and self._finished[-1].release():
            self._finished.pop()
        return bool(self._finished)

    def forget(self) -> None:
        for known in (self.lines, self.tries, self._lost, self._budget_spent):
            known.clear()
