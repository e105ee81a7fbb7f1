"""What the stock holds in store, and so how soon each card will be wanted."""

from collections.abc import Sequence
from typing import NamedTuple

from lucas.rules.cards import ACE, KING
from lucas.solver.codes import CODES, RANK_MASK
from lucas.solver.weights import Weights

_FULL_STOCK = 57
_HALF_A_SUIT = 6
# Without the stock's order, a guess at the draws that each missing card adds to the wait.
_DRAWS_FOR_A_CARD = 8
_DRAWS_FOR_A_PAIR = 20


class Outlook(NamedTuple):
    # For each card: its copies in the stock.
    copies: Sequence[int]
    # For each card: the draws until one copy of every lower card of its suit is out, and both.
    waits: Sequence[tuple[int, int]]
    # The stock's size, with that of a fresh Lucas deal as 1.
    fullness: float


def known_outlook(stock: bytes, decks: int) -> Outlook:
    copies, waits = list(map(stock.count, range(CODES))), []
    for card in range(CODES):
        if card & RANK_MASK == 0:
            first = second = 0
        waits.append((first, second))
        second = max(second, stock.rfind(card) + 1)
        if copies[card] == decks:
            first = max(first, stock.find(card) + 1)
    return Outlook(copies, waits, len(stock) / _FULL_STOCK)


def guessed_outlook(unseen: bytes, decks: int) -> Outlook:
    """The same for any order of the cards."""
    copies, waits = list(map(unseen.count, range(CODES))), []
    for card in range(CODES):
        if card & RANK_MASK == 0:
            first = second = 0
        waits.append((first, second))
        second = min(_FULL_STOCK, second + _DRAWS_FOR_A_CARD * copies[card])
        if copies[card] == decks:
            first = min(_FULL_STOCK, first + _DRAWS_FOR_A_PAIR)
    return Outlook(copies, waits, len(unseen) / _FULL_STOCK)


def urgencies(weights: Weights, outlook: Outlook, homes: bytes) -> list[float]:
    """Low cards are urgent, and more or less so as their suit is ready for them."""
    urgency = [0.0] * CODES
    for low, high in zip(homes[::2], homes[1::2], strict=True):
        ace = low & ~RANK_MASK | ACE
        progress = weights.urgency_low_home * (low - ace) + weights.urgency_high_home * (high - ace)
        for card in range(ace, ace + KING):
            lowness = (KING - (card & RANK_MASK)) / (KING - ACE)
            first, second = outlook.waits[card]
            wait = weights.urgency_first_copy * first + weights.urgency_second_copy * second
            change = (
                weights.urgency_curve * (lowness - 1)
                - wait / _FULL_STOCK
                + progress / _HALF_A_SUIT
                + weights.urgency_twin_home * (card <= high)
            )
            distance = card - high if card > high else max(1, card - low)
            urgency[card] = lowness * (1 + change / 100) + weights.urgency_near / 100 / distance
    return urgency
