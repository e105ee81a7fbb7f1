"""One proved deal for each date. Nothing here, nor in its data, may ever change."""

from datetime import date
from functools import cache

from lucas.catalogue import read_data
from lucas.variants import DEFAULT_VARIANT, find_variant

# The pool is the first POOL_SIZE deal numbers that the data does not skip. Fifty years are at
# most 18,263 days, and a prime size makes any stride visit the whole pool before it repeats.
POOL_SIZE = 18_269
_STRIDE = 11_291


def daily_deal(day: date, variant: str = DEFAULT_VARIANT) -> int:
    number = day.toordinal() * _STRIDE % POOL_SIZE + 1
    for skipped in _skipped(find_variant(variant).name):
        if skipped > number:
            break
        number += 1
    return number


@cache
def _skipped(variant: str) -> list[int]:
    """In rising order. Kept apart from the catalogue, which a better solver may change."""
    return [int(number) for number in read_data(f"daily-skips-{variant}.txt").split()]
