"""A pile or the waste as an immutable linked list, with its cost kept up to date card by card."""

from lucas.players.short_sighted.weights import CostWeights
from lucas.rules.cards import DECK, KING, RANK_OF, SUITS

# A card's code is its suit times 14 plus its rank, so the next higher of its suit is code + 1.
SUIT_SPAN = KING + 1
CODE_OF = {card: SUITS.index(card[1]) * SUIT_SPAN + RANK_OF[card] for card in DECK}

_KEY_MODULUS = 2**31 - 1
_KEY_STRIDE = 1_000_003


class Stack:
    """A top card on a shorter stack. ``Stack()`` is empty, and its ``card`` is 0."""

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
        # A hash of the cards. A collision only makes a player overlook a position.
        self.key = 0


EMPTY = Stack()


def pile_cost(weights: CostWeights, below: Stack, card: int) -> int:
    """What the card adds to the cost of a tableau pile."""
    if below is EMPTY:
        return weights.base + weights.base_lowness * _lowness(card)
    if below.card == card + 1:
        return weights.run_card + weights.run_burying * below.buried
    blocking = weights.break_blocking if _blocks(card, below) else 0
    return weights.break_card + weights.break_burying * below.lowness + blocking


def on_pile(weights: CostWeights, below: Stack, card: int) -> Stack:
    stack = _cover(below, card, pile_cost(weights, below, card))
    if below.card == card + 1:
        stack.run, stack.buried = below.run + 1, below.buried
    return stack


def on_waste(weights: CostWeights, below: Stack, card: int) -> Stack:
    blocking = weights.waste_blocking if _blocks(card, below) else 0
    stack = _cover(
        below, card, weights.waste_card + weights.waste_burying * below.lowness + blocking
    )
    stack.key = _KEY_MODULUS - stack.key  # Differs from the key of a pile of the same cards.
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
