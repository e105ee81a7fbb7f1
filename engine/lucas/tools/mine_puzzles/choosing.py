"""Grades and tags what was found, and chooses a varied set from it."""

from bisect import bisect
from collections import Counter
from itertools import islice

from lucas.coach.themes import findings
from lucas.puzzles.collection import Puzzle
from lucas.puzzles.goals import Goal
from lucas.puzzles.sources import simulated_moves, until_draw
from lucas.tools.journal import Entry

# The simulated solver's tries at which medium, hard and expert begin.
GRADE_FLOORS = (12, 25, 60)
# An easy puzzle is short as well.
_LONGEST_PAR_OF_GRADE = (7, 10, 12, 12)


def tagged(puzzle: Puzzle) -> Puzzle:
    """With the report's themes for what the simulated player did instead."""
    played = until_draw(islice(simulated_moves(puzzle.deal), puzzle.at, None))
    found = findings(puzzle.position(), played, puzzle.solution)
    return puzzle._replace(themes=tuple(finding.theme for finding in found))


def choose(finds: list[Entry], each_grade: int) -> list[Puzzle]:
    """So many of each grade, the grades taking turns."""
    pools: list[list[Puzzle]] = [[] for _ in _LONGEST_PAR_OF_GRADE]
    for find in finds:
        puzzle = Puzzle(find["deal"], find["at"], Goal(*find["goal"]), tuple(find["solution"]))
        grade, par = bisect(GRADE_FLOORS, find["tries"]), len(puzzle.solution)
        # A solver that never takes a move back has met no puzzle.
        if (
            find["tries"] > par <= _LONGEST_PAR_OF_GRADE[grade]
            and (puzzle := tagged(puzzle)).themes
        ):
            pools[grade].append(puzzle)
    chosen = [_varied(pool, each_grade) for pool in pools]
    return [puzzle for row in zip(*chosen, strict=True) for puzzle in row]


def _varied(pool: list[Puzzle], count: int) -> list[Puzzle]:
    """Each has the goal, par and theme seen least so far, so any stretch of them is varied."""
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
