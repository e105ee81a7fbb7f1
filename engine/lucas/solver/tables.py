"""Piles, wastes and foundations, each stored once under a number together with its cost.

A position is then a flat tuple of numbers: quick to copy and compare, ignored by the garbage
collector, and freed without recursion.
"""

from collections.abc import Sequence

from lucas.rules.cards import KING
from lucas.solver.codes import CARD_BITS, CODES, RANK_MASK
from lucas.solver.weights import Weights

EMPTY = 0

# What the foundations say to a card.
REFUSED, RISKY, SAFE = 0, 1, 2

# The number of different marks. It is prime.
MARKS = 65521

_LOWER_OF_SUIT = [(1 << card) - (1 << (card & ~RANK_MASK)) for card in range(CODES)]


class Stacks(dict[int, int]):
    """Maps ``stack << CARD_BITS | card`` to that stack with the card on top."""

    def __init__(self, weights: Weights, urgency: Sequence[float]) -> None:
        self.weights = weights
        self.urgency = urgency
        self.top = [0]
        self.below = [EMPTY]
        self.cost = [0]
        # A bit for each card held, one for each held twice, and the total and greatest urgency.
        self.contents = [(0, 0, 0.0, 0.0)]

    def number_of(self, cards: bytes) -> int:
        stack = EMPTY
        for card in cards:
            stack = self[stack << CARD_BITS | card]
        return stack

    def __missing__(self, key: int) -> int:
        below, card = divmod(key, CODES)
        self[key] = stack = len(self.top)
        held, twice, total, greatest = self.contents[below]
        bit, urgency = 1 << card, self.urgency[card]
        self.contents.append(
            (held | bit, twice | held & bit, total + urgency, max(greatest, urgency))
        )
        self.cost.append(self.cost[below] + round(self._add(below, card)))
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
        # A hash of the cards under the run, for summing over a position's piles.
        self.buried_mark = [0]

    def _add(self, below: int, card: int) -> float:
        if self.top[below] == card + 1:
            self.run.append(self.run[below] + 1)
            self.run_card_cost.append(self.run_card_cost[below])
            self.buried_mark.append(self.buried_mark[below])
            return self.run_card_cost[below]
        weights, urgency = self.weights, self.urgency[card]
        self.run.append(1)
        self.buried_mark.append(pow(below, 11, MARKS))
        if below == EMPTY:
            self.run_card_cost.append(round(weights.run_card))
            return weights.base + weights.base_urgency * urgency
        held, _, buried, greatest = self.contents[below]
        self.run_card_cost.append(
            round(weights.run_card + weights.run_over_break + weights.run_over_urgency * buried)
        )
        return (
            weights.break_card
            + weights.break_urgency * urgency
            + weights.break_over_urgency * buried
            + weights.break_over_own_suit * (held & _LOWER_OF_SUIT[card] > 0)
            + weights.break_inversion * max(0, greatest - urgency)
            + weights.break_over_parent * (held >> card + 1 & 1)
            + weights.break_king * (card & RANK_MASK == KING)
        )


class Wastes(Stacks):
    """Waste piles."""

    def _add(self, below: int, card: int) -> float:
        weights, urgency, top = self.weights, self.urgency[card], self.top[below]
        held, twice, buried, greatest = self.contents[below]
        return (
            weights.waste_card
            + weights.waste_urgency * urgency
            + weights.waste_king * (card & RANK_MASK == KING)
            + weights.waste_over_urgency * buried
            + weights.waste_over_own_suit * (held & _LOWER_OF_SUIT[card] > 0)
            + weights.waste_over_pair * (twice & _LOWER_OF_SUIT[card] > 0)
            + weights.waste_inversion * max(0, greatest - urgency)
            + weights.waste_over_twin * (held >> card & 1)
            + weights.waste_over_parent * (held >> card + 1 & 1)
            + weights.waste_on_parent * (top == card + 1)
            + weights.waste_on_child * (top == card - 1)
            + weights.waste_rise * max(0, self.urgency[top] - urgency)
        )


class Homes(dict[int, int]):
    """Maps ``home << CARD_BITS | card`` to all the foundations once they have taken the card."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.tops: list[bytes] = []
        self.answers: list[bytes] = []
        self.cost: list[int] = []
        self.numbers: dict[bytes, int] = {}

    def number_of(self, tops: bytes) -> int:
        if tops not in self.numbers:
            self.numbers[tops] = len(self.tops)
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
        return self.numbers[tops]

    def __missing__(self, key: int) -> int:
        home, card = divmod(key, CODES)
        tops = bytearray(self.tops[home])
        tops[tops.rindex(card - 1)] = card
        self[key] = after = self.number_of(bytes(tops))
        return after
