"""Lucas, a patience of the Forty Thieves family: its rules, deals and solver.

docs/python.md describes what is exported here.
"""

from lucas.daily import daily_deal
from lucas.deals import deal
from lucas.errors import FormatError, IllegalMoveError, LucasError
from lucas.game import Game
from lucas.notation import decode_position, encode_position
from lucas.position import Position
from lucas.rules import is_stuck, is_won, legal_moves, play, replay
from lucas.solver import Solution, solve
from lucas.solver.fair import play_fair

__all__ = [
    "FormatError",
    "Game",
    "IllegalMoveError",
    "LucasError",
    "Position",
    "Solution",
    "daily_deal",
    "deal",
    "decode_position",
    "encode_position",
    "is_stuck",
    "is_won",
    "legal_moves",
    "play",
    "play_fair",
    "replay",
    "solve",
]
