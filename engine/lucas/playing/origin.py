"""Where a game starts: a numbered deal, a date's deal, or any position."""

from datetime import date
from typing import NamedTuple

from lucas.daily import daily_deal
from lucas.rules.deals import deal
from lucas.rules.position import Position


class Origin(NamedTuple):
    start: Position
    number: int | None = None
    day: date | None = None


def numbered(number: int, variant: str) -> Origin:
    return Origin(deal(number, variant), number)


def daily(day: date, variant: str) -> Origin:
    return numbered(daily_deal(day, variant), variant)._replace(day=day)
