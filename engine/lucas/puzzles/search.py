"""The shortest way to a goal, draws included: A* under the bounds of `bounds.py`."""

from typing import NamedTuple

from lucas.puzzles.bounds import bound_for
from lucas.puzzles.goals import Goal
from lucas.puzzles.layouts import Layout, key_of, layout_of, steps_from
from lucas.rules.moves import Line
from lucas.rules.position import Position


class Answer(NamedTuple):
    """A shortest line, or None. With None, `complete` says that none is short enough."""

    line: Line | None
    complete: bool


def shortest_line(position: Position, goal: Goal, longest: int, budget: int) -> Answer:
    """Looks for a line of at most `longest` moves, opening at most `budget` positions."""
    bound, start = bound_for(goal), layout_of(position)
    if (estimate := bound(start)) == 0:
        return Answer((), complete=True)
    fewest = {key_of(start): 0}
    # One stack for each least length that a line through the position could have.
    stacks: dict[int, list[tuple[Layout, Line]]] = {estimate: [(start, ())]}
    for length in range(estimate, longest + 1):
        stack = stacks.setdefault(length, [])
        while stack:
            layout, line = stack.pop()
            if fewest[key_of(layout)] < len(line):
                continue
            if (budget := budget - 1) < 0:
                return Answer(None, complete=False)
            made = len(line) + 1
            for move, after in steps_from(layout):
                key = key_of(after)
                if fewest.get(key, made + 1) <= made:
                    continue
                fewest[key] = made
                left = bound(after)
                if left == 0:
                    # Nothing with a bound of at least 1 is opened before `length` reaches `made`.
                    return Answer((*line, move), complete=True)
                if made + left <= longest:
                    stacks.setdefault(max(length, made + left), []).append((after, (*line, move)))
    return Answer(None, complete=True)
