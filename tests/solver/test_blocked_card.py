"""The card that a loss is blamed on is checked against a search that knows only the rules."""

from collections import Counter
from random import Random

import pytest
from brute_force import brute_blocked, brute_stays_covered, crowded_position

from lucas.rules.deals import deal
from lucas.rules.variants import VARIANTS
from lucas.slices import run_to_end
from lucas.solver.blocked import find_blocked_card
from lucas.tools.samples import mid_game


def blocked_in(position, budget=2000):
    return run_to_end(find_blocked_card(position, budget))


@pytest.mark.parametrize("name", VARIANTS)
def test_the_card_is_the_lowest_that_brute_force_cannot_get_home(name):
    rng, tally = Random(1), Counter()
    for _ in range(60):
        position = crowded_position(rng, VARIANTS[name])
        if (expected := brute_blocked(position, 150)) is None:
            continue
        blocked = blocked_in(position)
        assert (blocked and (blocked.card, blocked.count)) == next(iter(expected), None), position
        if blocked:
            assert blocked.is_lowest
            tally["named"] += 1
            for place, index in blocked.copies:
                assert position.cards_at(place)[index] == blocked.card
                if blocked.stays_covered:
                    assert brute_stays_covered(position, place, index, 300) is not False, position
                    tally["covered"] += 1
    assert min(tally["named"], tally["covered"]) >= 5, tally


def test_the_holders_are_the_cards_on_the_copies():
    position = mid_game(3_000_177)
    blocked = blocked_in(position, 20_000)
    assert blocked.holders
    for place, index in blocked.copies:
        above = range(index + 1, len(position.cards_at(place)))
        assert {(place, height) for height in above} <= {*blocked.holders, *blocked.copies}
    assert {place for place, _ in blocked.holders} <= {place for place, _ in blocked.copies}


def test_no_card_is_named_in_a_winnable_deal_or_beyond_the_budget():
    assert blocked_in(deal(1, "one-deck")) is None
    counts = list(find_blocked_card(mid_game(3_000_177), 20))
    assert max(counts) <= 20
    assert blocked_in(mid_game(3_000_177), 20) is None
