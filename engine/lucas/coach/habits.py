"""Which themes recur in a player's reports, and whether they are getting rarer."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from lucas.coach.themes import THEMES, Theme

# The latest games that count. The later half is compared with the earlier.
WINDOW = 20
_MIN_GAMES_FOR_TREND = 6
# A change by one game is too often chance.
_MIN_CHANGE = 2

Trend = Literal["rarer", "commoner", "steady", "too_soon"]


class Habit(NamedTuple):
    theme: Theme
    # For each game, oldest first: whether its report had the theme.
    games: list[bool]
    trend: Trend


def habits(reports: Sequence[Sequence[str]]) -> list[Habit]:
    """The themes of two games or more, commonest first. Takes each game's themes, oldest first."""
    found = []
    for theme in THEMES:
        games = [theme in themes for themes in reports[-WINDOW:]]
        if sum(games) > 1:
            found.append(Habit(theme, games, _trend(games)))
    return sorted(found, key=lambda habit: -sum(habit.games))


def _trend(games: list[bool]) -> Trend:
    if len(games) < _MIN_GAMES_FOR_TREND:
        return "too_soon"
    half = len(games) // 2
    change = sum(games[-half:]) - sum(games[:half])
    return "steady" if abs(change) < _MIN_CHANGE else "commoner" if change > 0 else "rarer"
