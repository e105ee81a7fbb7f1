"""Plans: the few steps of a line that its first move leads to, and the aim that they achieve."""

from collections.abc import Generator, Iterator
from itertools import chain
from typing import NamedTuple

from lucas.coach.aims import Aim, aim_of_draw, aims_of
from lucas.coach.traces import LineTrace, TracedMove
from lucas.playing import gestures
from lucas.playing.gestures import Carry
from lucas.rules.cards import Card
from lucas.rules.legality import refill_source, runs_move_as_one
from lucas.rules.moves import DRAW, HOME, WASTE, Line
from lucas.rules.position import Position
from lucas.rules.runs import top_run

MAX_STEPS = 6

# How many of a line's moves are read for a plan.
_HORIZON = 48
_PENALTY_PER_STEP = 0.6


class Plan(NamedTuple):
    """A step is one move, or all the moves that carry a run from one pile to another."""

    aim: Aim
    steps: tuple[Line, ...]

    @property
    def moves(self) -> Line:
        return tuple(chain(*self.steps))


def make_plan(position: Position, line: Line) -> Generator[int, None, tuple[Plan | None, Line]]:
    """The plan, and the line with the plan's steps brought to the front.

    Steps that share no place can be made in either order, so the line ends where it did. Nothing
    is read past the first move that shows a new card, so a plan gives away no card of the stock.
    """
    if line[0] == DRAW:
        return Plan(aim_of_draw(position), ((DRAW,),)), line
    traced = LineTrace(position, line[:_HORIZON]).moves
    steps = list(_steps(traced))
    refills = refill_source(position) is not None
    places, wanted = [_places(step, refills) for step in steps], _wanted(traced)
    best: tuple[float, Aim, list[int]] | None = None
    for goal in range(len(steps)):
        needed = _prerequisites(goal, places)
        if needed[0] > 0 or len(needed) > MAX_STEPS:
            continue
        trace = LineTrace(position, _moves([move for index in needed for move in steps[index]]))
        for interest, aim in aims_of(trace, wanted):
            interest -= _PENALTY_PER_STEP * len(needed)
            first, last = steps[goal][0], steps[goal][-1]
            is_goal = aim.place in (first.source, last.source, last.refilled_from)
            if is_goal and (best is None or interest > best[0]):
                best = interest, aim, needed
        yield 0
    if best is None:
        return None, line
    _, aim, needed = best
    plan = Plan(aim, tuple(_moves(steps[index]) for index in needed))
    others = [move for index, step in enumerate(steps) if index not in needed for move in step]
    return plan, (*plan.moves, *_moves(others), *line[len(traced) :])


def rest_of_plan(position: Position, line: Line, aim: Aim, lengths: list[int]) -> Plan | None:
    """The rest of a plan in progress, whose steps have these lengths. None if its aim is gone."""
    trace = LineTrace(position, line[: sum(lengths)])
    if len(trace.moves) < sum(lengths):
        return None
    moves = iter(line)
    steps = tuple(tuple(next(moves) for _ in range(length)) for length in lengths)
    for _, still in aims_of(trace, _wanted(LineTrace(position, line[:_HORIZON]).moves)):
        if (still.kind, still.card) == (aim.kind, aim.card):
            return Plan(still, steps)
    return None


def steps_of(position: Position, line: Line) -> tuple[Line, ...]:
    """A line as far as the first move that shows a new card, in steps."""
    trace = LineTrace(position, line)
    steps = tuple(map(_moves, _steps(trace.moves)))
    return (*steps, (DRAW,)) if trace.draws else steps


def carry_of(position: Position, step: Line) -> Carry | None:
    """The cards that a step moves. None for a draw, and for a run that is already partly moved."""
    if len(step) == 1:
        return None if step[0] == DRAW else gestures.carry_of(step[0])
    return _run_carried(LineTrace(position, step).moves)


def _steps(traced: list[TracedMove]) -> Iterator[list[TracedMove]]:
    """Groups moves into steps: all the single moves that carry one run are one step."""
    while traced:
        first, length = traced[0], 1
        run = set(() if runs_move_as_one(first.before) else top_run(first.before, first.source))
        for end, move in enumerate(traced[:_HORIZON], 1):
            if len(run) < 2 or move.card not in run or move.target == HOME:
                break
            if end > 2 and move.card_id == first.card_id and _run_carried(traced[:end]):
                length = end
        yield traced[:length]
        traced = traced[length:]


def _run_carried(traced: list[TracedMove]) -> Carry | None:
    """The run that these moves carry, if they take several cards from one pile to one other."""
    sources = {move.card_id: move.source for move in reversed(traced)}
    targets = {move.card_id: move.target for move in traced}
    ends = {(sources[card_id], targets[card_id]) for card_id in sources}
    carry = Carry(*ends.pop(), len(sources))
    return carry if not ends and carry.cards > 1 and carry.source != carry.target else None


def _prerequisites(goal: int, places: list[set[int | str]]) -> list[int]:
    """The indexes of the earlier steps that the goal step depends on, and then its own."""
    needed, touched = [goal], set(places[goal])
    for index in reversed(range(goal)):
        if places[index] & touched:
            needed.append(index)
            touched |= places[index]
    return needed[::-1]


def _places(step: list[TracedMove], refills: bool) -> set[int | str]:
    """The places that a step touches. A suit's foundations count as one, named by the suit.

    Where piles refill, what clearing one does depends on the waste, even on its being empty.
    """
    targets = (move.card[1] if move.target == HOME else move.target for move in step)
    supply = [WASTE] if refills and any(move.clears_pile for move in step) else []
    return {*targets, *(move.source for move in step), *supply}


def _wanted(traced: list[TracedMove]) -> set[Card]:
    return {card for move in traced for card in (move.card, move.onto) if card}


def _moves(traced: list[TracedMove]) -> Line:
    return tuple(move.move for move in traced)
