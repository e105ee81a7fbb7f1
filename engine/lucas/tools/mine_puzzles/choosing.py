"""Grades and tags the candidates, and chooses a varied set of them."""

from bisect import bisect
from collections import Counter

from lucas.coach.themes import findings
from lucas.puzzles.collection import Puzzle
from lucas.puzzles.goals import Goal
from lucas.tools.journal import Entry

# The simulated solver's tries at which medium, hard and expert begin.
GRADE_FLOORS = (12, 25, 60)
# An easy puzzle is short as well.
_MAX_PAR_OF_GRADE = (7, 10, 12, 12)


def tagged(puzzle: Puzzle) -> Puzzle:
    """The puzzle, with the report's themes for the moves that were played instead."""
    found = findings(puzzle.position(), puzzle.played, puzzle.solution)
    return puzzle._replace(themes=tuple(finding.theme for finding in found))


def choose(candidates: list[Entry], each_grade: int) -> list[Puzzle]:
    """Chooses so many puzzles of each grade, and interleaves the grades."""
    pools: list[list[Puzzle]] = [[] for _ in _MAX_PAR_OF_GRADE]
    for candidate in candidates:
        puzzle = Puzzle(
            candidate["deal"],
            tuple(candidate["opening"]),
            Goal(*candidate["goal"]),
            tuple(candidate["solution"]),
            tuple(candidate["played"]),
        )
        grade, par = bisect(GRADE_FLOORS, candidate["tries"]), len(puzzle.solution)
        # If the simulated solver never had to undo a move, it is too easy.
        if (
            candidate["tries"] > par <= _MAX_PAR_OF_GRADE[grade]
            and (puzzle := tagged(puzzle)).themes
        ):
            pools[grade].append(puzzle)
    chosen = [_varied(pool, each_grade) for pool in pools]
    return [puzzle for row in zip(*chosen, strict=True) for puzzle in row]


def _varied(pool: list[Puzzle], count: int) -> list[Puzzle]:
    """Picks in turn the puzzle whose goal, par and theme have been picked least so far."""
    if len(pool) < count:
        raise SystemExit(f"only {len(pool)} puzzles of one grade were found: try more deals")
    seen: Counter[object] = Counter()
    chosen = []
    for _ in range(count):
        best = min(pool, key=lambda p: (sum(seen[trait] for trait in _traits(p)), len(p.solution)))
        pool.remove(best)
        seen.update(_traits(best))
        chosen.append(best)
    return chosen


def _traits(puzzle: Puzzle) -> tuple[object, ...]:
    return puzzle.goal.kind, len(puzzle.solution), puzzle.themes[0]
