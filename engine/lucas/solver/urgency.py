"""How soon each card will be wanted, which is what makes burying it costly."""

from collections.abc import Sequence

from lucas.rules.cards import ACE, KING
from lucas.solver.codes import CODES, RANK_MASK
from lucas.solver.weights import Weights

_FULL_STOCK = 57
_HALF_A_SUIT = 6
# Without the stock's order, a guess at the draws that each missing card adds to the wait.
_DRAWS_FOR_A_CARD = 8
_DRAWS_FOR_A_PAIR = 20

# For each card: the draws until one copy of every lower card of its suit is out, and until both.
Waits = Sequence[tuple[int, int]]


def known_waits(stock: bytes, decks: int) -> Waits:
    waits = []
    for card in range(CODES):
        if card & RANK_MASK == 0:
            first = second = 0
        waits.append((first, second))
        second = max(second, stock.rfind(card) + 1)
        if stock.count(card) == decks:
            first = max(first, stock.find(card) + 1)
    return waits


def guessed_waits(unseen: bytes, decks: int) -> Waits:
    waits = []
    for card in range(CODES):
        if card & RANK_MASK == 0:
            first = second = 0
        waits.append((first, second))
        copies = unseen.count(card)
        second = min(_FULL_STOCK, second + _DRAWS_FOR_A_CARD * copies)
        if copies == decks:
            first = min(_FULL_STOCK, first + _DRAWS_FOR_A_PAIR)
    return waits


def urgencies(weights: Weights, waits: Waits, homes: bytes) -> list[float]:
    """Low cards are urgent, and more or less so as their suit is ready for them."""
    urgency = [0.0] * CODES
    for low, high in zip(homes[::2], homes[1::2], strict=True):
        ace = low & ~RANK_MASK | ACE
        progress = weights.urgency_low_home * (low - ace) + weights.urgency_high_home * (high - ace)
        for card in range(ace, ace + KING):
            lowness = (KING - (card & RANK_MASK)) / (KING - ACE)
            first, second = waits[card]
            wait = weights.urgency_first_copy * first + weights.urgency_second_copy * second
            change = (
                weights.urgency_curve * (lowness - 1)
                - wait / _FULL_STOCK
                + progress / _HALF_A_SUIT
                + weights.urgency_twin_home * (card <= high)
            )
            urgency[card] = lowness * (1 + change / 100)
    return urgency
