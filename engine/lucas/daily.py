"""One proved deal for each date. Neither this method nor its data may ever change.

The pool is the first POOL_SIZE deal numbers that a variant's file does not skip. It has a file
of its own because the catalogue may be made again, with other results.
"""

from datetime import date
from functools import cache

from lucas.catalogue.marks import read_shipped
from lucas.rules.variants import DEFAULT_VARIANT, find_variant

# Fifty years are at most 18,263 days. The size is prime, so any stride visits the whole pool.
POOL_SIZE = 18_269
_STRIDE = 7_001


def daily_deal(day: date, variant: str = DEFAULT_VARIANT) -> int:
    number = day.toordinal() * _STRIDE % POOL_SIZE + 1
    for skipped in _skipped(find_variant(variant).name):
        if skipped > number:
            break
        number += 1
    return number


@cache
def _skipped(variant: str) -> tuple[int, ...]:
    """In rising order."""
    return tuple(map(int, read_shipped(f"daily-skips-{variant}.txt").split()))
