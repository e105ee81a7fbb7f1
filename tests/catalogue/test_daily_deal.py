"""The daily deal. Players compare results by date, so no pinned value here may ever be updated."""

import hashlib
import random
from datetime import date, timedelta
from functools import cache

import pytest

from lucas.catalogue import grade_of
from lucas.catalogue.marks import shipped_marks
from lucas.daily import daily_deal, pool_size
from lucas.errors import FormatError
from lucas.players.panels import grade_position
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.rules.variants import VARIANTS
from lucas.tools.surveying import search_as_hint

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
    "limited": "8587e8ae9a2149579f5cfbbad27ccbf18445be7bc194fffbd5e5eb43104c0d12",
    "forty-thieves": "60233a7705d61ac252177a817eaa892f4b62b23ab66d1c2e90efdf0fe0187052",
    "fortunes-favor": "4afe8de74616ace6c4bb07dd9b18a94326e43467b80a8d3a162d68477e196705",
    "blockade": "89daec4517e120e9fe27d8d70944f41595155b200507d8a8258096ba9dadd046",
    "josephine": "db16b56f1603efd2b4c96d165e4788a04c63e20b5917484b7d250bb6a02bc2a5",
}
YEARS = dict.fromkeys(VARIANTS, 4) | {"two-deck": 50, "one-deck": 50, "josephine": 2}


@cache
def whole_cycle(variant):
    days = range(pool_size(variant))
    return [daily_deal(date(2026, 1, 1) + timedelta(later), variant) for later in days]


@pytest.mark.parametrize(("day", "two_deck", "one_deck"), PINNED_DAYS)
def test_a_date_keeps_its_deal(day, two_deck, one_deck):
    assert (daily_deal(day), daily_deal(day, "one-deck")) == (two_deck, one_deck)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_date_keeps_its_deal(variant):
    assert hashlib.sha256(str(whole_cycle(variant)).encode()).hexdigest() == PINNED_CYCLES[variant]


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_deal_repeats_for_as_many_years_as_promised(variant):
    cycle = whole_cycle(variant)
    assert len(set(cycle)) == len(cycle) >= YEARS[variant] * 365.25
    for ordinal in random.Random(1).sample(range(1, date.max.toordinal() + 1), 200):
        day = date.fromordinal(ordinal)
        assert daily_deal(day, variant) == cycle[(day - date(2026, 1, 1)).days % len(cycle)]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_daily_was_won_without_sight_of_the_stock_and_a_sample_is_again(variant):
    assert {grade_of(n, variant) for n in whole_cycle(variant)} == {"easy", "medium", "hard"}
    for number in random.Random(2).sample(whole_cycle(variant), 8):
        start = deal(number, variant)
        assert is_won(replay(start, grade_position(start).proof)), number
        assert is_won(replay(start, search_as_hint(number, variant).moves)), number


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_daily_is_marked_as_beyond_hints(variant):
    marks = shipped_marks(variant)
    assert all(marks[number - 1].islower() for number in whole_cycle(variant))


def test_an_unknown_variant_is_refused():
    with pytest.raises(FormatError, match="not a variant"):
        daily_deal(date(2026, 1, 1), "three-deck")
