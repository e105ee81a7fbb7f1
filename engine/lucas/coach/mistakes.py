"""Candidate mistakes: positions where a short line would have left a much cheaper table."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from lucas.coach.score_estimate import estimated_score
from lucas.coach.short_lines import ShortLine, cost_of, is_local_minimum, short_lines
from lucas.coach.themes import Theme, findings
from lucas.coach.traces import before_new_card
from lucas.players.fair import fair_plan
from lucas.rules.cards import Card
from lucas.rules.effects import shows_new_card
from lucas.rules.legality import is_won
from lucas.rules.moves import DRAW, Line
from lucas.rules.position import Position

# A gain in cost under this is too small to matter. A card out of sequence costs about twice this.
MIN_GAIN = 300
# Of a long segment between draws, only this many positions at each end are looked at.
_MAX_POSITIONS_AT_EACH_END = 15
# No position is blamed for what happened more than this many moves after it.
_MAX_LINE_LENGTH = 200


class Mistake(NamedTuple):
    """The line played and a better one, both from move `at`. Only a last move shows a card."""

    at: int
    played: Line
    better: Line
    theme: Theme
    card: Card
    # How much lower the table's cost is after the better line, and how much higher its score.
    gain: int
    swing: float


def segments(positions: Sequence[Position], moves: Line) -> Iterator[tuple[int, int, bool]]:
    """Cuts the game after each move that shows a new card.

    Yields the start and end index of each piece, and whether it ends with such a move.
    """
    start = 0
    for made, move in enumerate(moves, 1):
        shows_card = shows_new_card(positions[made - 1], move)
        if shows_card or made == len(moves):
            yield start, made, shows_card
            start = made


def find_mistakes(
    positions: Sequence[Position], moves: Line
) -> Generator[int, None, list[Mistake]]:
    """The worst mistake of each segment that has one, sorted by falling `swing`."""
    found = []
    for start, end, shows_card in segments(positions, moves):
        if shows_card and moves[end - 1] != DRAW:
            continue  # A refill buries nothing, so what was missed can still be played.
        if mistake := (yield from _worst_of_segment(positions, moves, start, end)):
            found.append(mistake)
    return sorted(found, key=lambda mistake: -mistake.swing)


def _worst_of_segment(
    positions: Sequence[Position], moves: Line, start: int, end: int
) -> Generator[int, None, Mistake | None]:
    drew = moves[end - 1] == DRAW
    reached = positions[end - drew]
    if is_won(reached):
        return None
    # A game that stops short of a draw is credited with the best that it could still do.
    still_to_gain = 0 if drew else (yield from short_lines(reached))[0].change
    cost, score = cost_of(reached) + still_to_gain, estimated_score(reached, still_to_gain)
    worst = None
    for at in range(max(start, end - _MAX_LINE_LENGTH), end):
        if start + _MAX_POSITIONS_AT_EACH_END <= at < end - _MAX_POSITIONS_AT_EACH_END:
            continue
        position, played = positions[at], moves[at:end]
        best = (yield from short_lines(position))[0]
        gain = cost - cost_of(position) - best.change
        better = _with_draw(position, best)
        # If the line starts with the move played, the next position finds the rest of it.
        if gain < max(MIN_GAIN, worst.gain if worst else 0) or better[:1] in ((), played[:1]):
            continue
        for theme, card in findings(position, played, better)[:1]:
            swing = estimated_score(before_new_card(position, best.line)) - score
            worst = Mistake(at, played, better, theme, card, gain, swing)
    if worst and drew:
        # Doing as well as the fair player is no mistake, whatever the beam search prefers.
        expert = before_new_card(positions[start], (yield from fair_plan(positions[start])))
        return worst if cost > cost_of(expert) else None
    return worst


def _with_draw(position: Position, best: ShortLine) -> Line:
    """The line, followed by a draw unless it ends in a refill or one step would still gain."""
    can_draw = position.stock and not best.table.awaits_refill()
    return (*best.line, DRAW) if can_draw and is_local_minimum(best.table) else best.line
