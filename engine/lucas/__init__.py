"""Lucas, a patience of the Forty Thieves family: its rules, deals and solver.

docs/python.md describes what is exported here.
"""

from lucas.checked import (
    Game,
    daily_deal,
    encode_position,
    is_stuck,
    is_won,
    legal_moves,
    play,
    play_fair,
    replay,
    solve,
)
from lucas.errors import FormatError, IllegalMoveError, LucasError
from lucas.rules.deals import deal
from lucas.rules.notation import decode_position
from lucas.rules.position import Position
from lucas.solver import Solution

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
