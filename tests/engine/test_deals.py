import hashlib
import json
from collections import Counter
from itertools import islice

import pytest

from lucas.errors import FormatError
from lucas.rules.cards import DECK
from lucas.rules.deals import LAST_DEAL, deal, shuffled, splitmix64, uniform_below
from lucas.rules.notation import decode_position, encode_position


def deal_as_documented(number, decks, piles, depth, ranks):
    """Written from the docs alone."""
    cards = [r + s for _ in range(decks) for s in "CDHS" for r in ranks]
    state, mask = number, 2**64 - 1
    for i in range(len(cards) - 1, 0, -1):
        while True:
            z = state = (state + 0x9E3779B97F4A7C15) & mask
            z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & mask
            z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & mask
            z ^= z >> 31
            if z < 2**64 - 2**64 % (i + 1):
                break
        j = z % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return [[cards[p + row * piles] for row in range(depth)] for p in range(piles)], cards[
        piles * depth :
    ]


def test_the_generator_gives_the_reference_words_for_seed_zero():
    expected = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert list(islice(splitmix64(0), 3)) == expected


@pytest.mark.parametrize(
    ("variants", "pinned"),
    [
        ("two-deck one-deck", "2757563e050e04519808ce0dfb2f7fbf56f7d9503aa008391b964945cf18df97"),
        (
            "limited forty-thieves",
            "46b22d2fb70d2c91f6bd6454f7852d795d1cc7dc1f4ad5ab73cf61181c734a75",
        ),
        (
            "fortunes-favor blockade josephine",
            "2c798092bde34098b4fd2a6d1a91752919ed355979ff4da3595c827a85ef21e3",
        ),
    ],
)
def test_deals_never_change(variants, pinned):
    numbers = [*range(1, 201), 2**32, LAST_DEAL]
    encoded = [encode_position(deal(n, v)) for n in numbers for v in variants.split()]
    assert hashlib.sha256(json.dumps(encoded).encode()).hexdigest() == pinned


def test_the_documented_examples():
    assert deal(1).tableau[0] == ("6H", "9S", "KC") and deal(1).stock[:3] == ("6C", "2D", "TH")
    assert deal(1, "limited").tableau[0] == ("6H", "KD", "5S")
    assert deal(1, "forty-thieves").tableau[0] == ("6H", "5C", "JC", "8D")
    assert deal(1, "josephine").tableau == deal(1, "forty-thieves").tableau
    assert deal(1, "fortunes-favor").tableau[:3] == (("JC",), ("5S",), ("6C",))
    assert deal(1, "blockade").tableau[:3] == (("6H",), ("7H",), ("JC",))


@pytest.mark.parametrize("number", [1, 2, 99_999, 2**40 + 3, LAST_DEAL])
@pytest.mark.parametrize(
    ("variant", "layout", "stock"),
    [
        ("two-deck", (2, 13, 3, "23456789TJQK"), 57),
        ("one-deck", (1, 13, 3, "23456789TJQK"), 9),
        ("limited", (2, 12, 3, "A23456789TJQK"), 68),
        ("forty-thieves", (2, 10, 4, "A23456789TJQK"), 64),
        ("fortunes-favor", (1, 12, 1, "23456789TJQK"), 36),
        ("blockade", (2, 12, 1, "A23456789TJQK"), 92),
        ("josephine", (2, 10, 4, "A23456789TJQK"), 64),
    ],
)
def test_the_documented_method_gives_the_same_whole_pack(number, variant, layout, stock):
    data = encode_position(deal(number, variant))
    assert (data["tableau"], data["stock"]) == deal_as_documented(number, *layout)
    assert len(data["stock"]) == stock
    assert decode_position(data) == deal(number, variant)


def test_words_that_would_bias_a_choice_are_passed_over():
    assert uniform_below(3, iter([2**64 - 1, 5])) == 2


def test_consecutive_seeds_give_every_order_equally_often():
    counts = Counter(tuple(shuffled(list(DECK[:4]), seed)) for seed in range(1, 24_001))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 24
    assert chi_squared < 49.7  # 23 degrees of freedom, at p = 0.001


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1, 1.0, True, "1", None])
def test_other_deal_numbers_are_refused(number):
    with pytest.raises(FormatError, match="not a deal number"):
        deal(number)
