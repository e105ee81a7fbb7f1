"""Piles and wastes as a simulated player holds them: a top card on a shorter stack, with a cost."""

from lucas.players.short_sighted.taste import Taste
from lucas.rules.cards import DECK, KING, RANK_OF, SUITS

# A card's code is its suit times 14 plus its rank, so the next higher of its suit is code + 1.
SUIT_SPAN = KING + 1
CODE_OF = {card: SUITS.index(card[1]) * SUIT_SPAN + RANK_OF[card] for card in DECK}

_KEY_MODULUS = 2**31 - 1
_KEY_STRIDE = 1_000_003


class Stack:
    """Never changed once made. ``Stack()`` is empty, and its ``card`` is 0."""

    __slots__ = ("below", "buried", "card", "cost", "held", "key", "lowness", "run")

    def __init__(self) -> None:
        self.below = self
        self.card = 0
        self.cost = 0
        # A bit for each code in the stack, and the sum of its cards' lowness.
        self.held = 0
        self.lowness = 0
        # How many top cards are in sequence, and the lowness of those under them.
        self.run = 0
        self.buried = 0
        # Nearly unique. A clash only makes a player overlook a position.
        self.key = 0


EMPTY = Stack()
# Stands for a pile that the variant does not have: it holds nothing, and takes nothing.
ABSENT = Stack()


def pile_cost(taste: Taste, below: Stack, card: int) -> int:
    """What the card adds to the cost of a tableau pile."""
    if below is EMPTY:
        return taste.base + taste.base_lowness * _lowness(card)
    if below.card == card + 1:
        return taste.run_card + taste.run_burying * below.buried
    blocking = taste.stray_blocking if _blocks(card, below) else 0
    return taste.stray_card + taste.stray_burying * below.lowness + blocking


def on_pile(taste: Taste, below: Stack, card: int) -> Stack:
    stack = _cover(below, card, pile_cost(taste, below, card))
    if below.card == card + 1:
        stack.run, stack.buried = below.run + 1, below.buried
    return stack


def on_waste(taste: Taste, below: Stack, card: int) -> Stack:
    blocking = taste.waste_blocking if _blocks(card, below) else 0
    stack = _cover(below, card, taste.waste_card + taste.waste_burying * below.lowness + blocking)
    stack.key = _KEY_MODULUS - stack.key  # Not to be taken for a pile of the same cards.
    return stack


def _cover(below: Stack, card: int, cost: int) -> Stack:
    stack = Stack()
    stack.below, stack.card, stack.cost = below, card, below.cost + cost
    stack.held, stack.lowness = below.held | 1 << card, below.lowness + _lowness(card)
    stack.run, stack.buried = 1, below.lowness
    stack.key = scramble(below.key, card)
    return stack


def scramble(key: int, number: int) -> int:
    """A hash of the two that never needs more than 63 bits, which keeps it fast."""
    root = (key + number * _KEY_STRIDE) % _KEY_MODULUS
    return root * root % _KEY_MODULUS


def _lowness(card: int) -> int:
    return KING - card % SUIT_SPAN


def _blocks(card: int, below: Stack) -> bool:
    """Whether the card would lie over a lower one of its own suit."""
    rank = card % SUIT_SPAN
    return (below.held >> card - rank) & ((1 << rank) - 1) != 0
