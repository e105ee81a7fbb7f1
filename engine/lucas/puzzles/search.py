"""The shortest line to a goal, draws included: A* with the lower bounds of `bounds.py`."""

from collections.abc import Iterator
from typing import NamedTuple

from lucas.puzzles.bounds import bound_for
from lucas.puzzles.goals import Goal
from lucas.rules.legality import equivalence_key, legal_moves, play
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Line, Move
from lucas.rules.position import Position


class Answer(NamedTuple):
    """A shortest line, or None. With None, `complete` says that none is short enough."""

    line: Line | None
    complete: bool


def shortest_line(position: Position, goal: Goal, longest: int, budget: int) -> Answer:
    """Looks for a line of at most `longest` moves, expanding at most `budget` positions."""
    bound = bound_for(goal)
    if (estimate := bound(position)) == 0:
        return Answer((), complete=True)
    fewest = {equivalence_key(position): 0}
    # The open positions: a stack for each lower bound on the length of a line through them.
    stacks: dict[int, list[tuple[Position, Line]]] = {estimate: [(position, ())]}
    for length in range(estimate, longest + 1):
        stack = stacks.setdefault(length, [])
        while stack:
            position, line = stack.pop()
            if fewest[equivalence_key(position)] < len(line):
                continue
            if (budget := budget - 1) < 0:
                return Answer(None, complete=False)
            made = len(line) + 1
            for move, after in successors(position):
                key = equivalence_key(after)
                if fewest.get(key, made + 1) <= made:
                    continue
                fewest[key] = made
                left = bound(after)
                if left == 0:
                    # The parent's bound was at least 1, so `length` has reached `made`.
                    return Answer((*line, move), complete=True)
                if made + left <= longest:
                    stacks.setdefault(max(length, made + left), []).append((after, (*line, move)))
    return Answer(None, complete=True)


def successors(position: Position) -> Iterator[tuple[Move, Position]]:
    """Each legal move and its result, without those that differ only in which pile is empty."""
    tableau = position.tableau

    def order(move: Move) -> tuple[int, bool]:
        """By source, with a move to an empty pile last. It decides between equally short lines."""
        source, target = ENDS_OF.get(move, (HOME, HOME))
        return source, target != HOME and not tableau[target]

    for move in sorted(legal_moves(position), key=order):
        if move != DRAW:
            source, target = ENDS_OF[move]
            if target != HOME and not tableau[target]:
                is_alone = source != WASTE and len(tableau[source]) == 1
                if is_alone or target != tableau.index(()):
                    continue
        yield move, play(position, move)
