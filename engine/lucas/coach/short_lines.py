"""A beam search for short lines that improve a position, about as far as a person can look ahead.

It uses the short-sighted player's costs, so tuning the solver does not change the report.
"""

from collections.abc import Generator
from typing import NamedTuple

from lucas.coach.traces import before_new_card
from lucas.players.short_sighted.stacks import CODE_OF, EMPTY, pile_cost
from lucas.players.short_sighted.table import Step, Table, table_of
from lucas.players.short_sighted.weights import CostWeights
from lucas.rules.moves import Line
from lucas.rules.position import Position

WEIGHTS = CostWeights()
MAX_MOVES = 6
_BEAM_WIDTH = 8
# Of two lines that gain about as much, the shorter is the one to show.
_COST_OF_A_MOVE = 25


class ShortLine(NamedTuple):
    """A line without a draw, what it adds to the cost, and the table that it leads to.

    Only its last move can make the stock refill a pile.
    """

    change: int
    line: Line
    table: Table


def table_cost(table: Table) -> int:
    """The cost of a table. Lower is better; compare only tables of one variant."""
    return table.disorder() - table.weights.early_home * sum(table.other_tops)


def cost_of(position: Position) -> int:
    return table_cost(table_of(position, WEIGHTS))


def cost_after(position: Position, line: Line) -> int:
    """The cost after a line with no draw before its last move.

    Each refill from the stock counts as the empty pile that it filled, so lines can be compared
    whichever cards they turned up, and whether they did so first or last.
    """
    reached = before_new_card(position, line)
    shown = position.stock[: len(position.stock) - len(reached.stock)]
    refills = (pile_cost(WEIGHTS, EMPTY, CODE_OF[card]) + WEIGHTS.first_empty for card in shown)
    return cost_of(reached) - sum(refills)


def is_local_minimum(table: Table) -> bool:
    """Whether no single step would lower the cost."""
    return not table.safe_step() and all(step[0] >= 0 for step in table.steps())


def short_lines(position: Position) -> Generator[int, None, list[ShortLine]]:
    """The lines that a beam search comes across, best first. The empty line is among them."""
    start = table_of(position, WEIGHTS)
    cost, seen = table_cost(start), {start.key()}
    found = [ShortLine(0, (), start)]
    # By the number of single moves made: the steps that wait to be tried.
    waiting: list[list[tuple[int, int, ShortLine, Step]]] = [[] for _ in range(MAX_MOVES + 1)]
    _queue_steps(found[0], waiting)
    for candidates in waiting[1:]:
        taken = 0
        for _, _, parent, (_, source, target, count) in sorted(candidates):
            table = parent.table.after(source, target, count)
            if (key := table.key()) not in seen:
                seen.add(key)
                line = (*parent.line, *parent.table.single_moves(source, target, count))
                found.append(ShortLine(table_cost(table) - cost, line, table))
                _queue_steps(found[-1], waiting)
                if (taken := taken + 1) == _BEAM_WIDTH:
                    break
        yield 0
    return sorted(found, key=lambda parent: parent.change + _COST_OF_A_MOVE * len(parent.line))


def _queue_steps(parent: ShortLine, waiting: list[list[tuple[int, int, ShortLine, Step]]]) -> None:
    table, made = parent.table, len(parent.line)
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
            queue.append((parent.change + change, len(queue), parent, step))
