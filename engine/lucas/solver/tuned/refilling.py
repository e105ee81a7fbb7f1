"""The search's model of the games whose empty piles refill: Fortune's Favor and Blockade."""

from lucas.rules.position import Position
from lucas.solver.tuned.codes import (
    CARD_BITS,
    DRAW_STEP,
    DRAWN_SLOT,
    HOME_SLOT,
    WASTE_SLOT,
    Step,
)
from lucas.solver.tuned.stacks import EMPTY, SAFE
from lucas.solver.tuned.state_space import State, StateSpace
from lucas.solver.tuned.urgency import StockSummary
from lucas.solver.weights import Weights


class RefillingStateSpace(StateSpace):
    """A StateSpace in which no pile is empty until the waste and the stock are out.

    The fair player leaves the stock out of the position, though its summary still counts it. A
    pile that such a stock refills stays EMPTY, which then stands for a card that is not known.
    """

    def __init__(self, position: Position, weights: Weights, stock_summary: StockSummary) -> None:
        super().__init__(position, weights, stock_summary)
        self._stock_size = sum(stock_summary.copies)
        self._deals_rows = position.variant.deals_rows
        self.cards_per_draw = self.pile_count if self._deals_rows else 1
        self._refill_cost = round(weights.first_empty)

    def keeps_pile_order(self, state: State | list[int]) -> bool:
        return self._deals_rows and state[DRAWN_SLOT] < self._stock_size

    def sorted_state(self, slots: list[int]) -> State:
        return tuple(slots) if self.keeps_pile_order(slots) else super().sorted_state(slots)

    def is_cleared(self, state: State) -> bool:
        return state[DRAWN_SLOT] == self._stock_size and super().is_cleared(state)

    def send_safe_cards_home(
        self, slots: list[int], sent: list[tuple[int, int]] | None = None
    ) -> None:
        """While there is a stock, a lone card and the waste's top stay: see `is_safe_move`."""
        top, below, foundations = self.piles.top, self.piles.below, self.foundations
        has_stock = slots[DRAWN_SLOT] < self._stock_size
        status, before = foundations.status[slots[HOME_SLOT]], -1
        while slots[HOME_SLOT] != before:
            before = slots[HOME_SLOT]
            for source in self._sources:
                stack = slots[source]
                card = self.wastes.top[stack] if source == WASTE_SLOT else top[stack]
                if status[card] != SAFE or (
                    has_stock and (source == WASTE_SLOT or below[stack] == EMPTY)
                ):
                    continue
                self.apply_step(slots, source << 8 | HOME_SLOT << 4 | 1)
                status = foundations.status[slots[HOME_SLOT]]
                if sent is not None:
                    sent.append((source, card))

    def apply_step(self, slots: list[int], step: Step) -> bool:
        piles, drawn, source = self.piles, slots[DRAWN_SLOT], step >> 8
        if step == DRAW_STEP and self._deals_rows:
            for pile, card in enumerate(self.stock[drawn : drawn + self.pile_count]):
                slots[pile] = piles[slots[pile] << CARD_BITS | card]
                slots[DRAWN_SLOT] += 1
            return True
        top = (self.wastes if source == WASTE_SLOT else piles).top[slots[source]]
        was_kept_back = self.foundations.status[slots[HOME_SLOT]][top] == SAFE
        uncovers_safe_card = super().apply_step(slots, step)
        if step == DRAW_STEP:
            return slots[DRAWN_SLOT] == self._stock_size
        if source != WASTE_SLOT and slots[source] == EMPTY:
            if (waste := slots[WASTE_SLOT]) != EMPTY:
                slots[source] = piles[self.wastes.top[waste]]
                slots[WASTE_SLOT] = self.wastes.below[waste]
            elif drawn < len(self.stock):
                slots[source] = piles[self.stock[drawn]]
                slots[DRAWN_SLOT] += 1
            return True
        # A safe card that was kept back may now lie on another card, or have gone home itself.
        return uncovers_safe_card or was_kept_back

    def move_count(self, state: State, step: Step) -> int:
        """A draw counts too, since a refill could have brought its card for nothing."""
        return 1 if step == DRAW_STEP else super().move_count(state, step)

    def draw_estimate(self, state: State, tops: bytes) -> int:
        if not self._deals_rows:
            return super().draw_estimate(state, tops)
        piles, cost, drawn = self.piles, self.piles.cost, state[DRAWN_SLOT]
        row = zip(state, self.stock[drawn : drawn + self.pile_count], strict=False)
        return sum([cost[piles[stack << CARD_BITS | card]] - cost[stack] for stack, card in row])

    def card_steps(self, state: State, tops: bytes) -> list[tuple[int, Step]]:
        """Every legal move except the draw. Until the refills end, no pile is empty."""
        waste, home_id = state[WASTE_SLOT], state[HOME_SLOT]
        if waste == EMPTY and state[DRAWN_SLOT] == self._stock_size:
            return super().card_steps(state, tops)
        piles, wastes, foundations = self.piles, self.wastes, self.foundations
        status, steps = foundations.status[home_id], []
        refill_cost = self._refill_cost + wastes.cost[wastes.below[waste]] - wastes.cost[waste]
        for source in self._sources:
            stacks = wastes if source == WASTE_SLOT else piles
            rest = stack = state[source]
            card = stacks.top[stack]
            run = piles.run[stack] if self.runs_move and source != WASTE_SLOT else stack != EMPTY
            for count in range(1, run + 1):
                rest = stacks.below[rest]
                target, goes_home = tops.find(card + count), count == 1 and status[card]
                if target < 0 and not goes_home:
                    continue
                uncovered = stacks.top[rest]
                change = stacks.cost[rest] - stacks.cost[stack]
                change += self._uncover_cost[status[uncovered]]
                if rest == EMPTY and source != WASTE_SLOT:
                    change += refill_cost
                elif count == run and uncovered + 1 in tops:
                    change += self._uncover_movable_cost
                if goes_home:
                    after = foundations[home_id << CARD_BITS | card]
                    added = foundations.cost[after] - foundations.cost[home_id]
                    steps.append((change + added, source << 8 | HOME_SLOT << 4 | 1))
                while target >= 0:
                    added = count * piles.run_card_cost[state[target]] + self.move_cost
                    steps.append((change + added, source << 8 | target << 4 | count))
                    target = tops.find(card + count, target + 1)
        return steps


def state_space_for(
    position: Position, weights: Weights, stock_summary: StockSummary
) -> StateSpace:
    """The model of the position's variant."""
    kind = RefillingStateSpace if position.variant.refills_spaces else StateSpace
    return kind(position, weights, stock_summary)
