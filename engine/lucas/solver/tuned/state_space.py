"""The search's model of the game: a run moves in one step, and safe cards go home at once."""

from itertools import accumulate

from lucas.rules.cards import KING
from lucas.rules.position import Position
from lucas.rules.runs import cheapest_split
from lucas.slices import Store
from lucas.solver.tuned.codes import (
    CARD_BITS,
    DRAW_STEP,
    DRAWN_SLOT,
    HOME_SLOT,
    PILE_SLOTS,
    WASTE_SLOT,
    Step,
    encode_cards,
    encode_foundations,
)
from lucas.solver.tuned.stacks import EMPTY, SAFE, Foundations, Piles, Wastes
from lucas.solver.tuned.urgency import StockSummary, urgencies
from lucas.solver.weights import Weights

# The ids (see stacks.py) of the piles in sorted order, of the waste and of the foundations, and
# the number of cards drawn. codes.py names the slots.
State = tuple[int, ...]

_BYTES_PER_ENTRY = 230
_NEXT_CARDS = 10

# By the number of spare piles and of cards: the single-card moves that carry a run.
RUN_MOVES = [
    [0, *(cheapest_split(count, spare)[0] for count in range(1, min(KING, 1 << spare) + 1))]
    for spare in range(PILE_SLOTS + 1)
]
# The same, where a run moves as one.
_WHOLE_RUN_MOVES = [[0] + [1] * KING] * (PILE_SLOTS + 1)


class StateSpace:
    """The steps from a state, what they lead to, and what they cost."""

    def __init__(self, position: Position, weights: Weights, stock_summary: StockSummary) -> None:
        foundations = encode_foundations(position.foundations)
        urgency = urgencies(weights, stock_summary, foundations)
        self.weights = weights
        self.stock_summary = stock_summary
        self.pile_count = len(position.tableau)
        self.cards_per_draw = 1
        self.runs_move = position.variant.runs_move
        self._run_moves = _WHOLE_RUN_MOVES if self.runs_move else RUN_MOVES
        self._sources = (*position.piles, WASTE_SLOT)
        self.stock = encode_cards(position.stock)
        self.piles = Piles(weights, stock_summary, urgency)
        self.wastes = Wastes(weights, stock_summary, urgency)
        self.foundations = Foundations(weights, stock_summary)
        # The opening slots, with the piles still in the player's order and nothing sent home.
        self.start = (
            *(self.piles.number_of(encode_cards(pile)) for pile in position.tableau),
            *[EMPTY] * (PILE_SLOTS - self.pile_count),
            self.wastes.number_of(encode_cards(position.waste)),
            self.foundations.number_of(foundations),
            0,
        )
        self.move_cost = round(weights.move_cost)
        gains = [weights.first_empty, weights.second_empty, weights.third_empty]
        extra = round(weights.empty_for_stock * stock_summary.fullness)
        costs = list(accumulate((round(gain) + extra for gain in gains), initial=0))
        self._empties_cost = costs + costs[-1:] * PILE_SLOTS
        self._twin_tops = round(weights.twin_tops)
        self._parent_cost = round(weights.parent_for_next_cards)
        # By the number of cards drawn: the parents of the next few cards in the stock.
        parents = [card + 1 for card in self.stock]
        self._next_parents = [set(parents[n : n + _NEXT_CARDS]) for n in range(len(parents) + 1)]
        self._uncover_cost = (
            0,
            round(weights.uncovers_home_card),
            round(weights.uncovers_safe_card),
        )
        self._uncover_movable_cost = round(weights.uncovers_movable_card)
        self._takes_waste = round(weights.takes_waste)
        self._to_empty = round(weights.to_empty)

    @property
    def size(self) -> int:
        """The bytes that the stored piles, wastes and foundations take in Pyodide."""
        entries = len(self.piles) + len(self.wastes) + len(self.foundations)
        return _BYTES_PER_ENTRY * entries

    def stores(self) -> list[Store]:
        tables = (self.piles, self.wastes, self.foundations)
        columns = [column for table in tables for column in vars(table).values()]
        return [*tables, *(column for column in columns if isinstance(column, list | dict))]

    def send_safe_cards_home(
        self, slots: list[int], sent: list[tuple[int, int]] | None = None
    ) -> None:
        """Sends every safe card home, and lists each in ``sent`` after the slot it came from.

        A card is safe when both foundations of its suit have reached the rank below. Nothing is
        then left that could build on it, and its twin keeps a foundation of its own. So a winning
        line still wins with this card's moves removed.
        """
        top, below, foundations = self.piles.top, self.piles.below, self.foundations
        waste_top = self.wastes.top
        home_id, before = slots[HOME_SLOT], -1
        status = foundations.status[home_id]
        while home_id != before:
            before = home_id
            for source in self._sources:
                stack = slots[source]
                card = waste_top[stack] if source == WASTE_SLOT else top[stack]
                if status[card] == SAFE:
                    slots[source] = (
                        self.wastes.below[stack] if source == WASTE_SLOT else below[stack]
                    )
                    home_id = foundations[home_id << CARD_BITS | card]
                    status = foundations.status[home_id]
                    if sent is not None:
                        sent.append((source, card))
        slots[HOME_SLOT] = home_id

    def apply_step(self, slots: list[int], step: Step) -> bool:
        """Makes the step, and returns whether a card may have become safe."""
        piles, wastes = self.piles, self.wastes
        if step == DRAW_STEP:
            uncovered = self.stock[slots[DRAWN_SLOT]]
            slots[WASTE_SLOT] = wastes[slots[WASTE_SLOT] << CARD_BITS | uncovered]
            slots[DRAWN_SLOT] += 1
            return self.foundations.status[slots[HOME_SLOT]][uncovered] == SAFE
        source, target, count = step >> 8, step >> 4 & 15, step & 15
        stacks = wastes if source == WASTE_SLOT else piles
        rest = slots[source]
        card = stacks.top[rest]
        if target == HOME_SLOT:
            rest = stacks.below[rest]
            slots[HOME_SLOT] = self.foundations[slots[HOME_SLOT] << CARD_BITS | card]
        else:
            pile = slots[target]
            while count:
                count -= 1
                rest = stacks.below[rest]
                pile = piles[pile << CARD_BITS | card + count]
            slots[target] = pile
        slots[source] = rest
        return self.foundations.status[slots[HOME_SLOT]][stacks.top[rest]] == SAFE

    def successor(self, state: State, step: Step) -> State:
        slots = list(state)
        if self.apply_step(slots, step):
            self.send_safe_cards_home(slots)
        return self.sorted_state(slots)

    def keeps_pile_order(self, state: State | list[int]) -> bool:
        """Whether the state's piles are in the player's order, because a rule depends on it."""
        return False

    def sorted_state(self, slots: list[int]) -> State:
        """The slots as a state, with the piles sorted unless their order matters."""
        return (*sorted(slots[: self.pile_count]), *slots[self.pile_count :])

    def is_cleared(self, state: State) -> bool:
        """Whether no card is left in the tableau or in the waste."""
        return state[self.pile_count - 1] == state[WASTE_SLOT] == EMPTY

    def cost(self, state: State, tableau: State, tops: bytes) -> int:
        """The heuristic. ``tableau`` is the state's piles, and ``tops`` their top cards."""
        distinct_tops, empties = set(tops), tops.count(0)
        return (
            sum(map(self.piles.cost.__getitem__, tableau))
            + self.wastes.cost[state[WASTE_SLOT]]
            + self.foundations.cost[state[HOME_SLOT]]
            + self._empties_cost[empties]
            + self._twin_tops * (self.pile_count - empties - len(distinct_tops) + (empties > 0))
            + self._parent_cost * len(distinct_tops & self._next_parents[state[DRAWN_SLOT]])
        )

    def move_count(self, state: State, step: Step) -> int:
        """How many moves the step takes. Draws and moves home count as 0: every win makes them."""
        target = step >> 4 & 15
        if step == DRAW_STEP or target == HOME_SLOT:
            return 0
        if step & 15 == 1:
            return 1
        spare = state[: self.pile_count].count(EMPTY) - (state[target] == EMPTY)
        return self._run_moves[spare][step & 15]

    def draw_estimate(self, state: State, tops: bytes) -> int:
        """An estimate of what a draw adds to the cost."""
        card, waste, wastes = self.stock[state[DRAWN_SLOT]], state[WASTE_SLOT], self.wastes
        card_status = self.foundations.status[state[HOME_SLOT]][card]
        if card_status == SAFE:
            return self._uncover_cost[SAFE]
        change = wastes.cost[wastes[waste << CARD_BITS | card]] - wastes.cost[waste]
        return (
            change
            + self._uncover_cost[card_status]
            + self._uncover_movable_cost * (card + 1 in tops)
        )

    def card_steps(self, state: State, tops: bytes) -> list[tuple[int, Step]]:
        """Every step except the draw, each paired with an estimate of what it adds to the cost.

        Every legal move is here, except that one empty pile stands for all of them and a card
        alone in its pile does not move to another: those only put the piles in another order.
        """
        piles, foundations, move_cost = self.piles, self.foundations, self.move_cost
        pile_cost, runs, uncover_cost = piles.cost, piles.run, self._uncover_cost
        top, below, cost = piles.top, piles.below, pile_cost
        waste_parent = self.wastes.top[state[WASTE_SLOT]] + 1
        home_id = state[HOME_SLOT]
        status = foundations.status[home_id]
        empties = tops.count(0)
        empties_cost = self._empties_cost
        run_moves, runs_move = self._run_moves[empties], self.runs_move
        longest = KING if runs_move else 1 << empties
        steps = []
        for source in self._sources[empties:]:
            stack = state[source]
            if source == WASTE_SLOT:
                if stack == EMPTY:
                    break
                top, below, cost = self.wastes.top, self.wastes.below, self.wastes.cost
                run = 1
            else:
                run = runs[stack]
            card = top[stack]
            if run == 1 and not (empties or status[card] or card + 1 in tops):
                continue
            rest, count = stack, 0
            while count < run and count < longest:
                count += 1
                rest = below[rest]
                target = tops.find(card + count)
                goes_home = count == 1 and status[card]
                to_empty = (
                    empties
                    and (rest or source == WASTE_SLOT)
                    and (count == 1 or runs_move or (count == run and 2 * count <= longest))
                )
                if target < 0 and not goes_home and not to_empty:
                    continue
                uncovered = top[rest]
                left = below[rest] if status[uncovered] == SAFE else rest
                change = cost[left] - cost[stack] + uncover_cost[status[uncovered]]
                if count == run and uncovered + 1 in tops:
                    change += self._uncover_movable_cost
                if uncovered == waste_parent and source != WASTE_SLOT:
                    change += self._takes_waste
                emptied = empties + (left == EMPTY and source != WASTE_SLOT)
                if to_empty:
                    pile = EMPTY
                    for moved in range(card + count - 1, card - 1, -1):
                        pile = piles[pile << CARD_BITS | moved]
                    added = pile_cost[pile] + move_cost * self._run_moves[empties - 1][count]
                    added += empties_cost[emptied - 1] - empties_cost[empties] + self._to_empty
                    steps.append((change + added, source << 8 | count))
                change += empties_cost[emptied] - empties_cost[empties]
                if goes_home:
                    added = (
                        foundations.cost[foundations[home_id << CARD_BITS | card]]
                        - foundations.cost[home_id]
                    )
                    steps.append((change + added, source << 8 | HOME_SLOT << 4 | 1))
                while target >= 0:
                    added = count * piles.run_card_cost[state[target]]
                    added += move_cost * run_moves[count]
                    steps.append((change + added, source << 8 | target << 4 | count))
                    target = tops.find(card + count, target + 1)
        return steps
