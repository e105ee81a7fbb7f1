"""The fair player, who knows which cards are in the stock but not their order."""

from collections.abc import Generator
from time import perf_counter

from lucas.rules.legality import is_won, replay
from lucas.rules.moves import Line
from lucas.rules.position import Position
from lucas.solver.planning import plan_to_next_draw
from lucas.solver.solution import Solution, Verdict
from lucas.solver.weights import FAIR_WEIGHTS, Weights


def fair_plan(position: Position) -> Generator[int, None, Line]:
    """The moves up to the first that shows a new card; with no stock, a win or the best progress.

    It yields 0 after each slice of work, as the coach's other generators do.
    """
    planning = plan_to_next_draw(position._replace(stock=()))
    while True:
        try:
            next(planning)
        except StopIteration as planned:
            line: Line = planned.value.line
            return line
        yield 0


def play_fair(
    position: Position, seconds: float | None = None, *, weights: Weights = FAIR_WEIGHTS
) -> Solution:
    """Plays a whole game. The moves are what was played, whether or not they won."""
    start = perf_counter()
    moves: Line = ()
    positions = 0
    planning = plan_to_next_draw(position._replace(stock=()), weights)
    while seconds is None or perf_counter() - start < seconds:
        try:
            next(planning)
        except StopIteration as planned:
            line, searched = planned.value
            position, moves, positions = replay(position, line), moves + line, positions + searched
            if not line or is_won(position):
                break
            planning = plan_to_next_draw(position._replace(stock=()), weights)
    verdict: Verdict = "winnable" if is_won(position) else "unknown"
    return Solution(verdict, moves, positions, perf_counter() - start)
