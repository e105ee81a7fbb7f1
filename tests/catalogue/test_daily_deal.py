"""The daily deal. Players compare results by date, so no pinned value here may ever be updated."""

import hashlib
import random
from datetime import date, timedelta
from functools import cache

import pytest

from lucas.catalogue import verdict_of
from lucas.coach.verdicts import FULL_BUDGET
from lucas.daily import POOL_SIZE, daily_deal
from lucas.errors import FormatError
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.rules.variants import VARIANTS
from lucas.solver import solve

# A date, its two-deck deal and its one-deck deal.
PINNED_DAYS = [
    (date(1, 1, 1), 7450, 7587),
    (date(2000, 2, 29), 6817, 6951),
    (date(2026, 12, 25), 6786, 6921),
    (date(2027, 1, 1), 618, 620),
    (date(9999, 12, 31), 15882, 16246),
]
PINNED_CYCLES = {
    "two-deck": "4d91e5252e35befd189e1af1a0f8c2ebf9ffd767080386cc4d3f6d5499ccfccb",
    "one-deck": "9575bc490f8cb32085dd33f53dc56f4f30df2e7e21a274ae1048d255ca9e3bfc",
}
LONGEST_50_YEARS = (date(2050, 1, 1) - date(2000, 1, 1)).days


@cache
def whole_cycle(variant):
    return [daily_deal(date(2026, 1, 1) + timedelta(days), variant) for days in range(POOL_SIZE)]


@pytest.mark.parametrize(("day", "two_deck", "one_deck"), PINNED_DAYS)
def test_a_date_keeps_its_deal(day, two_deck, one_deck):
    assert (daily_deal(day), daily_deal(day, "one-deck")) == (two_deck, one_deck)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_date_keeps_its_deal(variant):
    assert hashlib.sha256(str(whole_cycle(variant)).encode()).hexdigest() == PINNED_CYCLES[variant]


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_deal_repeats_in_any_50_years(variant):
    cycle = whole_cycle(variant)
    assert len(set(cycle)) == len(cycle) >= LONGEST_50_YEARS
    for ordinal in random.Random(1).sample(range(1, date.max.toordinal() + 1), 200):
        day = date.fromordinal(ordinal)
        assert daily_deal(day, variant) == cycle[(day - date(2026, 1, 1)).days % len(cycle)]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_daily_is_proved_and_a_sample_again(variant):
    assert {verdict_of(number, variant) for number in whole_cycle(variant)} == {"winnable"}
    for number in random.Random(2).sample(whole_cycle(variant), 30):
        start = deal(number, variant)
        assert is_won(replay(start, solve(start, None, max_positions=FULL_BUDGET).moves)), number


def test_an_unknown_variant_is_refused():
    with pytest.raises(FormatError, match="not a variant"):
        daily_deal(date(2026, 1, 1), "three-deck")
