"""Searches one simulated game for a position where the player missed something worth doing."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

from lucas.puzzles.goals import Goal, Kind
from lucas.puzzles.search import shortest_line
from lucas.rules.deals import deal
from lucas.rules.legality import play, replay
from lucas.rules.moves import DRAW, ENDS_OF, HOME, Line
from lucas.rules.position import Position
from lucas.tools.beginner import careless_line
from lucas.tools.journal import Entry
from lucas.tools.mine_puzzles.checks import (
    disorder,
    effort,
    good_line,
    greed_makes_par,
    is_won_from,
)

MIN_PAR, MAX_PAR = 3, 12

# What is rarely found is looked for more often. The two counts share no factor.
_KINDS: tuple[Kind, ...] = ("empty_piles", "home", "waste", "home", "waste")
_LENGTHS = (3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 11, 12, 14)

_CARELESSNESS = 10
_POSITIONS_TRIED = 24
_SEARCHES = 6
_PROOF_BUDGET = 1200
# More than this cannot be taken in at a glance.
_MAX_WASTE = 12
_MAX_EMPTY_PILES = 1
# In units of `disorder`: what the solution gains at once, what it gains on the player's own
# moves, and what it may give up against a careful player's.
_MIN_GAIN = 600
_MIN_LEAD = 600
_MAX_REGRET = 100


def find_candidate(number: int) -> Entry:
    """At most one puzzle for each deal. Deals take turns at the kinds of goal and the lengths."""
    random = Random(number)
    kind, length = _KINDS[number % len(_KINDS)], _LENGTHS[number % len(_LENGTHS)]
    game = careless_line(deal(number), number, _CARELESSNESS)
    positions = list(accumulate(game, play, initial=deal(number)))
    suitable = [at for at in range(len(game)) if _is_suitable(positions[at])]
    searches = 0
    for at in random.sample(suitable, min(len(suitable), _POSITIONS_TRIED)):
        position, played = positions[at], _until_draw(game[at:])
        plan, reached = good_line(position), list(accumulate(played, play, initial=position))
        best, own = disorder(replay(position, plan)), disorder(reached[-1 - (DRAW in played)])
        goals = [
            (abs(moves - length), goal)
            for moves, goal in _goals_along(position, plan[: 2 * MAX_PAR])
            if goal.kind == kind
            and max(MIN_PAR, length - 2) <= moves <= length * 3 // 2
            and not any(map(goal.is_reached, reached))
        ]
        if not goals or best > own - _MIN_LEAD:
            continue
        goal = min(goals)[1]
        if solution := _solution(position, goal, min(own - _MIN_LEAD, best + _MAX_REGRET)):
            tries = effort(position, goal, len(solution))
            return {
                "deal": number,
                "opening": game[:at],
                "goal": goal,
                "solution": solution,
                "played": played,
                "tries": tries,
            }
        if (searches := searches + 1) == _SEARCHES:
            break
    return {"deal": number}


def _until_draw(line: Line) -> Line:
    """The moves up to and including the first draw."""
    return line[: line.index(DRAW) + 1] if DRAW in line else line


def _is_suitable(position: Position) -> bool:
    spaces = position.tableau.count(())
    return bool(position.stock) and spaces <= _MAX_EMPTY_PILES and len(position.waste) <= _MAX_WASTE


def _goals_along(start: Position, line: Line) -> Iterator[tuple[int, Goal]]:
    """Each goal that the line reaches, and after how many moves."""
    position, most_spaces = start, start.tableau.count(())
    for moves, move in enumerate(line, 1):
        source, target = ENDS_OF[move]
        card, before = position.cards_at(source)[-1], position
        position = play(position, move)
        if target == HOME:
            goal = Goal("home", 0, card)
            yield moves, goal._replace(target=goal.count_in(position))
        if len(position.waste) < min(len(before.waste), len(start.waste) - 1):
            yield moves, Goal("waste", len(position.waste))
        if position.tableau.count(()) > most_spaces:
            most_spaces += 1
            yield moves, Goal("empty_piles", most_spaces)


def _solution(position: Position, goal: Goal, max_disorder: int) -> Line | None:
    """The shortest line, if it makes a puzzle. The cheap checks come first."""
    line = shortest_line(position, goal, MAX_PAR, _PROOF_BUDGET).line
    if line is None or len(line) < MIN_PAR or DRAW in line:
        return None
    after = replay(position, line)
    passes = (
        disorder(after) <= disorder(position) - _MIN_GAIN
        and not greed_makes_par(position, goal, len(line))
        and disorder(replay(after, good_line(after))) <= max_disorder
        and is_won_from(after)
    )
    return line if passes else None
