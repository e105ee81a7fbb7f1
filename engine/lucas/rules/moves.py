"""Moves. A move is a string in the notation: ``d`` is a draw, and any other is ``FROM-TO``."""

Move = str
Line = tuple[Move, ...]

# The most piles that a variant may have.
MAX_PILES = 16

# Places have the same numbers in every variant: the piles from 0, then the waste, then "any
# foundation". A variant with fewer piles leaves some numbers unused.
WASTE = MAX_PILES
HOME = WASTE + 1
PLACE_NAMES = (*(str(pile + 1) for pile in range(MAX_PILES)), "w", "f")

DRAW: Move = "d"

MOVE_BETWEEN: dict[tuple[int, int], Move] = {
    (source, target): f"{PLACE_NAMES[source]}-{PLACE_NAMES[target]}"
    for source in (*range(MAX_PILES), WASTE)
    for target in (*range(MAX_PILES), HOME)
}
# Each move's source and target.
ENDS_OF: dict[Move, tuple[int, int]] = {move: ends for ends, move in MOVE_BETWEEN.items()}
