"""The themes that recur in a player's games."""

from typing import TypedDict

from lucas.api.protocol.envelope import Nothing
from lucas.coach.habits import Trend
from lucas.coach.themes import Theme


class HabitsRequest(TypedDict):
    variant: str


class Habit(TypedDict):
    """`games` says for each game, oldest first, whether its report had the theme."""

    theme: Theme
    games: list[bool]
    trend: Trend


class Habits(TypedDict):
    """Of the latest games, `read` have a report and `unread` do not. The job reads one more."""

    habits: list[Habit]
    read: int
    unread: int


JOBS = {"habits": (Nothing, Nothing)}
