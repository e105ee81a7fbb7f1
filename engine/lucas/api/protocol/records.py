"""The records."""

from typing import TypedDict

from lucas.catalogue import Grade
from lucas.stored.records import Calendar, Totals
from lucas.stored.summaries import Outcome


class RecordsRequest(TypedDict):
    """`count` is how many of the latest games to list."""

    variant: str
    count: int


class PastGame(TypedDict):
    """A won game is `unfinished` if it has been played on from before its end."""

    id: str
    deal: int | None
    daily: str | None
    grade: Grade | None
    outcome: Outcome
    at: int
    moves: int
    elapsed: int
    helped: bool
    unfinished: bool


class Records(TypedDict):
    """Unless `isWhole`, the database could not be read and games may be missing."""

    totals: Totals
    grades: dict[Grade, Totals]
    games: list[PastGame]
    gameCount: int
    unreadableCount: int
    isWhole: bool


class TallyRequest(TypedDict):
    variant: str
    today: str


class Tally(TypedDict):
    """`hasWon` looks at every variant."""

    hasWon: bool
    calendar: Calendar
