"""A cache of verdicts and winning lines, and the solver searches that fill it."""

from collections.abc import Generator

from lucas.coach.line_cache import LineCache, canonical
from lucas.rules.legality import is_won
from lucas.rules.moves import Move
from lucas.rules.position import Position
from lucas.solver import Search, Verdict

# Budgets count positions and not seconds, so a slow phone gives the same answers, later.
FULL_BUDGET = 120_000


class Verdicts:
    def __init__(self, full_budget: int = FULL_BUDGET) -> None:
        self._full_budget = full_budget
        self.lines = LineCache()
        self._lost: set[Position] = set()
        self._budget_spent: dict[Position, int] = {}
        self._finished: list[Search] = []
        # The position and the budget of the last of those, if it was only interrupted.
        self._paused: tuple[Position, int] | None = None

    def of(self, position: Position) -> Verdict | None:
        """The known verdict. None until a search has decided it or has used the full budget."""
        if position in self.lines or is_won(position):
            return "winnable"
        if canonical(position) in self._lost:
            return "lost"
        return (
            "unknown"
            if self._budget_spent.get(canonical(position), 0) >= self._full_budget
            else None
        )

    def follow(self, before: Position, move: Move, after: Position) -> bool:
        """Carries what is known across a move. Returns whether the move kept to a winning line."""
        if canonical(before) in self._lost:
            self._lost.add(canonical(after))
        return self.lines.follow(before, move, after)

    def decide(
        self, position: Position, budget: int | None = None
    ) -> Generator[int, None, Verdict]:
        """Returns the verdict, searching if need be. Yields the count of positions expanded.

        An interrupted search resumes if the next call has the same position and budget.
        """
        budget = self._full_budget if budget is None else budget
        if verdict := self.of(position):
            return verdict
        if self._budget_spent.get(canonical(position), 0) >= budget:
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
                self._budget_spent[canonical(position)] = budget
            if solution.verdict == "lost":
                self._lost.add(canonical(position))
            return solution.verdict
        finally:
            self._finished.append(search)
            self._paused = None if solution else (position, budget)

    @property
    def holds_searches(self) -> bool:
        return bool(self._finished)

    def release(self) -> bool:
        """Frees part of a finished search, as all at once would block. True if any is left."""
        self._paused = None
        if self._finished and self._finished[-1].release():
            self._finished.pop()
        return bool(self._finished)

    def forget(self) -> None:
        for known in (self.lines, self._lost, self._budget_spent):
            known.clear()
