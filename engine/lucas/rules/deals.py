"""Numbered deals. A number means the same deal for ever: docs/formats.md states the method."""

from collections.abc import Iterator

from lucas.errors import FormatError, excerpt
from lucas.rules.cards import ACE, DECK, RANK_OF, Card
from lucas.rules.position import Position
from lucas.rules.variants import DEFAULT_VARIANT, find_variant

# The largest whole number that JavaScript holds exactly.
LAST_DEAL = 2**53 - 1

_WORD = 2**64


def splitmix64(seed: int) -> Iterator[int]:
    """The SplitMix64 random generator. Python's own may change between versions."""
    state = seed
    while True:
        state = (state + 0x9E3779B97F4A7C15) % _WORD
        word = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        word = (word ^ word >> 27) * 0x94D049BB133111EB % _WORD
        yield word ^ word >> 31


def uniform_below(bound: int, words: Iterator[int]) -> int:
    """A uniform random number from 0 to bound - 1, by rejection sampling."""
    limit = _WORD - _WORD % bound
    word = next(words)
    while word >= limit:
        word = next(words)
    return word % bound


def shuffled(cards: list[Card], seed: int) -> list[Card]:
    """A Fisher-Yates shuffle, from the last card to the first."""
    cards, words = cards.copy(), splitmix64(seed)
    for last in range(len(cards) - 1, 0, -1):
        other = uniform_below(last + 1, words)
        cards[last], cards[other] = cards[other], cards[last]
    return cards


def check_deal_number(number: object) -> int:
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise FormatError("bad_deal_number", text=excerpt(number), last=LAST_DEAL)
    return number


def deal(number: int, variant: str = DEFAULT_VARIANT) -> Position:
    """The opening position of a deal, numbered from 1 to 2**53 - 1."""
    row = find_variant(variant)
    pack = DECK * row.decks
    aces = sorted(card for card in pack if RANK_OF[card] == ACE and row.aces_start_home)
    cards = shuffled([card for card in pack if card not in aces], check_deal_number(number))
    dealt = row.piles * row.depth
    return Position(
        tableau=tuple(tuple(cards[pile : dealt : row.piles]) for pile in range(row.piles)),
        waste=(),
        stock=tuple(cards[dealt:]),
        foundations=tuple((ace,) for ace in aces) or ((),) * row.foundations,
        variant=row,
    )
