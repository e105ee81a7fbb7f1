"""Proves losses in an easier game with far fewer positions: one where runs flow freely.

Most positions of a lost game differ only in how the same cards are shared out among runs. So
this game forgets that. A pile keeps its cards up to its *anchor*, the highest one that lies on a
card other than its parent. All other cards on the table are *loose*, and are only counted. A card
has a *seat* when its parents, loose or anchors, outnumber the loose cards like it. Loose cards
beyond their parents' number each need a pile, and the unanchored piles left over are *spare*.

However the real runs lie, there are no more empty piles than spare ones, and:

- moving a loose card about the table changes nothing here;
- a card that joins the loose ones goes onto a parent, so it has a seat, or takes a spare pile;
- a card that moves is uncovered, so a child has a seat, or one child is in a pile of its own that
  was counted as spare.

Every real move is thus no move here, or one that ``_expand`` makes, and a real win is a win here.
If this game cannot be won, neither can the real one. If it can, that says nothing.
"""

from heapq import heappop, heappush

from lucas.rules.moves import HOME, WASTE
from lucas.solver.board import Board
from lucas.solver.codes import CARD_BITS, CODES
from lucas.solver.slices import Store
from lucas.solver.tables import EMPTY, SAFE

# A tally is one number that counts each card in two bits of its own.
Tally = int
_ONE = [1 << 2 * card for card in range(CODES)]
_ANY = [3 * one for one in _ONE]
_LOW_BITS = sum(_ONE)

# The anchored piles, the waste, the foundations, the cards drawn and the loose cards.
Flow = tuple[int, int, int, int, Tally]

_SHARDS = 61
_NODE_BITS = 26
_NODE_MASK = (1 << _NODE_BITS) - 1
_FLOWS_IN_A_SLICE = 12
# The positions that a queue expands in its turn, and the last queue, where the stock is out.
_TURN = 4
_LAST_TURN = 50
_SPARE_GAIN = 300
# With this much room the easier game is as good as won, so the proof is given up.
_HOPELESSLY_SPARE = 7

_BYTES_FOR_A_FLOW = 150
_BYTES_FOR_ANCHORS = 700


class Anchors(dict[int, tuple[int, Tally]]):
    """Maps ``anchors << 4 | pile`` to the anchors once that one has left, and the cards loosed."""

    def __init__(self, board: Board) -> None:
        self._piles = board.piles
        self.numbers: dict[tuple[int, ...], int] = {}
        self.stacks: list[tuple[int, ...]] = []
        self.tops: list[bytes] = []
        self.tally: list[Tally] = []
        self.cost: list[int] = []

    def loosen(self, stacks: list[int]) -> tuple[int, Tally]:
        """Takes the loose cards off the piles, and returns the anchors' number and those cards."""
        piles, loose = self._piles, 0
        for index, stack in enumerate(stacks):
            while stack != EMPTY and (piles.run[stack] > 1 or piles.below[stack] == EMPTY):
                loose += _ONE[piles.top[stack]]
                stacks[index] = stack = piles.below[stack]
        key = tuple(sorted(filter(None, stacks)))
        if key not in self.numbers:
            self.numbers[key] = len(self.stacks)
            self.stacks.append(key)
            self.tops.append(bytes(map(piles.top.__getitem__, key)))
            self.tally.append(sum(map(_ONE.__getitem__, self.tops[-1])))
            self.cost.append(sum(map(piles.cost.__getitem__, key)))
        return self.numbers[key], loose

    def __missing__(self, key: int) -> tuple[int, Tally]:
        stacks = list(self.stacks[key >> 4])
        stacks[key & 15] = self._piles.below[stacks[key & 15]]
        self[key] = after = self.loosen(stacks)
        return after


class EasierGame:
    """Searches the easier game until it is exhausted, which proves a loss, or looks won."""

    def __init__(self, board: Board) -> None:
        self.expanded = 0
        self.exhausted = False
        self.is_open = True
        self._board = board
        self.anchors = Anchors(board)
        self.flows: list[Flow] = []
        self._seen: list[set[Flow]] = [set() for _ in range(_SHARDS)]
        self._queues: list[list[int]] = [[] for _ in range(len(board.stock) + 1)]
        self._safe_cards: dict[int, Tally] = {}
        self._drawn, self._turn_ends = 0, _TURN
        anchors, loose = self.anchors.loosen(list(board.start[:WASTE]))
        self._add(anchors, board.start[WASTE], board.start[HOME], 0, loose, 0)

    @property
    def size(self) -> int:
        """The bytes taken in Pyodide."""
        return _BYTES_FOR_A_FLOW * len(self.flows) + _BYTES_FOR_ANCHORS * len(self.anchors.tops)

    def stores(self) -> list[Store]:
        anchors = self.anchors
        tables: list[Store] = [
            anchors,
            anchors.numbers,
            anchors.stacks,
            anchors.tops,
            anchors.tally,
        ]
        return [*tables, self._safe_cards, self.flows, *self._queues, *self._seen]

    def grow(self, limit: int) -> None:
        """Expands a slice's worth of positions, or fewer if that makes ``limit`` in all."""
        queues, stop = self._queues, min(limit, self.expanded + _FLOWS_IN_A_SLICE)
        while self.is_open and self.expanded < stop:
            if self.expanded == len(self.flows):
                self.exhausted, self.is_open = True, False
                return
            while self.expanded == self._turn_ends or not queues[self._drawn]:
                self._drawn = (self._drawn + 1) % len(queues)
                turn = _LAST_TURN if self._drawn == len(queues) - 1 else _TURN
                self._turn_ends = self.expanded + turn
            self.expanded += 1
            self._expand(self.flows[~heappop(queues[self._drawn]) & _NODE_MASK])

    def _expand(self, flow: Flow) -> None:
        anchors, waste, home, drawn, loose = flow
        board, lifted, add = self._board, self.anchors, self._add
        homes, wastes, tops = board.homes, board.wastes, lifted.tops[anchors]
        answers = homes.answers[home]
        # Writing two as the bits 11 lets "and not" subtract one count from another, down to 0.
        parents = loose + lifted.tally[anchors] >> 2
        parents |= parents >> 1 & _LOW_BITS
        children = loose | loose >> 1 & _LOW_BITS
        seats = parents & ~children
        spare = board.width - len(tops) - (children & ~parents).bit_count()
        # A win passes this way, since it ends with every pile spare.
        if spare >= _HOPELESSLY_SPARE:
            self.is_open = False
            return
        for pile, card in enumerate(tops):
            room = spare if seats & _ANY[card - 1] else spare - 1
            if room < 0:
                continue
            seated = seats & _ANY[card]
            if seated or room:
                rest, loosed = lifted[anchors << 4 | pile]
                add(rest, waste, home, drawn, loose + loosed + _ONE[card], spare - (not seated))
            if answers[card]:
                rest, loosed = lifted[anchors << 4 | pile]
                add(rest, waste, homes[home << CARD_BITS | card], drawn, loose + loosed, spare)
        for high in homes.tops[home][1::2]:
            if loose & _ANY[high + 1] and (spare or seats & _ANY[high]):
                raised = homes[home << CARD_BITS | high + 1]
                add(anchors, waste, raised, drawn, loose - _ONE[high + 1], spare)
        if waste != EMPTY:
            card, rest = wastes.top[waste], wastes.below[waste]
            seated = seats & _ANY[card]
            if seated or spare:
                add(anchors, rest, home, drawn, loose + _ONE[card], spare - (not seated))
            if answers[card]:
                add(anchors, rest, homes[home << CARD_BITS | card], drawn, loose, spare)
        if drawn < len(board.stock):
            turned = wastes[waste << CARD_BITS | board.stock[drawn]]
            add(anchors, turned, home, drawn + 1, loose, spare)

    def _add(self, anchors: int, waste: int, home: int, drawn: int, loose: int, spare: int) -> None:
        """Sends safe cards home, as the real search does, and queues the position if it is new."""
        lifted, homes, wastes = self.anchors, self._board.homes, self._board.wastes
        while True:
            safe = self._safe_cards.get(home) or self._find_safe_cards(home)
            if found := loose & safe:
                card = found.bit_length() - 1 >> 1
                loose -= _ONE[card]
            elif found := lifted.tally[anchors] & safe:
                card = found.bit_length() - 1 >> 1
                anchors, loosed = lifted[anchors << 4 | lifted.tops[anchors].index(card)]
                loose += loosed
            elif homes.answers[home][card := wastes.top[waste]] == SAFE:
                waste = wastes.below[waste]
            else:
                break
            home = homes[home << CARD_BITS | card]
        flow = anchors, waste, home, drawn, loose
        seen = self._seen[(anchors + waste + home) % _SHARDS]
        if flow not in seen:
            seen.add(flow)
            cost = lifted.cost[anchors] + wastes.cost[waste] + homes.cost[home]
            cost -= _SPARE_GAIN * (spare + len(lifted.tops[anchors]))
            heappush(self._queues[drawn], cost << _NODE_BITS | ~len(self.flows) & _NODE_MASK)
            self.flows.append(flow)

    def _find_safe_cards(self, home: int) -> Tally:
        lows = self._board.homes.tops[home][::2]
        self._safe_cards[home] = safe = sum(_ANY[low + 1] for low in lows)
        return safe
