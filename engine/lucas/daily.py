"""The daily deal."""

from datetime import date

from lucas.catalogue import pick_deal
from lucas.variants import DEFAULT_VARIANT


def daily_deal(day: date, variant: str = DEFAULT_VARIANT) -> int:
    return pick_deal(variant, None, (), day.toordinal())
