"""How soon each card will be wanted, which is what makes burying it costly."""

from lucas.cards import ACE, KING, SUITS
from lucas.solver.codes import CODES
from lucas.solver.weights import Weights

_FULL_STOCK = 57


def urgencies(weights: Weights, stock: bytes, decks: int) -> list[float]:
    """Low cards are urgent, and less so while the cards under them are far down the stock."""
    urgency = [0.0] * CODES
    for suit in range(len(SUITS)):
        first_wait = second_wait = 0
        for rank in range(ACE + 1, KING + 1):
            card = suit * 16 + rank
            lowness = (KING - rank) / (KING - ACE)
            urgency[card] = lowness * (
                1
                + weights.urgency_curve * (lowness - 1)
                - weights.urgency_first_copy * first_wait / _FULL_STOCK
                - weights.urgency_second_copy * second_wait / _FULL_STOCK
            )
            second_wait = max(second_wait, stock.rfind(card) + 1)
            if stock.count(card) == decks:
                first_wait = max(first_wait, stock.find(card) + 1)
    return urgency
