"""The simulated games that the puzzles come from. A puzzle is a deal and a number of these moves.

Neither this nor the player it names may ever change: a test holds a digest of every puzzle.
"""

from collections.abc import Iterable, Iterator

from lucas.players.rules_of_thumb import careless_moves
from lucas.rules.deals import deal
from lucas.rules.moves import DRAW, Line, Move

_CARELESSNESS = 10


def simulated_moves(deal_number: int) -> Iterator[Move]:
    return careless_moves(deal(deal_number), deal_number, _CARELESSNESS)


def until_draw(moves: Iterable[Move]) -> Line:
    """The moves up to the first draw, and that draw."""
    line = []
    for move in moves:
        line.append(move)
        if move == DRAW:
            break
    return tuple(line)
