"""The result of a search."""

from typing import Literal, NamedTuple

from lucas.rules.moves import Line

Verdict = Literal["winnable", "lost", "unknown"]


class Solution(NamedTuple):
    """``winnable`` comes with a line that wins, ``lost`` is proved, and the rest is ``unknown``."""

    verdict: Verdict
    moves: Line
    positions: int
    seconds: float
