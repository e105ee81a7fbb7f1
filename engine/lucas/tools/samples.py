"""Positions for fitting and measuring the solver, each made from a deal number."""

from lucas.rules.deals import deal, splitmix64, uniform_below
from lucas.rules.legality import replay
from lucas.rules.moves import DRAW
from lucas.rules.position import Position
from lucas.tools.beginner import careless_line

_MIN_DRAWS = 20


def mid_game(number: int) -> Position:
    """A careless game of the deal, stopped just after one of its later draws."""
    start = deal(number)
    line = careless_line(start, number)
    draws = [index for index, move in enumerate(line) if move == DRAW][_MIN_DRAWS - 1 :]
    return replay(start, line[: draws[uniform_below(len(draws), splitmix64(~number))] + 1])


def buried_deal(number: int) -> Position:
    """A deal after many draws and no other move: as hard as a bad mid-game, and quicker to make."""
    return replay(deal(number), [DRAW] * (_MIN_DRAWS + number % 11))
