"""Lucas, a patience of the Forty Thieves family: its rules, deals and solver.

docs/python.md describes what is exported here.
"""

from typing import TYPE_CHECKING

from lucas.errors import FormatError, IllegalMoveError, LucasError
from lucas.rules.deals import deal
from lucas.rules.notation import decode_position
from lucas.rules.position import Position

if TYPE_CHECKING:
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


def __getattr__(name: str) -> object:
    """Imports the rest on first use. It brings in the solver, which the page starts without."""
    if name not in __all__:
        raise AttributeError(f"module 'lucas' has no attribute {name!r}")
    from lucas import checked

    return getattr(checked, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
