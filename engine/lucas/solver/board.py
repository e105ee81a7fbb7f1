"""The game as the search plays it: whole runs move in one step, and safe cards go home unasked."""

from itertools import accumulate

from lucas.rules.cards import KING
from lucas.rules.moves import HOME, WASTE
from lucas.rules.position import Position
from lucas.rules.runs import cheapest_split
from lucas.solver.codes import CARD_BITS, DRAW_STEP, Step, encode_cards, encode_homes
from lucas.solver.outlook import Outlook, urgencies
from lucas.solver.slices import Store
from lucas.solver.tables import EMPTY, SAFE, Homes, Piles, Wastes
from lucas.solver.weights import Weights

# The piles in sorted order, the waste, the foundations, and the number of cards drawn.
# Places that the variant has no pile for follow its piles, and stay EMPTY.
State = tuple[int, ...]
DRAWN = 15

_BYTES_FOR_AN_ENTRY = 230
_NEXT_CARDS = 10

# By the number of spare piles and of cards: the single-card moves that carry a run.
RUN_MOVES = [
    [0, *(cheapest_split(count, spare)[0] for count in range(1, min(KING, 1 << spare) + 1))]
    for spare in range(WASTE + 1)
]


class Board:
    """The steps from a state, what they lead to, and what they cost."""

    def __init__(self, position: Position, weights: Weights, outlook: Outlook) -> None:
        homes = encode_homes(position.foundations)
        urgency = urgencies(weights, outlook, homes)
        self.weights = weights
        self.outlook = outlook
        self.width = len(position.tableau)
        self._sources = position.sources
        self.stock = encode_cards(position.stock)
        self.piles = Piles(weights, outlook, urgency)
        self.wastes = Wastes(weights, outlook, urgency)
        self.homes = Homes(weights, outlook)
        # A state's numbers, with the piles still in the player's order and nothing sent home.
        self.start = (
            *(self.piles.number_of(encode_cards(pile)) for pile in position.tableau),
            *[EMPTY] * (WASTE - self.width),
            self.wastes.number_of(encode_cards(position.waste)),
            self.homes.number_of(homes),
            0,
        )
        self.move_cost = round(weights.move_cost)
        gains = [weights.first_empty, weights.second_empty, weights.third_empty]
        extra = round(weights.empty_for_stock * outlook.fullness)
        costs = list(accumulate((round(gain) + extra for gain in gains), initial=0))
        self._empties_cost = costs + costs[-1:] * WASTE
        self._twin_tops = round(weights.twin_tops)
        self._seat = round(weights.seat_for_next_cards)
        # By the number of cards drawn: what the next ones would build on.
        parents = [card + 1 for card in self.stock]
        self._seats = [set(parents[n : n + _NEXT_CARDS]) for n in range(len(parents) + 1)]
        self._bares = (0, round(weights.bares_home_card), round(weights.bares_safe_card))
        self._bares_movable = round(weights.bares_movable_card)
        self._takes_waste = round(weights.takes_waste)
        self._to_empty = round(weights.to_empty)

    @property
    def size(self) -> int:
        """The bytes that the tables take in Pyodide."""
        entries = len(self.piles) + len(self.wastes) + len(self.homes)
        return _BYTES_FOR_AN_ENTRY * entries

    def stores(self) -> list[Store]:
        tables = (self.piles, self.wastes, self.homes)
        columns = [column for table in tables for column in vars(table).values()]
        return [*tables, *(column for column in columns if isinstance(column, list | dict))]

    def settle(self, places: list[int], sent: list[tuple[int, int]] | None = None) -> None:
        """Sends every safe card home, and lists each in ``sent`` after the place it came from.

        A card is safe when both foundations of its suit have reached the rank below. Nothing is
        then left that could build on it, and its twin keeps a foundation of its own. So a winning
        line still wins with this card's moves struck out.
        """
        top, below, homes = self.piles.top, self.piles.below, self.homes
        waste_top = self.wastes.top
        home, before = places[HOME], -1
        answers = homes.answers[home]
        while home != before:
            before = home
            for source in self._sources:
                stack = places[source]
                card = waste_top[stack] if source == WASTE else top[stack]
                if answers[card] == SAFE:
                    places[source] = self.wastes.below[stack] if source == WASTE else below[stack]
                    home = homes[home << CARD_BITS | card]
                    answers = homes.answers[home]
                    if sent is not None:
                        sent.append((source, card))
        places[HOME] = home

    def shift(self, places: list[int], step: Step) -> bool:
        """Makes the step, and says whether a card may have become safe."""
        piles, wastes = self.piles, self.wastes
        if step == DRAW_STEP:
            bared = self.stock[places[DRAWN]]
            places[WASTE] = wastes[places[WASTE] << CARD_BITS | bared]
            places[DRAWN] += 1
            return self.homes.answers[places[HOME]][bared] == SAFE
        source, target, count = step >> 8, step >> 4 & 15, step & 15
        stacks = wastes if source == WASTE else piles
        rest = places[source]
        card = stacks.top[rest]
        if target == HOME:
            rest = stacks.below[rest]
            places[HOME] = self.homes[places[HOME] << CARD_BITS | card]
        else:
            pile = places[target]
            while count:
                count -= 1
                rest = stacks.below[rest]
                pile = piles[pile << CARD_BITS | card + count]
            places[target] = pile
        places[source] = rest
        return self.homes.answers[places[HOME]][stacks.top[rest]] == SAFE

    def after(self, state: State, step: Step) -> State:
        places = list(state)
        if self.shift(places, step):
            self.settle(places)
        return self.state_of(places)

    def state_of(self, places: list[int]) -> State:
        """The order of the piles makes no difference to the game, so one order stands for all."""
        return (*sorted(places[: self.width]), *places[self.width :])

    def is_cleared(self, state: State) -> bool:
        """No card is left on the table or in the waste."""
        return state[self.width - 1] == state[WASTE] == EMPTY

    def cost(self, state: State, tableau: State, tops: bytes) -> int:
        kinds, empties = set(tops), tops.count(0)
        return (
            sum(map(self.piles.cost.__getitem__, tableau))
            + self.wastes.cost[state[WASTE]]
            + self.homes.cost[state[HOME]]
            + self._empties_cost[empties]
            + self._twin_tops * (self.width - empties - len(kinds) + (empties > 0))
            + self._seat * len(kinds & self._seats[state[DRAWN]])
        )

    def moves_in(self, state: State, step: Step) -> int:
        """The step's single-card moves, leaving out those that every win makes."""
        target = step >> 4 & 15
        if step == DRAW_STEP or target == HOME:
            return 0
        if step & 15 == 1:
            return 1
        return RUN_MOVES[state[: self.width].count(EMPTY) - (state[target] == EMPTY)][step & 15]

    def draw_estimate(self, state: State, tops: bytes) -> int:
        """About what a draw adds to the cost."""
        card, waste, wastes = self.stock[state[DRAWN]], state[WASTE], self.wastes
        answer = self.homes.answers[state[HOME]][card]
        if answer == SAFE:
            return self._bares[SAFE]
        change = wastes.cost[wastes[waste << CARD_BITS | card]] - wastes.cost[waste]
        return change + self._bares[answer] + self._bares_movable * (card + 1 in tops)

    def table_steps(self, state: State, tops: bytes) -> list[tuple[int, Step]]:
        """Each step but the draw, after an estimate of what it adds to the cost.

        Every legal move is here, except that one empty pile stands for all of them and a card
        alone in its pile does not hop to another: those only put the piles in another order.
        """
        piles, homes, move_cost = self.piles, self.homes, self.move_cost
        pile_cost, runs, bares = piles.cost, piles.run, self._bares
        top, below, cost = piles.top, piles.below, pile_cost
        waste_parent = self.wastes.top[state[WASTE]] + 1
        home = state[HOME]
        answers = homes.answers[home]
        empties = tops.count(0)
        empties_cost = self._empties_cost
        longest, run_moves = 1 << empties, RUN_MOVES[empties]
        steps = []
        for source in self._sources[empties:]:
            stack = state[source]
            if source == WASTE:
                if stack == EMPTY:
                    break
                top, below, cost = self.wastes.top, self.wastes.below, self.wastes.cost
                run = 1
            else:
                run = runs[stack]
            card = top[stack]
            if run == 1 and not (empties or answers[card] or card + 1 in tops):
                continue
            rest, count = stack, 0
            while count < run and count < longest:
                count += 1
                rest = below[rest]
                target = tops.find(card + count)
                goes_home = count == 1 and answers[card]
                to_empty = (
                    empties
                    and (rest or source == WASTE)
                    and (count == 1 or (count == run and 2 * count <= longest))
                )
                if target < 0 and not goes_home and not to_empty:
                    continue
                bared = top[rest]
                left = below[rest] if answers[bared] == SAFE else rest
                change = cost[left] - cost[stack] + bares[answers[bared]]
                if count == run and bared + 1 in tops:
                    change += self._bares_movable
                if bared == waste_parent and source != WASTE:
                    change += self._takes_waste
                emptied = empties + (left == EMPTY and source != WASTE)
                if to_empty:
                    pile = EMPTY
                    for moved in range(card + count - 1, card - 1, -1):
                        pile = piles[pile << CARD_BITS | moved]
                    added = pile_cost[pile] + move_cost * RUN_MOVES[empties - 1][count]
                    added += empties_cost[emptied - 1] - empties_cost[empties] + self._to_empty
                    steps.append((change + added, source << 8 | count))
                change += empties_cost[emptied] - empties_cost[empties]
                if goes_home:
                    added = homes.cost[homes[home << CARD_BITS | card]] - homes.cost[home]
                    steps.append((change + added, source << 8 | HOME << 4 | 1))
                while target >= 0:
                    added = count * piles.run_card_cost[state[target]]
                    added += move_cost * run_moves[count]
                    steps.append((change + added, source << 8 | target << 4 | count))
                    target = tops.find(card + count, target + 1)
        return steps
