"""The checks that a puzzle must pass: greedy play misses par, and the goal is worth reaching."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from random import Random
from statistics import median_low

from lucas.players.panels import PANELS
from lucas.players.short_sighted.player import Player, play_game
from lucas.players.short_sighted.table import table_of
from lucas.players.short_sighted.weights import CostWeights
from lucas.puzzles.bounds import Bound, bound_for
from lucas.puzzles.goals import Goal
from lucas.puzzles.search import successors
from lucas.rules.legality import equivalence_key, is_won, play, replay
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Line, Move
from lucas.rules.position import Position
from lucas.tools.beginner import careless_moves

_WEIGHTS = CostWeights()
_PLANNER = Player(_WEIGHTS, foresight=2, error=0)
_RULES_OF_THUMB_SEEDS = 3
_SOLVERS = 7
MAX_TRIES = 400


def disorder(position: Position) -> int:
    """The table's cost to a short-sighted player. A card out of sequence costs about 600."""
    return table_of(position, _WEIGHTS).disorder()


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
        for bound in (bound_for(goal), _no_bound)
        for order in (_leftmost, _rightmost, _waste_first)
    ]
    return any(_reaches(position, goal, islice(line, par)) for line in lines)


def effort(start: Position, goal: Goal, par: int) -> int:
    """How many moves a simulated solver tries, with Undo, before making par: the median of seven.

    It favours moves that seem to bring the goal nearer, and backs out once too few are left.
    """
    bound = bound_for(goal)

    @cache
    def options(position: Position) -> list[tuple[int, Position]]:
        return [(bound(after), after) for move, after in successors(position) if move != DRAW]

    def tries(random: Random) -> int:
        tried: dict[object, int] = {}
        stack, count = [(start, par)], 0
        while stack and count < MAX_TRIES:
            position, left = stack.pop()
            if tried.get(key := equivalence_key(position), -1) >= left:
                continue
            if bound(position) == 0:
                break
            tried[key], count = left, count + 1
            open_to = [option for option in options(position) if option[0] < left]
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
    """Plays nearest to the goal; ties go home, then onto a card, then by `order`."""
    seen = {equivalence_key(position)}
    while steps := [
        (bound(after), _move_rank(position, move), order(index, move), move, after)
        for index, (move, after) in enumerate(successors(position))
        if move != DRAW and equivalence_key(after) not in seen
    ]:
        *_, move, position = min(steps)
        seen.add(equivalence_key(position))
        yield move


def _move_rank(position: Position, move: Move) -> int:
    target = ENDS_OF[move][1]
    return 0 if target == HOME else 1 if position.tableau[target] else 2


def _no_bound(position: Position) -> int:
    return 0


def _leftmost(index: int, move: Move) -> int:
    return index


def _rightmost(index: int, move: Move) -> int:
    return -index


def _waste_first(index: int, move: Move) -> int:
    return -1 if ENDS_OF[move][0] == WASTE else index
