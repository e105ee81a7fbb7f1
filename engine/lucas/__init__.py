"""Lucas, a patience of the Forty Thieves family: its rules, deals and solver.

docs/python.md describes what is exported here.
"""

from lucas.daily import daily_deal
from lucas.errors import FormatError, IllegalMoveError, LucasError
from lucas.players.fair import play_fair
from lucas.playing.game import Game
from lucas.rules.deals import deal
from lucas.rules.legality import is_stuck, is_won, legal_moves, play, replay
from lucas.rules.notation import decode_position, encode_position
from lucas.rules.position import Position
from lucas.solver import Solution, solve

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
