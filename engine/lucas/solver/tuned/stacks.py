"""Piles, wastes and foundations, each interned under an integer id together with its cost.

A state is then a flat tuple of ids: quick to copy and compare, ignored by the garbage
collector, and freed without recursion.
"""

from collections.abc import Sequence

from lucas.rules.cards import KING
from lucas.solver.tuned.codes import CARD_BITS, CODES, RANK_MASK
from lucas.solver.tuned.urgency import StockSummary
from lucas.solver.weights import Weights

EMPTY = 0

# A card's status: no foundation takes it, one does but that may lose, or it is safe to send home.
REFUSED, RISKY, SAFE = 0, 1, 2

# The number of different hashes of buried cards. It is prime.
HASH_SIZE = 65521

_LOWER_OF_SUIT = [(1 << card) - (1 << (card & ~RANK_MASK)) for card in range(CODES)]
_ABOVE_KINGS = sum(1 << card for card in range(CODES) if card & RANK_MASK > KING)


class Stacks(dict[int, int]):
    """Maps ``stack << CARD_BITS | card`` to that stack with the card on top."""

    def __init__(
        self, weights: Weights, stock_summary: StockSummary, urgency: Sequence[float]
    ) -> None:
        self.weights = weights
        self.stock_summary = stock_summary
        self.urgency = urgency
        self.top = [0]
        self.below = [EMPTY]
        self.cost = [0]
        # A bit for each card held, one for each held twice, the total and the greatest urgency,
        # and the number of cards.
        self.contents = [(0, 0, 0.0, 0.0, 0)]

    def number_of(self, cards: bytes) -> int:
        stack = EMPTY
        for card in cards:
            stack = self[stack << CARD_BITS | card]
        return stack

    def cards_of(self, stack: int) -> bytes:
        """From the bottom to the top."""
        cards = bytearray()
        while stack != EMPTY:
            cards.append(self.top[stack])
            stack = self.below[stack]
        return bytes(cards[::-1])

    def __missing__(self, key: int) -> int:
        below, card = divmod(key, CODES)
        self[key] = stack = len(self.top)
        held, twice, total, greatest, depth = self.contents[below]
        bit, urgency = 1 << card, self.urgency[card]
        self.contents.append(
            (held | bit, twice | held & bit, total + urgency, max(greatest, urgency), depth + 1)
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

    def __init__(
        self, weights: Weights, stock_summary: StockSummary, urgency: Sequence[float]
    ) -> None:
        super().__init__(weights, stock_summary, urgency)
        self.run = [0]
        self.run_card_cost = [0]
        # A hash of the cards under the run, for summing over a state's piles.
        self.buried_hash = [0]

    def _add(self, below: int, card: int) -> float:
        copies, under = self.stock_summary.copies, self.top[below]
        if under == card + 1:
            self.run.append(self.run[below] + 1)
            self.run_card_cost.append(self.run_card_cost[below])
            self.buried_hash.append(self.buried_hash[below])
            cost: float = self.run_card_cost[below]
        else:
            self.run.append(1)
            self.buried_hash.append(pow(below, 11, HASH_SIZE))
            cost = self._add_base(card) if below == EMPTY else self._add_break(below, card)
        return cost + self.weights.top_child_in_stock * (copies[card - 1] - copies[under - 1])

    def _add_base(self, card: int) -> float:
        weights = self.weights
        self.run_card_cost.append(round(weights.run_card))
        return (
            weights.base
            + weights.base_urgency * self.urgency[card]
            + weights.base_for_stock * self.stock_summary.fullness
            + weights.base_parent_in_stock * self.stock_summary.copies[card + 1]
        )

    def _add_break(self, below: int, card: int) -> float:
        weights, urgency = self.weights, self.urgency[card]
        held, _, buried, greatest, depth = self.contents[below]
        self.run_card_cost.append(
            round(weights.run_card + weights.run_over_break + weights.run_over_urgency * buried)
        )
        return (
            weights.break_card
            + weights.break_urgency * urgency
            + weights.break_king * (card & RANK_MASK == KING)
            + weights.break_parent_in_stock * self.stock_summary.copies[card + 1]
            + weights.break_over_urgency * buried
            + weights.break_over_own_suit * (held & _LOWER_OF_SUIT[card] > 0)
            + weights.break_inversion * max(0, greatest - urgency)
            + weights.break_over_parent * (held >> card + 1 & 1)
            + weights.break_over_twin * (held >> card & 1)
            + weights.break_depth * depth
            + weights.break_for_stock * self.stock_summary.fullness
        )


class Wastes(Stacks):
    """Waste piles."""

    def __init__(
        self, weights: Weights, stock_summary: StockSummary, urgency: Sequence[float]
    ) -> None:
        super().__init__(weights, stock_summary, urgency)
        self._card_costs: dict[int, float] = {}
        self._counts_gaps = any((weights.gap, weights.gaps_at_card, weights.gaps_at_worst))
        # The gaps that the waste makes, and the most that it makes on its way down.
        self.gaps = [0]
        self.most_gaps = [0]

    def _add(self, below: int, card: int) -> float:
        weights, urgency, top = self.weights, self.urgency[card], self.top[below]
        held, twice, buried, greatest, depth = self.contents[below]
        cost = self._card_costs.get(card) or self._find_card_cost(card)
        cost += weights.waste_depth * depth + weights.waste_over_urgency * buried
        if greatest > urgency:
            cost += weights.waste_inversion * (greatest - urgency)
            if self.urgency[top] > urgency:
                cost += weights.waste_rise * (self.urgency[top] - urgency)
        if held & _LOWER_OF_SUIT[card]:
            cost += weights.waste_over_own_suit
            if twice & _LOWER_OF_SUIT[card]:
                cost += weights.waste_over_pair
            if held >> card - 1 & 1:
                cost += weights.waste_over_child + weights.waste_on_child * (top == card - 1)
        else:
            # By how many ranks the card undercuts the rest of its suit in the waste.
            higher = held >> card | 1 << KING + 1 - (card & RANK_MASK)
            cost += weights.waste_new_low * ((higher & -higher).bit_length() - 1)
        if held >> card & 1:
            cost += weights.waste_over_twin + weights.waste_twin_urgency * urgency
        if held >> card + 1 & 1:
            cost += weights.waste_over_parent + weights.waste_on_parent * (top == card + 1)
        if self._counts_gaps:
            cost += self._add_gap(below, card, twice if held >> card & 1 else held)
        return cost

    def _add_gap(self, below: int, card: int, missing: int) -> float:
        """Records the new waste's gaps, and returns what they add to its cost.

        Even if every other card were free, each gap would leave a run that needs a pile.
        So a waste with more gaps than there are piles cannot wait for the end of the stock.
        ``missing`` has a bit for each card that the same deck's sequences lack already.
        """
        weights, missing = self.weights, missing | _ABOVE_KINGS
        change = 1 - (missing >> card + 1 & 1) - (missing >> card - 1 & 1)
        gaps, before = self.gaps[below] + change, self.most_gaps[below]
        most = gaps if gaps > before else before
        self.gaps.append(gaps)
        self.most_gaps.append(most)
        return (
            weights.gap * change
            + weights.gaps_at_card * (gaps * gaps)
            + weights.gaps_at_worst * (most * most - before * before)
        )

    def _find_card_cost(self, card: int) -> float:
        """What the card costs wherever in the waste it lies."""
        weights, copies = self.weights, self.stock_summary.copies
        self._card_costs[card] = cost = (
            weights.waste_card
            + weights.waste_urgency * self.urgency[card]
            + weights.waste_king * (card & RANK_MASK == KING)
            + weights.waste_parent_in_stock * copies[card + 1]
            + weights.waste_child_in_stock * copies[card - 1]
            + weights.waste_twin_in_stock * copies[card]
            + weights.waste_for_stock * self.stock_summary.fullness
        )
        return cost


class Foundations(dict[int, int]):
    """Maps ``id << CARD_BITS | card`` to the id of the eight foundations with that card added."""

    def __init__(self, weights: Weights, stock_summary: StockSummary) -> None:
        self.weights = weights
        self._high = weights.home_high + weights.home_for_stock * stock_summary.fullness
        self.tops: list[bytes] = []
        self.status: list[bytes] = []
        self.cost: list[int] = []
        self.numbers: dict[bytes, int] = {}

    def number_of(self, tops: bytes) -> int:
        if tops not in self.numbers:
            self.numbers[tops] = len(self.tops)
            weights, status, cost = self.weights, bytearray(CODES), 0.0
            for low, high in zip(tops[::2], tops[1::2], strict=True):
                status[high + 1] = RISKY
                status[low + 1] = SAFE
                cost += (
                    weights.home_low * (low & RANK_MASK)
                    + self._high * (high & RANK_MASK)
                    + weights.home_gap * (high - low) * (high - low)
                )
            self.tops.append(tops)
            self.status.append(bytes(status))
            self.cost.append(round(cost))
        return self.numbers[tops]

    def __missing__(self, key: int) -> int:
        home, card = divmod(key, CODES)
        tops = bytearray(self.tops[home])
        tops[tops.rindex(card - 1)] = card
        self[key] = after = self.number_of(bytes(tops))
        return after
