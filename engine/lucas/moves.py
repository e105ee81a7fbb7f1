"""Moves. A move is its own notation: ``d`` turns the stock, and any other is ``FROM-TO``."""

Move = str
Line = tuple[Move, ...]

# Places are numbered: the piles from 0, then the waste, then "any foundation".
PILE_COUNT = 13
PILES = range(PILE_COUNT)
WASTE = 13
HOME = 14
PLACE_NAMES = (*(str(pile + 1) for pile in PILES), "w", "f")

DRAW: Move = "d"

MOVE_BETWEEN: dict[tuple[int, int], Move] = {
    (source, target): f"{PLACE_NAMES[source]}-{PLACE_NAMES[target]}"
    for source in (*PILES, WASTE)
    for target in (*PILES, HOME)
}
ENDS_OF: dict[Move, tuple[int, int]] = {move: ends for ends, move in MOVE_BETWEEN.items()}
