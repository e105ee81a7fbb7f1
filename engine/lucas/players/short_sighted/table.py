"""The cards that a short-sighted player can see, the steps it can take, and what each costs.

This is a second, fast form of the moves: it prices every step without making it, which grading and
the report's playouts depend on. tests/catalogue/test_grading_moves.py holds it to `lucas.rules`.
The order in which steps are listed breaks ties, so changing it changes grades.
"""

from lucas.players.short_sighted.stacks import (
    CODE_OF,
    EMPTY,
    SUIT_SPAN,
    Stack,
    on_pile,
    on_waste,
    pile_cost,
)
from lucas.players.short_sighted.weights import CostWeights
from lucas.rules.cards import KING, SUITS
from lucas.rules.legality import home_heights
from lucas.rules.moves import HOME, WASTE, Line, move_between
from lucas.rules.position import Position
from lucas.rules.runs import carry_run
from lucas.rules.variants import Variant

# The move of one card or one run: what it adds to the cost, its source, its target, and its cards.
Step = tuple[int, int, int, int]

# Empty piles beyond this many are worth nothing more.
_MAX_VALUED_EMPTIES = 3
_NO_PILE = -1


class Setting:
    """What no step changes: the player's weights, the rules, and the size of the stock."""

    __slots__ = ("refills", "runs_move", "stock_size", "variant", "weights")

    def __init__(self, weights: CostWeights, variant: Variant, stock_size: int) -> None:
        self.weights = weights
        self.variant = variant
        self.stock_size = stock_size
        self.refills = variant.refills_spaces
        self.runs_move = variant.runs_move


class Table:
    """A position without the cards of its stock, so that no player can look at them.

    `stacks` holds the piles and then the waste. `lowest_tops` holds the code of the top card of
    each suit's lowest foundation, with rank 0 if it is empty, and `other_tops` those of the rest.

    `to_refill` is the pile that a step has cleared for the stock to refill. It stays empty until
    `with_new_cards`, and until then there are no steps, so a search ends there.
    """

    __slots__ = ("lowest_tops", "other_tops", "setting", "stacks", "to_refill", "weights")

    def __init__(
        self, setting: Setting, stacks: list[Stack], lowest_tops: list[int], other_tops: list[int]
    ) -> None:
        self.setting = setting
        self.weights = setting.weights
        self.stacks = stacks
        self.lowest_tops = lowest_tops
        self.other_tops = other_tops
        self.to_refill = _NO_PILE

    def key(self) -> int:
        """A hash that is the same for any order of the piles, and 0 when they are all cleared."""
        key = 0
        for stack in self.stacks:
            key += stack.key
        return key

    def disorder(self) -> int:
        """The cost of the piles and the waste, less the value of the empty piles."""
        empties = range(1, self.stacks[:-1].count(EMPTY) + 1)
        value = sum(_value_of_empty(self.weights, nth) for nth in empties)
        return sum(stack.cost for stack in self.stacks) - value

    def cards_left(self) -> int:
        """How many cards are not home yet."""
        return sum(KING - top % SUIT_SPAN for top in self.lowest_tops + self.other_tops)

    def stack_at(self, place: int) -> Stack:
        return self.stacks[-1 if place == WASTE else place]

    def awaits_refill(self) -> bool:
        return self.to_refill != _NO_PILE

    def with_new_cards(self, stock: list[int]) -> "Table":
        """The table after the awaited refill, or else a draw. `stock` ends with the cards left."""
        stacks, variant, left = self.stacks.copy(), self.setting.variant, self.setting.stock_size
        if self.awaits_refill():
            stacks[self.to_refill] = on_pile(self.weights, EMPTY, stock[-left])
            left -= 1
        elif variant.deals_rows:
            for pile in range(min(left, variant.piles)):
                stacks[pile] = on_pile(self.weights, stacks[pile], stock[-left])
                left -= 1
        else:
            stacks[-1] = on_waste(self.weights, stacks[-1], stock[-left])
            left -= 1
        setting = Setting(self.weights, variant, left)
        return Table(setting, stacks, self.lowest_tops, self.other_tops)

    def safe_step(self) -> Step | None:
        """The first move home that cannot hurt, since the suit's lowest foundation takes it."""
        if self.awaits_refill():
            return None
        for index, stack in enumerate(self.stacks):
            if self.lowest_tops[stack.card // SUIT_SPAN] == stack.card - 1:
                source = WASTE if index == len(self.stacks) - 1 else index
                return self._cost_of_lifting(source, stack, stack.below), source, HOME, 1
        return None

    def steps(self) -> list[Step]:
        """The other steps. Only single cards and whole runs go into an empty pile."""
        if self.awaits_refill():
            return []
        weights, stacks = self.weights, self.stacks
        piles = range(len(stacks) - 1)
        tops = empties = last_empty = 0
        for pile in piles:
            tops |= 1 << stacks[pile].card
            if stacks[pile] is EMPTY:
                empties, last_empty = empties + 1, pile
        # The longest run that can go onto a card, and into an empty pile.
        if self.setting.runs_move:
            max_onto_card, max_into_empty = KING, KING if empties else 0
        else:
            max_onto_card, max_into_empty = 1 << empties, (1 << empties) // 2
        steps = []
        for source, stack in zip((*piles, WASTE), stacks, strict=True):
            if stack.card - 1 in self.other_tops:
                change = self._cost_of_lifting(source, stack, stack.below) - weights.early_home
                steps.append((change, source, HOME, 1))
            rest, run = stack, stack.run
            for count in range(1, min(run, max_onto_card) + 1):
                card, rest = rest.card, rest.below
                if tops >> card + 1 & 1:
                    for target in piles:
                        if stacks[target].card == card + 1:
                            change = self._cost_of_lifting(source, stack, rest)
                            change += count * pile_cost(weights, stacks[target], card)
                            steps.append((change, source, target, count))
                fits = count <= max_into_empty and count in (1, run)
                if fits and (rest is not EMPTY or source == WASTE):
                    change = self._cost_of_lifting(source, stack, rest)
                    change += pile_cost(weights, EMPTY, card) + (count - 1) * weights.run_card
                    change += _value_of_empty(weights, empties)
                    steps.append((change, source, last_empty, count))
        return steps

    def after(self, source: int, target: int, count: int) -> "Table":
        """The table after a step."""
        stacks, lowest, others = self.stacks.copy(), self.lowest_tops, self.other_tops
        index = -1 if source == WASTE else source
        card = stacks[index].card
        for height in range(count - 1, -1, -1):
            stacks[index] = stacks[index].below
            if target != HOME:
                stacks[target] = on_pile(self.weights, stacks[target], card + height)
        if stacks[index] is EMPTY and self._refills_from_waste(source):
            stacks[index] = on_pile(self.weights, EMPTY, stacks[-1].card)
            stacks[-1] = stacks[-1].below
        if target == HOME and card - 1 in others:
            others = others.copy()
            others[others.index(card - 1)] = card
        elif target == HOME:
            lowest = lowest.copy()
            lowest[card // SUIT_SPAN] = card
        table = Table(self.setting, stacks, lowest, others)
        refills = self.setting.refills and self.setting.stock_size > 0
        if refills and source != WASTE and stacks[index] is EMPTY:
            table.to_refill = source
        return table

    def single_moves(self, source: int, target: int, count: int) -> Line:
        """A step as legal moves: one, or one a card for a run that cannot move as a whole."""
        if count == 1 or self.setting.runs_move:
            return (move_between(source, target, count),)
        piles = self.stacks[:-1]
        spare = [pile for pile, stack in enumerate(piles) if stack is EMPTY and pile != target]
        return carry_run(source, target, count, spare)

    def _cost_of_lifting(self, source: int, stack: Stack, rest: Stack) -> int:
        """The change in cost when only `rest` is left of the source's stack."""
        change = rest.cost - stack.cost
        if rest is not EMPTY or source == WASTE:
            return change
        if self._refills_from_waste(source):
            waste = self.stacks[-1]
            change += pile_cost(self.weights, EMPTY, waste.card)
            return change + waste.below.cost - waste.cost
        return change - _value_of_empty(self.weights, self.stacks[:-1].count(EMPTY) + 1)

    def _refills_from_waste(self, source: int) -> bool:
        return self.setting.refills and source != WASTE and self.stacks[-1] is not EMPTY


def table_of(position: Position, weights: CostWeights) -> Table:
    stacks, lowest_tops, other_tops = [], [], []
    for place in position.sources:
        stack, add_card = EMPTY, on_waste if place == WASTE else on_pile
        for card in position.cards_at(place):
            stack = add_card(weights, stack, CODE_OF[card])
        stacks.append(stack)
    for index, suit in enumerate(SUITS):
        lowest, *others = home_heights(position, suit)
        lowest_tops.append(index * SUIT_SPAN + lowest)
        # One deck plays as two of which the second is already home.
        other_tops += [index * SUIT_SPAN + height for height in others or [KING]]
    setting = Setting(weights, position.variant, len(position.stock))
    return Table(setting, stacks, lowest_tops, other_tops)


def _value_of_empty(weights: CostWeights, nth: int) -> int:
    if nth == 1:
        return weights.first_empty
    return weights.later_empty if nth <= _MAX_VALUED_EMPTIES else 0
