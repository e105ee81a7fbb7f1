"""What a game did well, as counts of things that happened in it."""

from collections.abc import Generator, Sequence
from typing import Literal, NamedTuple

from lucas.coach.mistakes import Mistake, segments
from lucas.coach.traces import MAX_LOW_RANK
from lucas.rules.cards import RANK_OF
from lucas.rules.moves import DRAW, Line
from lucas.rules.position import Position

StrengthKind = Literal[
    # Of all draws, those before which the beam search found nothing much better.
    "sound_draws",
    # Of the Fours and lower that were dealt under other cards, those uncovered.
    "low_cards_dug",
    # Of the piles that were dealt, those cleared at some time.
    "piles_emptied",
]


class Strength(NamedTuple):
    kind: StrengthKind
    done: int
    out_of: int


def strengths(
    positions: Sequence[Position], moves: Line, mistakes: list[Mistake]
) -> Generator[int, None, list[Strength]]:
    """The game's strengths: the things that it did at least half of the time."""
    dealt = positions[0].tableau
    lowest = [len(pile) for pile in dealt]
    for start, end, _ in segments(positions, moves):
        for position in positions[start + 1 : end + 1]:
            lowest = list(map(min, lowest, map(len, position.tableau)))
        yield 0
    dug = [
        lowest[place] <= height + 1
        for place, pile in enumerate(dealt)
        for height, card in enumerate(pile[:-1])
        if RANK_OF[card] <= MAX_LOW_RANK
    ]
    cleared = [not left for pile, left in zip(dealt, lowest, strict=True) if pile]
    draws = moves.count(DRAW)
    counts = [
        Strength("sound_draws", draws - sum(DRAW in found.played for found in mistakes), draws),
        Strength("low_cards_dug", sum(dug), len(dug)),
        Strength("piles_emptied", sum(cleared), len(cleared)),
    ]
    return [count for count in counts if count.done and 2 * count.done >= count.out_of]
