"""The stages of the tuned solver: an opening search, then a tail search beside the relaxation."""

from collections.abc import Generator

from lucas.rules.moves import Line, Move
from lucas.rules.position import Position
from lucas.rules.variants import LUCAS_VARIANTS
from lucas.slices import Store, free_some
from lucas.solver.detours import cut_detours
from lucas.solver.solution import Verdict
from lucas.solver.tuned.card_moves import CardMove, card_moves_to
from lucas.solver.tuned.codes import encode_cards
from lucas.solver.tuned.lines import moves_to
from lucas.solver.tuned.refilling import state_space_for
from lucas.solver.tuned.relaxed_search import RelaxedSearch
from lucas.solver.tuned.shortening import line_of, shorten
from lucas.solver.tuned.tree import Tree
from lucas.solver.tuned.urgency import summarise_stock
from lucas.solver.weights import Weights, search_weights

OPENING_POSITIONS = 700

# The relaxation's positions for each of the real game's. Outside Lucas a loss is hardly ever
# proved, so more of the budget goes to finding a win. A deep waste makes a loss likelier.
_RELAXED_SHARE_IN_LUCAS = 0.25
_RELAXED_SHARE_ELSEWHERE = 0.03
_RELAXED_SHARE_PER_WASTE_CARD = 0.1
_SLICES_BETWEEN_MEMORY_CHECKS = 16


class TunedSearch:
    """The `Strategy` for the positions that `tuned.can_search` accepts."""

    def __init__(self, position: Position, max_positions: int, max_bytes: int) -> None:
        self.positions = 0
        self._position = position
        self._max_positions = max_positions
        self._max_bytes = max_bytes
        self._stock_summary = summarise_stock(encode_cards(position.stock), position.variant.decks)
        self._stores: list[Store] = []
        # The win as it is being shortened: single cards where the moves are Lucas's, else moves.
        self._card_moves: list[CardMove] | None = None
        self._moves: list[Move] | None = None

    def run(self) -> Generator[None, None, Verdict]:
        opening_weights, tail_weights = search_weights(self._position.variant)
        tree = self._new_tree(opening_weights)
        limit = min(OPENING_POSITIONS, self._max_positions)
        while tree.is_open and self.positions < limit:
            yield
            tree.grow(limit)
            self.positions = len(tree.states)
        if tree.is_open and self.positions + 1 < self._max_positions:
            while not self.release():
                yield
            tree = self._new_tree(tail_weights)
            if (yield from self._search_tail(tree)):
                return "lost"
        if tree.goal is None:
            return "lost" if tree.exhausted else "unknown"
        if self._position.variant.has_lucas_moves:
            self._card_moves = yield from card_moves_to(tree, tree.goal)
            yield
            yield from shorten(self._position, self._card_moves)
        else:
            self._moves = yield from moves_to(tree, tree.goal)
            yield
            yield from cut_detours(self._position, self._moves)
        yield
        return "winnable"

    def winning_line(self) -> Line | None:
        if self._card_moves is not None:
            return line_of(self._position, self._card_moves)
        return None if self._moves is None else tuple(self._moves)

    def release(self) -> bool:
        return free_some(self._stores)

    def _new_tree(self, weights: Weights) -> Tree:
        tree = Tree(state_space_for(self._position, weights, self._stock_summary))
        self._stores += tree.space.stores() + tree.stores()
        self.positions += len(tree.states)
        return tree

    def _search_tail(self, tree: Tree) -> Generator[None, None, bool]:
        """Alternates between the tree and the relaxation. Returns whether that proved a loss."""
        relaxed = RelaxedSearch(tree.space)
        self._stores += relaxed.stores()
        # The relaxation's proofs hold only for Lucas's moves.
        relaxed.is_open = self._position.variant.has_lucas_moves
        is_lucas = self._position.variant in LUCAS_VARIANTS
        share = _RELAXED_SHARE_IN_LUCAS if is_lucas else _RELAXED_SHARE_ELSEWHERE
        share += _RELAXED_SHARE_PER_WASTE_CARD * len(self._position.waste)
        earlier, slices = self.positions - len(tree.states), 0
        while tree.is_open and not relaxed.exhausted and self.positions < self._max_positions:
            yield
            left = self._max_positions - self.positions
            if relaxed.is_open and relaxed.expanded < share * len(tree.states):
                relaxed.grow(relaxed.expanded + left)
            else:
                tree.grow(len(tree.states) + left)
            self.positions = earlier + len(tree.states) + relaxed.expanded
            slices += 1
            if (
                slices % _SLICES_BETWEEN_MEMORY_CHECKS == 0
                and tree.size + relaxed.size > self._max_bytes
            ):
                break
        return relaxed.exhausted
