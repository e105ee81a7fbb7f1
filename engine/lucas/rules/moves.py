"""Moves. A move is its own notation: ``d`` turns the stock, and any other is ``FROM-TO``."""

from lucas.rules.variants import MOST_PILES

Move = str
Line = tuple[Move, ...]

# Places have the same numbers in every variant: the piles from 0, then the waste, then "any
# foundation". A variant with fewer piles leaves some numbers unused.
WASTE = MOST_PILES
HOME = WASTE + 1
PLACE_NAMES = (*(str(pile + 1) for pile in range(MOST_PILES)), "w", "f")

DRAW: Move = "d"

MOVE_BETWEEN: dict[tuple[int, int], Move] = {
    (source, target): f"{PLACE_NAMES[source]}-{PLACE_NAMES[target]}"
    for source in (*range(MOST_PILES), WASTE)
    for target in (*range(MOST_PILES), HOME)
}
ENDS_OF: dict[Move, tuple[int, int]] = {move: ends for ends, move in MOVE_BETWEEN.items()}
