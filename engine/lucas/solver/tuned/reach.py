"""How high any line of play can build each foundation, found by trying every position.

The solver's shortcuts hold for this goal too. Each replaces a line by one that, move for move, has
at least the same cards home and uncovered, and none depends on how the line ends.
"""

from collections.abc import Generator, Iterable
from functools import cache
from itertools import islice

from lucas.rules.cards import KING, SUITS, Card
from lucas.rules.moves import WASTE
from lucas.rules.position import Position
from lucas.slices import Store
from lucas.solver.tuned.codes import RANK_MASK, WASTE_SLOT, decode_cards, encode_cards
from lucas.solver.tuned.refilling import state_space_for
from lucas.solver.tuned.relaxed_search import RelaxedSearch
from lucas.solver.tuned.tree import Tree
from lucas.solver.tuned.urgency import summarise_stock
from lucas.solver.weights import search_weights

# The relaxation's positions for each of the real game's. It is the quicker of the two to run out.
_RELAXED_SHARE = 2
_STATES_READ_PER_SLICE = 200


class Reach:
    """Two bounds on the foundations' top cards, each laid out as `encode_foundations` does."""

    def __init__(self, position: Position) -> None:
        self._position = position
        summary = summarise_stock(encode_cards(position.stock), position.variant.decks)
        self._space = state_space_for(position, search_weights(position.variant)[1], summary)
        self._tree = Tree(self._space)
        self._relaxed = RelaxedSearch(self._space)
        # The relaxation's proofs hold only for Lucas's moves.
        self._relaxed.is_open = position.variant.has_lucas_moves
        # Some line reaches each of these, though not all in one line.
        self._reached = bytes(2 * len(SUITS))
        self._foundations_read = 0
        # No line goes higher than these.
        self._limits: bytes | None = None

    @property
    def positions(self) -> int:
        return len(self._tree.states) + self._relaxed.expanded

    @property
    def size(self) -> int:
        """The bytes taken in Pyodide."""
        return self._tree.size + self._relaxed.size

    def stores(self) -> list[Store]:
        return self._space.stores() + self._tree.stores() + self._relaxed.stores()

    @property
    def is_open(self) -> bool:
        """Whether more work could bring the bounds closer."""
        return self._tree.is_open

    def lowest_not_reached(self) -> tuple[Card, int] | None:
        """The lowest card and count that no line has yet been seen to get home."""
        return self._lowest_above(self._reached)

    def lowest_out_of_reach(self) -> tuple[Card, int] | None:
        """The lowest card and count that it has been proved that no line gets home."""
        return None if self._limits is None else self._lowest_above(self._limits)

    def grow(self, limit: int) -> Generator[int, None, None]:
        """Expands a slice's worth of positions, or fewer if that makes `limit` in all."""
        tree, relaxed, left = self._tree, self._relaxed, limit - self.positions
        if relaxed.is_open and relaxed.expanded < _RELAXED_SHARE * len(tree.states):
            relaxed.grow(relaxed.expanded + left)
            if relaxed.exhausted:
                self._limits = yield from self._relaxed_limits()
        else:
            tree.grow(len(tree.states) + left)
            # The table lists only foundations that a legal move from one of the states leads to.
            fresh = self._space.foundations.tops[self._foundations_read :]
            self._foundations_read += len(fresh)
            self._reached = _highest([self._reached, *fresh])
            if tree.exhausted:
                self._limits = self._reached
        yield self.positions

    def stays_covered(self, place: int, index: int) -> Generator[int, None, bool]:
        """Whether no line uncovers the card at this height of a pile or of the waste.

        Call it only once a card has been proved out of reach.
        """
        cards = self._position.cards_at(place)
        if index == len(cards) - 1:
            return False
        stacks = self._space.wastes if place == WASTE else self._space.piles
        covered = stacks.number_of(encode_cards(cards[: index + 2]))
        uncovered = stacks.below[covered]

        @cache
        def starts_with_it(stack: int) -> bool:
            while stack > covered:  # A stack's id is above those of the stacks under it.
                stack = stacks.below[stack]
            return stack == covered

        # States do not say which pile is which, so every pile that starts alike must stay so.
        start = self._space.start
        alike = 1 if place == WASTE else sum(map(starts_with_it, start[: self._space.pile_count]))
        states = iter(self._every_state())
        while batch := list(islice(states, _STATES_READ_PER_SLICE)):
            for piles, waste in batch:
                found = (waste,) if place == WASTE else piles
                if uncovered in found or sum(map(starts_with_it, found)) < alike:
                    return False
            yield self.positions
        return True

    def _every_state(self) -> Iterable[tuple[tuple[int, ...], int]]:
        """The piles and the waste of each state of the search that has run out."""
        if self._tree.exhausted:
            count = self._space.pile_count
            return ((state[:count], state[WASTE_SLOT]) for state in self._tree.states)
        anchored = self._relaxed.relaxation.anchors.stacks
        return ((anchored[state[0]], state[1]) for state in self._relaxed.states())

    def _relaxed_limits(self) -> Generator[int, None, bytes]:
        """A foundation cannot pass a card of which too few copies ever become free."""
        limits, states = self._reached, self._relaxed.states()
        while batch := {state[3] for state in islice(states, _STATES_READ_PER_SLICE // 4)}:
            limits = _highest([limits, *map(_highest_free, batch)])
            yield self.positions
        return limits

    def _lowest_above(self, tops: bytes) -> tuple[Card, int] | None:
        """The lowest rank comes first, then the smaller count, then the order of the suits."""
        decks = self._position.variant.decks
        wanted = [
            (top & RANK_MASK, decks - slot % 2, top + 1)
            for slot, top in enumerate(tops)
            if top & RANK_MASK < KING
        ]
        if not wanted:
            return None
        _, count, code = min(wanted)
        return decode_cards([code])[0], count


def _highest(foundations: list[bytes]) -> bytes:
    return bytes(map(max, zip(*foundations, strict=True)))


def _highest_free(counts: int) -> bytes:
    """For each suit: how far up from the Ace both copies are free, and how far one is."""
    tops = []
    for suit in range(len(SUITS)):
        top = suit * 16
        for copies in 2, 1:
            while counts >> 4 * (top + 1) & 3 >= copies:
                top += 1
            tops.append(top)
    return bytes(tops)
