"""Plans: the few steps of a line that its first move leads to, and the aim that they achieve."""

from collections.abc import Generator, Iterator
from itertools import chain
from typing import NamedTuple

from lucas.coach.aims import Aim, aim_of_draw, aims_of
from lucas.coach.traces import Hop, Trace
from lucas.playing.gestures import Carry
from lucas.rules.cards import Card
from lucas.rules.moves import DRAW, ENDS_OF, HOME, MOVE_BETWEEN, Line
from lucas.rules.position import Position
from lucas.rules.runs import run_length

MOST_STEPS = 6

# How many of a line's moves are read for a plan.
_HORIZON = 48
_WORTH_LOST_BY_A_STEP = 0.6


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
        needed = _needed_for(goal, places)
        if needed[0] > 0 or len(needed) > MOST_STEPS:
            continue
        trace = Trace(position, _moves([hop for index in needed for hop in steps[index]]))
        for worth, aim in aims_of(trace, wanted):
            worth -= _WORTH_LOST_BY_A_STEP * len(needed)
            is_goal = aim.place in (steps[goal][0].source, steps[goal][-1].source)
            if is_goal and (best is None or worth > best[0]):
                best = worth, aim, needed
        yield 0
    if best is None:
        return None, line
    _, aim, needed = best
    plan = Plan(aim, tuple(_moves(steps[index]) for index in needed))
    others = [hop for index, step in enumerate(steps) if index not in needed for hop in step]
    return plan, (*plan.moves, *_moves(others), *line[len(hops) :])


def rest_of_plan(position: Position, line: Line, aim: Aim, lengths: list[int]) -> Plan | None:
    """A plan that is under way, with steps of these lengths to go, if its aim still holds."""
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
    """None for a draw, and for a run that is already on its way."""
    if len(step) == 1:
        return None if step[0] == DRAW else Carry(*ENDS_OF[step[0]])
    return _run_carried(Trace(position, step).hops)


def _steps(hops: list[Hop]) -> Iterator[list[Hop]]:
    while hops:
        first, length = hops[0], 1
        pile = first.before.tableau[first.source] if first.source in first.before.piles else ()
        run = set(pile[len(pile) - run_length(pile) :])
        for end, hop in enumerate(hops[:_HORIZON], 1):
            if len(run) < 2 or hop.card not in run or hop.target == HOME:
                break
            if end > 2 and hop.spot == first.spot and _run_carried(hops[:end]):
                length = end
        yield hops[:length]
        hops = hops[length:]


def _run_carried(hops: list[Hop]) -> Carry | None:
    """If several cards move, and all of them from one pile to one other."""
    sources = {hop.spot: hop.source for hop in reversed(hops)}
    targets = {hop.spot: hop.target for hop in hops}
    ends = {(sources[spot], targets[spot]) for spot in sources}
    carry = Carry(*ends.pop(), len(sources))
    return carry if not ends and carry.cards > 1 and carry.source != carry.target else None


def _needed_for(goal: int, places: list[set[int | str]]) -> list[int]:
    """The steps that the goal waits on, in order, and then the goal."""
    needed, touched = [goal], set(places[goal])
    for index in reversed(range(goal)):
        if places[index] & touched:
            needed.append(index)
            touched |= places[index]
    return needed[::-1]


def _places(step: list[Hop]) -> set[int | str]:
    """The foundations of a suit count as one place, named by the suit."""
    targets = (hop.card[1] if hop.target == HOME else hop.target for hop in step)
    return {*targets, *(hop.source for hop in step)}


def _wanted(hops: list[Hop]) -> set[Card]:
    return {card for hop in hops for card in (hop.card, hop.onto) if card}


def _moves(hops: list[Hop]) -> Line:
    return tuple(MOVE_BETWEEN[hop.source, hop.target] for hop in hops)
