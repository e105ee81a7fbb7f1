"""A player who looks a few moves ahead before a draw: about as far as a person can be taught to.

It costs a table as the short-sighted players do, so tuning the solver leaves its advice alone.
"""

from collections.abc import Generator
from typing import NamedTuple

from lucas.players.short_sighted.stacks import EMPTY
from lucas.players.short_sighted.table import Option, Table, table_of
from lucas.players.short_sighted.taste import Taste
from lucas.rules.moves import WASTE, Line
from lucas.rules.position import Position

TASTE = Taste()
MOST_MOVES = 6
_WIDTH = 8
# Of two lines that gain about as much, the shorter is the one to show.
_COST_OF_A_MOVE = 25


class Idea(NamedTuple):
    """A line of table moves, and what it adds to the cost. Lower is better."""

    change: int
    line: Line
    table: Table


def table_cost(table: Table) -> int:
    """Lower is better. Only differences between tables of one variant mean anything."""
    taste, homes = table.taste, table.homes
    empties = table.stacks[:WASTE].count(EMPTY)
    worth = taste.first_empty * min(empties, 1) + taste.later_empty * min(max(empties - 1, 0), 2)
    lead = sum(homes[1::2])
    return sum(stack.cost for stack in table.stacks) - worth - taste.early_home * lead


def cost_of(position: Position) -> int:
    return table_cost(table_of(position, TASTE))


def is_tidy(table: Table) -> bool:
    """No one step would improve it."""
    return not table.safe_step() and all(step[0] >= 0 for step in table.steps())


def ideas(position: Position) -> Generator[int, None, list[Idea]]:
    """The lines that a beam search comes across, best first. The empty line is among them."""
    start = table_of(position, TASTE)
    cost, seen = table_cost(start), {start.key()}
    found = [Idea(0, (), start)]
    # By the number of single moves made: the steps that wait to be tried.
    waiting: list[list[tuple[int, int, Idea, Option]]] = [[] for _ in range(MOST_MOVES + 1)]
    _offer(found[0], waiting)
    for candidates in waiting[1:]:
        taken = 0
        for _, _, idea, (_, source, target, count) in sorted(candidates):
            table = idea.table.after(source, target, count)
            if (key := table.key()) not in seen:
                seen.add(key)
                line = (*idea.line, *idea.table.single_moves(source, target, count))
                found.append(Idea(table_cost(table) - cost, line, table))
                _offer(found[-1], waiting)
                if (taken := taken + 1) == _WIDTH:
                    break
        yield 0
    return sorted(found, key=lambda idea: idea.change + _COST_OF_A_MOVE * len(idea.line))


def _offer(idea: Idea, waiting: list[list[tuple[int, int, Idea, Option]]]) -> None:
    table, made = idea.table, len(idea.line)
    if made + 1 >= len(waiting):
        return
    steps = table.steps()
    if safe := table.safe_step():
        steps.append(safe)
    for step in steps:
        change, source, target, count = step
        moves = 1 if count == 1 else len(table.single_moves(source, target, count))
        if made + moves < len(waiting):
            queue = waiting[made + moves]
            queue.append((idea.change + change, len(queue), idea, step))
