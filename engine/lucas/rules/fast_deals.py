"""The deals of `deals.py`, made several times faster. A test compares the two.

Nearly all the cost of a deal is its random words. Here each step of SplitMix64 is done once, on a
large integer that holds every word in a lane of 128 bits, which leaves room for a product.
"""

import struct
from functools import cache

from lucas.rules.cards import ACE, DECK, RANK_OF, Pile
from lucas.rules.deals import deal
from lucas.rules.position import Position
from lucas.rules.variants import Variant

_WORD = 2**64
_LANE_BYTES = 16


def fast_deal(number: int, variant: Variant) -> Position:
    """The same as `deal`, for a valid number."""
    pack, foundations = _before_shuffling(variant)
    cards, words = list(pack), _splitmix64_words(number, len(pack) - 1)
    if max(words) >= _WORD - len(pack):  # `uniform_below` might reject this word.
        return deal(number, variant.name)
    for last, word in zip(range(len(words), 0, -1), words, strict=True):
        other = word % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    shuffled, piles, dealt = tuple(cards), variant.piles, variant.piles * variant.depth
    tableau = tuple([shuffled[pile:dealt:piles] for pile in range(piles)])
    return Position(tableau, (), shuffled[dealt:], foundations, variant)


@cache
def _before_shuffling(variant: Variant) -> tuple[Pile, tuple[Pile, ...]]:
    """The cards to shuffle, and the foundations."""
    shuffled_in = [card for card in DECK if not (variant.aces_start_home and RANK_OF[card] == ACE)]
    return tuple(shuffled_in) * variant.decks, deal(1, variant.name).foundations


def _splitmix64_words(seed: int, count: int) -> tuple[int, ...]:
    ones, increments, mask = _lane_constants(count)
    words = (seed * ones + increments) & mask
    words = ((words ^ words >> 30) & mask) * 0xBF58476D1CE4E5B9 & mask
    words = ((words ^ words >> 27) & mask) * 0x94D049BB133111EB & mask
    lanes = (words ^ words >> 31).to_bytes(count * _LANE_BYTES, "little")
    return struct.unpack("<" + "Q8x" * count, lanes)


@cache
def _lane_constants(count: int) -> tuple[int, int, int]:
    """In each lane: 1; what the generator has added to its seed by then; and a word's bits."""
    units = [1 << 8 * _LANE_BYTES * lane for lane in range(count)]
    steps = sum(unit * step for step, unit in enumerate(units, 1))
    return sum(units), steps * 0x9E3779B97F4A7C15, sum(units) * (_WORD - 1)
