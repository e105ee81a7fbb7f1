"""Plans: the few steps of a line that its first move leads to, and the aim that they achieve."""

from collections.abc import Generator, Iterator
from itertools import chain
from typing import NamedTuple

from lucas.coach.aims import Aim, aim_of_draw, aims_of
from lucas.coach.traces import Trace, TracedMove
from lucas.playing.gestures import Carry
from lucas.rules.cards import Card
from lucas.rules.moves import DRAW, ENDS_OF, HOME, MOVE_BETWEEN, Line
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
    past the next draw is read, so a plan gives away no card of the stock.
    """
    if line[0] == DRAW:
        return Plan(aim_of_draw(position), ((DRAW,),)), line
    hops = Trace(position, line[:_HORIZON]).hops
    steps = list(_steps(hops))
    places, wanted = [_places(step) for step in steps], _wanted(hops)
    best: tuple[float, Aim, list[int]] | None = None
    for goal in range(len(steps)):
        needed = _prerequisites(goal, places)
        if needed[0] > 0 or len(needed) > MAX_STEPS:
            continue
        trace = Trace(position, _moves([move for index in needed for move in steps[index]]))
        for interest, aim in aims_of(trace, wanted):
            interest -= _PENALTY_PER_STEP * len(needed)
            is_goal = aim.place in (steps[goal][0].source, steps[goal][-1].source)
            if is_goal and (best is None or interest > best[0]):
                best = interest, aim, needed
        yield 0
    if best is None:
        return None, line
    _, aim, needed = best
    plan = Plan(aim, tuple(_moves(steps[index]) for index in needed))
    others = [move for index, step in enumerate(steps) if index not in needed for move in step]
    return plan, (*plan.moves, *_moves(others), *line[len(hops) :])


def rest_of_plan(position: Position, line: Line, aim: Aim, lengths: list[int]) -> Plan | None:
    """The rest of a plan in progress, whose steps have these lengths. None if its aim is gone."""
    trace = Trace(position, line[: sum(lengths)])
    if len(trace.hops) < sum(lengths):
        return None
    moves = iter(line)
    steps = tuple(tuple(next(moves) for _ in range(length)) for length in lengths)
    for _, still in aims_of(trace, _wanted(Trace(position, line[:_HORIZON]).hops)):
        if (still.kind, still.card) == (aim.kind, aim.card):
            return Plan(still, steps)
    return None


def steps_of(position: Position, line: Line) -> tuple[Line, ...]:
    """A line as far as its first draw, in steps."""
    steps = tuple(map(_moves, _steps(Trace(position, line).hops)))
    return (*steps, (DRAW,)) if DRAW in line else steps


def carry_of(position: Position, step: Line) -> Carry | None:
    """The cards that a step moves. None for a draw, and for a run that is already partly moved."""
    if len(step) == 1:
        return None if step[0] == DRAW else Carry(*ENDS_OF[step[0]])
    return _run_carried(Trace(position, step).hops)


def _steps(hops: list[TracedMove]) -> Iterator[list[TracedMove]]:
    """Groups moves into steps: all those that carry one run are one step."""
    while hops:
        first, length = hops[0], 1
        run = set(top_run(first.before, first.source))
        for end, move in enumerate(hops[:_HORIZON], 1):
            if len(run) < 2 or move.card not in run or move.target == HOME:
                break
            if end > 2 and move.spot == first.spot and _run_carried(hops[:end]):
                length = end
        yield hops[:length]
        hops = hops[length:]


def _run_carried(hops: list[TracedMove]) -> Carry | None:
    """The run that these moves carry, if they take several cards from one pile to one other."""
    sources = {move.spot: move.source for move in reversed(hops)}
    targets = {move.spot: move.target for move in hops}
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


def _places(step: list[TracedMove]) -> set[int | str]:
    """The places that a step touches. A suit's foundations count as one, named by the suit."""
    targets = (move.card[1] if move.target == HOME else move.target for move in step)
    return {*targets, *(move.source for move in step)}


def _wanted(hops: list[TracedMove]) -> set[Card]:
    return {card for move in hops for card in (move.card, move.onto) if card}


def _moves(hops: list[TracedMove]) -> Line:
    return tuple(MOVE_BETWEEN[move.source, move.target] for move in hops)
