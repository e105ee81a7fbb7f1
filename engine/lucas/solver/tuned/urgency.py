"""Which cards the stock holds, and so how urgently each card is needed."""

from collections.abc import Sequence
from typing import NamedTuple

from lucas.rules.cards import ACE, KING
from lucas.solver.tuned.codes import CODES, RANK_MASK
from lucas.solver.weights import Weights

_FULL_STOCK = 57
_HALF_A_SUIT = 6
# Without the stock's order, an estimate of the draws that each missing card adds to the wait.
_DRAWS_PER_CARD = 8
_DRAWS_PER_PAIR = 20


class StockSummary(NamedTuple):
    # For each card: its copies in the stock.
    copies: Sequence[int]
    # For each card: the draws until one copy of every lower card of its suit is out, and both.
    waits: Sequence[tuple[int, int]]
    # The stock's size, with that of a fresh Lucas deal as 1.
    fullness: float


def summarise_stock(stock: bytes, decks: int) -> StockSummary:
    """The summary of a stock whose order is known."""
    copies, waits = list(map(stock.count, range(CODES))), []
    for card in range(CODES):
        if card & RANK_MASK == 0:
            first = second = 0
        waits.append((first, second))
        second = max(second, stock.rfind(card) + 1)
        if copies[card] == decks:
            first = max(first, stock.find(card) + 1)
    return StockSummary(copies, waits, len(stock) / _FULL_STOCK)


def summarise_unseen(unseen: bytes, decks: int) -> StockSummary:
    """The summary of a stock whose order is hidden. It is the same for every order."""
    copies, waits = list(map(unseen.count, range(CODES))), []
    for card in range(CODES):
        if card & RANK_MASK == 0:
            first = second = 0
        waits.append((first, second))
        second = min(_FULL_STOCK, second + _DRAWS_PER_CARD * copies[card])
        if copies[card] == decks:
            first = min(_FULL_STOCK, first + _DRAWS_PER_PAIR)
    return StockSummary(copies, waits, len(unseen) / _FULL_STOCK)


def urgencies(weights: Weights, stock_summary: StockSummary, foundations: bytes) -> list[float]:
    """Each card's urgency: about 1 for an Ace and 0 for a King, adjusted for its suit's state."""
    urgency = [0.0] * CODES
    for low, high in zip(foundations[::2], foundations[1::2], strict=True):
        ace = low & ~RANK_MASK | ACE
        progress = weights.urgency_low_home * (low - ace) + weights.urgency_high_home * (high - ace)
        for card in range(ace, ace + KING):
            lowness = (KING - (card & RANK_MASK)) / (KING - ACE)
            first, second = stock_summary.waits[card]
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
