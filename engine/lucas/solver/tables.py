"""Piles, wastes and foundations, each stored once under a number together with its cost.

A position is then a flat tuple of numbers: quick to copy and compare, ignored by the garbage
collector, and freed without recursion.
"""

from collections.abc import Sequence

from lucas.cards import KING
from lucas.solver.codes import CARD_BITS, CODES, RANK_MASK
from lucas.solver.weights import Weights

EMPTY = 0

# What the foundations say to a card.
REFUSED, RISKY, SAFE = 0, 1, 2


class Stacks(dict[int, int]):
    """Maps ``stack << CARD_BITS | card`` to that stack with the card on top."""

    def __init__(self, weights: Weights, urgency: Sequence[float]) -> None:
        self.weights = weights
        self.urgency = urgency
        self.cards = [b""]
        self.top = [0]
        self.below = [EMPTY]
        self.cost = [0]

    def number_of(self, cards: bytes) -> int:
        stack = EMPTY
        for card in cards:
            stack = self[stack << CARD_BITS | card]
        return stack

    def __missing__(self, key: int) -> int:
        below, card = divmod(key, CODES)
        self[key] = stack = len(self.top)
        self.cost.append(self.cost[below] + round(self._add(below, card)))
        self.cards.append(self.cards[below] + _BYTE[card])
        self.top.append(card)
        self.below.append(below)
        return stack

    def _add(self, below: int, card: int) -> float:
        """Records what else the new stack needs, and returns the cost of its top card."""
        raise NotImplementedError


class Piles(Stacks):
    """Tableau piles. ``run`` counts the cards in sequence at the top."""

    def __init__(self, weights: Weights, urgency: Sequence[float]) -> None:
        super().__init__(weights, urgency)
        self.run = [0]
        self.run_card_cost = [0]

    def _add(self, below: int, card: int) -> float:
        if self.top[below] == card + 1:
            self.run.append(self.run[below] + 1)
            self.run_card_cost.append(self.run_card_cost[below])
            return self.run_card_cost[below]
        weights, urgency = self.weights, self.urgency[card]
        self.run.append(1)
        if below == EMPTY:
            self.run_card_cost.append(round(weights.run_card))
            return weights.base + weights.base_urgency * urgency
        buried, most_urgent, own_suit = 0.0, urgency, False
        for other in self.cards[below]:
            buried += self.urgency[other]
            most_urgent = max(most_urgent, self.urgency[other])
            own_suit |= card & ~RANK_MASK < other < card
        self.run_card_cost.append(
            round(weights.run_card + weights.run_over_break + weights.run_over_urgency * buried)
        )
        return (
            weights.break_card
            + weights.break_urgency * urgency
            + weights.break_over_urgency * buried
            + weights.break_over_own_suit * own_suit
            + weights.break_inversion * (most_urgent - urgency)
        )


class Wastes(Stacks):
    """Waste piles."""

    def __init__(self, weights: Weights, urgency: Sequence[float]) -> None:
        super().__init__(weights, urgency)
        self._contents = [(0, 0.0, 0.0)]

    def _add(self, below: int, card: int) -> float:
        weights, urgency = self.weights, self.urgency[card]
        held, buried, most_urgent = self._contents[below]
        most_urgent = max(most_urgent, urgency)
        self._contents.append((held | 1 << card, buried + urgency, most_urgent))
        rank, top = card & RANK_MASK, self.top[below]
        return (
            weights.waste_card
            + weights.waste_urgency * urgency
            + weights.waste_king * (rank == KING)
            + weights.waste_over_urgency * buried
            + weights.waste_over_own_suit * (held >> card - rank & (1 << rank) - 1 > 0)
            + weights.waste_inversion * (most_urgent - urgency)
            + weights.waste_over_twin * (held >> card & 1)
            + weights.waste_over_parent * (held >> card + 1 & 1)
            + weights.waste_on_parent * (top == card + 1)
            + weights.waste_on_child * (top == card - 1)
        )


class Homes(dict[int, int]):
    """Maps ``home << CARD_BITS | card`` to all the foundations once they have taken the card.

    Foundations are eight top cards: the lower and the higher of each suit. With one deck, the
    higher is taken to be complete, so that every card that can go home is safe.
    """

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.tops: list[bytes] = []
        self.answers: list[bytes] = []
        self.cost: list[int] = []
        self._numbers: dict[bytes, int] = {}

    def number_of(self, tops: bytes) -> int:
        if tops not in self._numbers:
            self._numbers[tops] = len(self.tops)
            weights, answers, cost = self.weights, bytearray(CODES), 0.0
            for low, high in zip(tops[::2], tops[1::2], strict=True):
                answers[high + 1] = RISKY
                answers[low + 1] = SAFE
                cost += (
                    weights.home_low * (low & RANK_MASK)
                    + weights.home_high * (high & RANK_MASK)
                    + weights.home_gap * (high - low) * (high - low)
                )
            self.tops.append(tops)
            self.answers.append(bytes(answers))
            self.cost.append(round(cost))
        return self._numbers[tops]

    def __missing__(self, key: int) -> int:
        home, card = divmod(key, CODES)
        tops = bytearray(self.tops[home])
        tops[tops.rindex(card - 1)] = card
        self[key] = after = self.number_of(bytes(tops))
        return after


_BYTE = [bytes((code,)) for code in range(CODES)]
