"""The cards that a simulated player can see, and the steps that it can take with them."""

from lucas.players.short_sighted.stacks import (
    ABSENT,
    CODE_OF,
    EMPTY,
    SUIT_SPAN,
    Stack,
    on_pile,
    on_waste,
    pile_cost,
)
from lucas.players.short_sighted.taste import Taste
from lucas.rules.cards import KING, SUITS
from lucas.rules.legality import home_heights
from lucas.rules.moves import HOME, MOVE_BETWEEN, WASTE, Move
from lucas.rules.position import Position

# What a step adds to the cost, its source, its target, and how many cards it moves.
Option = tuple[int, int, int, int]

_VALUED_EMPTIES = 3


class Table:
    """The piles, the waste and the foundations. There is no stock here to look at.

    ``homes`` holds the top codes of each suit's lower and higher foundation, with rank 0 for one
    not started. With one deck the higher is taken to be full.
    """

    __slots__ = ("homes", "stacks", "taste")

    def __init__(self, taste: Taste, stacks: list[Stack], homes: list[int]) -> None:
        self.taste = taste
        self.stacks = stacks
        self.homes = homes

    def key(self) -> int:
        """The same for any order of the piles."""
        key = 0
        for stack in self.stacks:
            key += stack.key
        return key

    def with_drawn(self, card: int) -> "Table":
        stacks = self.stacks.copy()
        stacks[WASTE] = on_waste(self.taste, stacks[WASTE], card)
        return Table(self.taste, stacks, self.homes)

    def safe_step(self) -> Option | None:
        """A move home that cannot hurt, since the suit's lower foundation takes the card."""
        for source in range(WASTE + 1):
            stack = self.stacks[source]
            if self.homes[stack.card // SUIT_SPAN * 2] == stack.card - 1:
                return self._lifting(source, stack.below), source, HOME, 1
        return None

    def steps(self) -> list[Option]:
        """The other moves. Into an empty pile go single cards and whole runs only."""
        taste, stacks = self.taste, self.stacks
        tops = empties = vacant = 0
        for pile in range(WASTE):
            tops |= 1 << stacks[pile].card
            if stacks[pile] is EMPTY:
                empties, vacant = empties + 1, pile
        steps = []
        for source in range(WASTE + 1):
            stack = rest = stacks[source]
            if self.homes[stack.card // SUIT_SPAN * 2 + 1] == stack.card - 1:
                change = self._lifting(source, stack.below) - taste.early_home
                steps.append((change, source, HOME, 1))
            run = min(stack.run, 1) if source == WASTE else stack.run
            for count in range(1, min(run, 1 << empties) + 1):
                card, rest = rest.card, rest.below
                if tops >> card + 1 & 1:
                    for target in range(WASTE):
                        if stacks[target].card == card + 1:
                            cost = count * pile_cost(taste, stacks[target], card)
                            steps.append(
                                (self._lifting(source, rest) + cost, source, target, count)
                            )
                fits = 2 * count <= 1 << empties and count in (1, run)
                if fits and (rest is not EMPTY or source == WASTE):
                    cost = pile_cost(taste, EMPTY, card) + (count - 1) * taste.run_card
                    cost += _worth_of_empty(taste, empties)
                    steps.append((self._lifting(source, rest) + cost, source, vacant, count))
        return steps

    def after(self, source: int, target: int, count: int) -> "Table":
        stacks, homes = self.stacks.copy(), self.homes
        card = stacks[source].card
        for height in range(count - 1, -1, -1):
            stacks[source] = stacks[source].below
            if target != HOME:
                stacks[target] = on_pile(self.taste, stacks[target], card + height)
        if target == HOME:
            homes, higher = homes.copy(), card // SUIT_SPAN * 2 + 1
            homes[higher if homes[higher] == card - 1 else higher - 1] = card
        return Table(self.taste, stacks, homes)

    def single_moves(self, source: int, target: int, count: int) -> list[Move]:
        """The step as single-card moves."""
        if count == 1:
            return [MOVE_BETWEEN[source, target]]
        spare = [pile for pile in range(WASTE) if self.stacks[pile] is EMPTY and pile != target]
        return _carry_run(source, target, count, spare)

    def _lifting(self, source: int, rest: Stack) -> int:
        """The change in cost when only ``rest`` is left at the source."""
        change = rest.cost - self.stacks[source].cost
        if rest is EMPTY and source != WASTE:
            empties = self.stacks.count(EMPTY) - (self.stacks[WASTE] is EMPTY)
            change -= _worth_of_empty(self.taste, empties + 1)
        return change


def table_of(position: Position, taste: Taste) -> Table:
    stacks = [ABSENT] * (WASTE + 1)
    for place in position.sources:
        cover = on_waste if place == WASTE else on_pile
        stacks[place] = EMPTY
        for card in position.cards_at(place):
            stacks[place] = cover(taste, stacks[place], CODE_OF[card])
    homes = [
        index * SUIT_SPAN + height
        for index, suit in enumerate(SUITS)
        for height in (*home_heights(position, suit), KING)[:2]
    ]
    return Table(taste, stacks, homes)


def _worth_of_empty(taste: Taste, nth: int) -> int:
    if nth == 1:
        return taste.first_empty
    return taste.later_empty if nth <= _VALUED_EMPTIES else 0


def _carry_run(source: int, target: int, count: int, spare: list[int]) -> list[Move]:
    """Half of the run waits in a spare pile while the other half moves."""
    if count == 1:
        return [MOVE_BETWEEN[source, target]]
    half, others = count // 2, spare[1:]
    return (
        _carry_run(source, spare[0], half, others)
        + _carry_run(source, target, count - half, others)
        + _carry_run(spare[0], target, half, others)
    )
