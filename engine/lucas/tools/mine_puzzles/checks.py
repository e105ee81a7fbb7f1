"""What a puzzle has to pass: greed must miss par, and the goal must be worth reaching."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from random import Random
from statistics import median_low

from lucas.players.panels import PANELS
from lucas.players.rules_of_thumb import careless_moves
from lucas.players.short_sighted.player import Player, play_game
from lucas.players.short_sighted.table import table_of
from lucas.players.short_sighted.weights import CostWeights
from lucas.puzzles.bounds import Bound, bound_for
from lucas.puzzles.goals import Goal
from lucas.puzzles.layouts import Layout, key_of, layout_of, steps_from
from lucas.rules.legality import is_won, play, replay
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Line, Move
from lucas.rules.position import Position

_WEIGHTS = CostWeights()
_PLANNER = Player(_WEIGHTS, foresight=2, error=0)
_RULES_OF_THUMB_SEEDS = 3
_SOLVERS = 7
MOST_TRIES = 400


def disorder(position: Position) -> int:
    """The table's cost to a short-sighted player. A card out of sequence costs about 600."""
    empties = min(position.tableau.count(()), 3)
    worth = _WEIGHTS.first_empty + (empties - 1) * _WEIGHTS.later_empty if empties else 0
    return sum(stack.cost for stack in table_of(position, _WEIGHTS).stacks) - worth


def good_line(position: Position) -> Line:
    """What a careful player would do before the next draw."""
    return play_game(position._replace(stock=()), _PLANNER)


def is_won_from(position: Position) -> bool:
    """Whether one of two careful players, who cannot see the stock, goes on to win."""
    return any(is_won(replay(position, play_game(position, p))) for p in PANELS["hard"][:2])


def greed_makes_par(position: Position, goal: Goal, par: int) -> bool:
    """Whether rules of thumb reach the goal in time, or always taking the step that looks best."""
    lines = [careless_moves(position, seed, 0) for seed in range(_RULES_OF_THUMB_SEEDS)]
    lines += [
        _greedy_moves(position, bound, order)
        for bound in (bound_for(goal), _heedless)
        for order in (_leftmost, _rightmost, _waste_first)
    ]
    return any(_reaches(position, goal, islice(line, par)) for line in lines)


def effort(position: Position, goal: Goal, par: int) -> int:
    """How many moves a simulated solver tries, with Undo, before making par: the median of seven.

    It favours moves that seem to bring the goal nearer, and backs out once too few are left.
    """
    bound = bound_for(goal)

    @cache
    def options(layout: Layout) -> list[tuple[int, Layout]]:
        return [(bound(after), after) for move, after in steps_from(layout) if move != DRAW]

    def tries(random: Random) -> int:
        tried: dict[bytes, int] = {}
        stack, count = [(layout_of(position), par)], 0
        while stack and count < MOST_TRIES:
            layout, left = stack.pop()
            if tried.get(key := key_of(layout), -1) >= left:
                continue
            if bound(layout) == 0:
                break
            tried[key], count = left, count + 1
            open_to = [option for option in options(layout) if option[0] < left]
            open_to.sort(key=lambda option: -option[0] - 1.5 * random.random())
            stack += ((after, left - 1) for _, after in open_to)
        return count

    return median_low(tries(Random(seed)) for seed in range(_SOLVERS))


def _reaches(position: Position, goal: Goal, moves: Iterator[Move]) -> bool:
    for move in moves:
        position = play(position, move)
        if goal.is_reached(position):
            return True
    return False


def _greedy_moves(
    position: Position, bound: Bound, order: Callable[[int, Move], int]
) -> Iterator[Move]:
    """Nearest the goal; else home, else onto a card, else into a space; else by `order`."""
    layout = layout_of(position)
    seen = {key_of(layout)}
    while steps := [
        (bound(after), _reluctance(layout, move), order(index, move), move, after)
        for index, (move, after) in enumerate(steps_from(layout))
        if move != DRAW and key_of(after) not in seen
    ]:
        *_, move, layout = min(steps)
        seen.add(key_of(layout))
        yield move


def _reluctance(layout: Layout, move: Move) -> int:
    target = ENDS_OF[move][1]
    return 0 if target == HOME else 1 if layout[0][target] else 2


def _heedless(layout: Layout) -> int:
    return 0


def _leftmost(index: int, move: Move) -> int:
    return index


def _rightmost(index: int, move: Move) -> int:
    return -index


def _waste_first(index: int, move: Move) -> int:
    return -1 if ENDS_OF[move][0] == WASTE else index
