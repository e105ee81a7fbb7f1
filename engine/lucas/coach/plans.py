"""Plans: the few steps of a line that lead to a gain."""

from collections.abc import Generator, Iterator
from itertools import chain
from typing import NamedTuple

from lucas.coach.aims import Aim, aim_of
from lucas.coach.gains import Gains, gains_between, gains_of
from lucas.coach.line_cache import end_of
from lucas.coach.repeats import without_repeats_around
from lucas.coach.traces import LineTrace, TracedMove
from lucas.playing import gestures
from lucas.playing.gestures import Carry
from lucas.rules.legality import refill_source, replay, runs_move_as_one
from lucas.rules.moves import DRAW, HOME, STOCK, WASTE, Line
from lucas.rules.position import Position
from lucas.rules.runs import top_run

# A plan is longer only if nothing shorter gains anything.
USUAL_STEPS = 6

# How many of a line's moves are read for a plan at first.
_HORIZON = 32
# On the scale of `Gains.worth`. A plan goes on only for more than putting one card in order.
_COST_OF_A_STEP = 4


class Plan(NamedTuple):
    """A step is one move, or all the moves that carry a run from one pile to another."""

    aim: Aim
    steps: tuple[Line, ...]
    gains: Gains

    @property
    def moves(self) -> Line:
        return tuple(chain(*self.steps))


def plan_of(position: Position, moves: Line) -> Plan:
    """The plan that consists of these moves. Only the last may show a new card."""
    trace = LineTrace(position, moves)
    gains = gains_between(position, replay(position, _moves(trace.moves)))
    return Plan(aim_of(trace, gains), steps_of(position, moves), gains)


def gather_plan(position: Position, line: Line) -> Generator[int, None, tuple[Line, Line]]:
    """Splits a line into the moves of its first plan and the rest. No plan if nothing is gained.

    A plan is a step with the earlier steps that it depends on. Steps that share no place can be
    made in either order, so the line ends where it did. Nothing is read past the first move that
    shows a new card, so a plan gives away no card of the stock.
    """
    while True:
        plan, rest = yield from _split(position, line)
        if not plan or (shorter := without_repeats_around(position, plan, rest)) is None:
            break
        line = shorter
    if _is_a_blind_refill(position, plan):
        return (DRAW,), plan + rest
    return plan, rest


def _is_a_blind_refill(position: Position, plan: Line) -> bool:
    """Whether the plan only brings in a card that a draw would show first, at no cost.

    The waste then refills the pile with the same card, and the player has seen it before choosing.
    """
    if not plan or not position.stock or gains_of(position, plan).pays:
        return False
    return end_of(position, (DRAW, *plan)) == replay(position, plan)


def _split(position: Position, line: Line) -> Generator[int, None, tuple[Line, Line]]:
    for horizon in (_HORIZON, len(line)):
        traced = LineTrace(position, line[:horizon]).moves
        steps = list(_steps(traced))
        if needed := (yield from _best_steps(position, steps)):
            others = (step for index, step in enumerate(steps) if index not in needed)
            plan = _moves([move for index in needed for move in steps[index]])
            return plan, (*_moves(list(chain(*others))), *line[len(traced) :])
        if len(traced) < horizon:
            break
    return (), line


def _best_steps(
    position: Position, steps: list[list[TracedMove]]
) -> Generator[int, None, list[int]]:
    """The indexes of the steps that make the best plan. A refill from the stock comes last."""
    refills = refill_source(position) is not None
    places = [_places(step, refills) for step in steps]
    plans: list[tuple[tuple[int, ...], list[int]]] = []
    for goal, step in enumerate(steps):
        needed = _prerequisites(goal, places)
        excess = max(0, len(needed) - USUAL_STEPS)
        if excess and plans:
            continue
        end = replay(position, (move.move for index in needed for move in steps[index]))
        gains, brings_card = gains_between(position, end), step[-1].refilled_from == STOCK
        if gains.pays or brings_card:
            score = gains.worth - _COST_OF_A_STEP * len(needed)
            # Of the plans that are worth making, those with the line's first step come first.
            rank = not brings_card, -excess, gains.worth > 0, needed[0] == 0, score, -goal
            plans.append((rank, needed))
        yield 0
    return max(plans)[1] if plans else []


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


def _moves(traced: list[TracedMove]) -> Line:
    return tuple(move.move for move in traced)
