"""One proved deal for each date. Neither this method nor its data may ever change.

A variant's pool has a file of its own because the catalogue may be made again, with other results.
"""

from datetime import date
from functools import cache

from lucas.catalogue.marks import read_shipped
from lucas.errors import FormatError
from lucas.rules.variants import (
    BLOCKADE,
    DEFAULT_VARIANT,
    FORTUNES_FAVOR,
    ONE_DECK,
    TWO_DECK,
    find_variant,
)

# Fifty years are at most 18,263 days.
POOL_SIZE = 18_269
# These pools are the first so many deal numbers that their files do not skip. The others take too
# few of their variant's deals for that, and are listed.
_POOLS_WITH_SKIPS = {
    TWO_DECK.name: POOL_SIZE,
    ONE_DECK.name: POOL_SIZE,
    FORTUNES_FAVOR.name: 1_461,
    BLOCKADE.name: 1_461,
}
# A prime that divides no pool's size, so every deal comes up before any comes back.
_STRIDE = 7_001


def daily_deal(day: date, variant: str = DEFAULT_VARIANT) -> int:
    """The number of the date's deal."""
    name = find_variant(variant).name
    index = day.toordinal() * _STRIDE % pool_size(name)
    if name not in _POOLS_WITH_SKIPS:
        return _listed_pool(name)[index]
    number = index + 1
    for skipped in _numbers(f"daily-skips-{name}.txt"):
        if skipped > number:
            break
        number += 1
    return number


def pool_size(variant: str) -> int:
    """The number of days after which the variant's dailies repeat."""
    return _POOLS_WITH_SKIPS.get(variant) or len(_listed_pool(variant))


def _listed_pool(variant: str) -> tuple[int, ...]:
    try:
        return _numbers(f"daily-pool-{variant}.txt")
    except OSError:
        raise FormatError("no_dailies", name=variant) from None


@cache
def _numbers(file: str) -> tuple[int, ...]:
    """The deal numbers in one of the catalogue's files, in rising order."""
    return tuple(map(int, read_shipped(file).split()))
