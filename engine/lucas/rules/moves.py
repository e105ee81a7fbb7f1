"""Moves. A move is a string in the notation: ``d``, ``FROM-TO``, or ``FROM-TOxCOUNT``."""

from lucas.rules.cards import KING

Move = str
Line = tuple[Move, ...]

# The most piles that a variant may have.
MAX_PILES = 16

# Places have the same numbers in every variant: the piles from 0, then the waste, then "any
# foundation". A variant with fewer piles leaves some numbers unused.
WASTE = MAX_PILES
HOME = WASTE + 1
# No move names the stock, but cards come from it.
STOCK = HOME + 1
PLACE_NAMES = (*(str(pile + 1) for pile in range(MAX_PILES)), "w", "f")

DRAW: Move = "d"

MOVE_BETWEEN: dict[tuple[int, int], Move] = {
    (source, target): f"{PLACE_NAMES[source]}-{PLACE_NAMES[target]}"
    for source in (*range(MAX_PILES), WASTE)
    for target in (*range(MAX_PILES), HOME)
}
_RUN_SUFFIXES = {count: f"x{count}" for count in range(2, KING + 1)}

# Each move's source and target.
ENDS_OF: dict[Move, tuple[int, int]] = {move: ends for ends, move in MOVE_BETWEEN.items()} | {
    move + suffix: ends
    for ends, move in MOVE_BETWEEN.items()
    if max(ends) < WASTE
    for suffix in _RUN_SUFFIXES.values()
}


def move_between(source: int, target: int, count: int = 1) -> Move:
    """The move that takes `count` cards from one place to another."""
    move = MOVE_BETWEEN[source, target]
    return move if count == 1 else move + _RUN_SUFFIXES[count]


def card_count(move: Move) -> int:
    """How many cards the move picks up: 4 for ``3-7x4``, and 1 for a move without a count."""
    return int(move.partition("x")[2]) if "x" in move else 1
