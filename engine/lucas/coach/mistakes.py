"""A game's mistakes at first sight: where a short line would have left a much better table."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from lucas.coach.themes import Theme, findings
from lucas.players.look_ahead import cost_of, ideas
from lucas.rules.cards import Card
from lucas.rules.legality import is_won, replay
from lucas.rules.moves import DRAW, Line
from lucas.rules.position import Position

# A gain in cost under this is a matter of taste. One card on a stranger costs about twice as much.
LEAST_GAIN = 300


class Mistake(NamedTuple):
    """Both lines start after `at` moves. Either may end with a draw, and has none before."""

    at: int
    played: Line
    better: Line
    theme: Theme
    card: Card
    # How much lower the table's cost is after the better line.
    gain: int


def stretches(moves: Line) -> Iterator[tuple[int, int]]:
    """The game cut after each draw, as the counts of moves made at each piece's two ends."""
    start = 0
    for made, move in enumerate(moves, 1):
        if move == DRAW or made == len(moves):
            yield start, made
            start = made


def find_mistakes(
    positions: Sequence[Position], moves: Line
) -> Generator[int, None, list[Mistake]]:
    """At most one for each stretch between draws, the greatest gain first."""
    found = []
    for start, end in stretches(moves):
        if mistake := (yield from mistake_in(positions[start], start, moves[start:end])):
            found.append(mistake)
    return sorted(found, key=lambda mistake: -mistake.gain)


def mistake_in(position: Position, at: int, played: Line) -> Generator[int, None, Mistake | None]:
    end = replay(position, (move for move in played if move != DRAW))
    if is_won(end):
        return None
    change = cost_of(end) - cost_of(position)
    for idea in (yield from ideas(position)):
        if change - idea.change < LEAST_GAIN:
            break
        better = (*idea.line, DRAW) if position.stock else idea.line
        for theme, card in findings(position, played, better):
            return Mistake(at, played, better, theme, card, change - idea.change)
    return None
