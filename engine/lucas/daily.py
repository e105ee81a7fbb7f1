"""One proved deal for each date. Neither this method nor its data may ever change.

A variant's pool has a file of its own because the catalogue may be made again, with other results.
"""

from datetime import date
from functools import cache

from lucas.catalogue.marks import read_shipped
from lucas.rules.variants import DEFAULT_VARIANT, ONE_DECK, TWO_DECK, find_variant

# Lucas's pools are the first POOL_SIZE deal numbers that their files do not skip. Fifty years are
# at most 18,263 days. The other pools are smaller, and are listed.
POOL_SIZE = 18_269
_SKIPPING = (TWO_DECK.name, ONE_DECK.name)
# A prime that divides no pool's size, so every deal comes up before any comes back.
_STRIDE = 7_001


def daily_deal(day: date, variant: str = DEFAULT_VARIANT) -> int:
    name = find_variant(variant).name
    index = day.toordinal() * _STRIDE % pool_size(name)
    if name not in _SKIPPING:
        return _numbers(f"daily-pool-{name}.txt")[index]
    number = index + 1
    for skipped in _numbers(f"daily-skips-{name}.txt"):
        if skipped > number:
            break
        number += 1
    return number


def pool_size(variant: str) -> int:
    """After this many days, the variant's dailies come round again."""
    return POOL_SIZE if variant in _SKIPPING else len(_numbers(f"daily-pool-{variant}.txt"))


@cache
def _numbers(file: str) -> tuple[int, ...]:
    """In rising order."""
    return tuple(map(int, read_shipped(file).split()))
