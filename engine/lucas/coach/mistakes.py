"""A game's mistakes at first sight: where a short line would have left a much better table."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from lucas.coach.hints import fair_plan
from lucas.coach.standing import standing
from lucas.coach.themes import Theme, findings
from lucas.players.look_ahead import Idea, cost_of, ideas, is_tidy
from lucas.rules.cards import Card
from lucas.rules.legality import is_won, replay
from lucas.rules.moves import DRAW, Line
from lucas.rules.position import Position

# A gain in cost under this is a matter of taste. One card on a stranger costs about twice as much.
LEAST_GAIN = 300
# Of a long stretch between draws, only this many positions at each end are looked at.
_MOST_AT_AN_END = 15
# No position is blamed for what happened more than this many moves after it.
_LONGEST_LINE = 200


class Mistake(NamedTuple):
    """Both lines start after `at` moves. Either may end with a draw, and has none before."""

    at: int
    played: Line
    better: Line
    theme: Theme
    card: Card
    # How much lower the table's cost is after the better line, and how much higher its standing.
    gain: int
    swing: float


def stretches(moves: Line) -> Iterator[tuple[int, int]]:
    """The game cut after each draw, as the counts of moves made at each piece's two ends."""
    start = 0
    for made, move in enumerate(moves, 1):
        if move == DRAW or made == len(moves):
            yield start, made
            start = made


def before_draw(position: Position, line: Line) -> Position:
    return replay(position, (move for move in line if move != DRAW))


def find_mistakes(
    positions: Sequence[Position], moves: Line
) -> Generator[int, None, list[Mistake]]:
    """At most one for each stretch between draws, the greatest swing first."""
    found = []
    for start, end in stretches(moves):
        if mistake := (yield from _worst_of_stretch(positions, moves, start, end)):
            found.append(mistake)
    return sorted(found, key=lambda mistake: -mistake.swing)


def _worst_of_stretch(
    positions: Sequence[Position], moves: Line, start: int, end: int
) -> Generator[int, None, Mistake | None]:
    drew = moves[end - 1] == DRAW
    reached = positions[end - drew]
    if is_won(reached):
        return None
    # A game that stops short of a draw is credited with the best that it could still do.
    to_come = 0 if drew else (yield from ideas(reached))[0].change
    cost, stood = cost_of(reached) + to_come, standing(reached, to_come)
    worst = None
    for at in range(max(start, end - _LONGEST_LINE), end):
        if start + _MOST_AT_AN_END <= at < end - _MOST_AT_AN_END:
            continue
        position, played = positions[at], moves[at:end]
        idea = (yield from ideas(position))[0]
        gain = cost - cost_of(position) - idea.change
        better = _with_ending(position, idea)
        # A line that opens as the game did is found again, and further, from the next position.
        if gain < max(LEAST_GAIN, worst.gain if worst else 0) or better[:1] in ((), played[:1]):
            continue
        for theme, card in findings(position, played, better)[:1]:
            swing = standing(replay(position, idea.line)) - stood
            worst = Mistake(at, played, better, theme, card, gain, swing)
    if worst and drew:
        # Doing as well as the fair player is no mistake, whatever this simpler player prefers.
        expert = before_draw(positions[start], (yield from fair_plan(positions[start])))
        return worst if cost > cost_of(expert) else None
    return worst


def _with_ending(position: Position, idea: Idea) -> Line:
    """It ends with a draw, unless there is plainly more to do first."""
    return (*idea.line, DRAW) if position.stock and is_tidy(idea.table) else idea.line
