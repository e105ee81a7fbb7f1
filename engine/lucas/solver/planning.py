"""Plans the moves up to the next draw, without using the order of the stock."""

from collections.abc import Generator
from typing import NamedTuple

from lucas.rules.effects import shows_new_card, with_sorted_stock
from lucas.rules.legality import play
from lucas.rules.moves import DRAW, Line, Move
from lucas.rules.position import Position
from lucas.rules.variants import LUCAS_VARIANTS
from lucas.solver import tuned
from lucas.solver.detours import cut_detours
from lucas.solver.plain import PlainSearch
from lucas.solver.search import PAGE_BYTES
from lucas.solver.tuned.codes import WASTE_SLOT, encode_cards
from lucas.solver.tuned.lines import moves_to
from lucas.solver.tuned.refilling import state_space_for
from lucas.solver.tuned.shortening import shortened_line
from lucas.solver.tuned.tree import Tree
from lucas.solver.tuned.urgency import summarise_unseen
from lucas.solver.weights import FAIR_WEIGHTS, Weights, fair_weights

# The positions searched before each draw, and once the stock is empty and nothing is hidden.
# A deep waste means trouble, which is when a longer search pays.
_POSITIONS_BEFORE_A_DRAW = 30
_POSITIONS_PER_WASTE_CARD = 10
_POSITIONS_WITHOUT_STOCK = 600


class Plan(NamedTuple):
    """The planned moves, and the number of positions searched for them."""

    line: Line
    positions: int


def plan_to_next_draw(
    position: Position, weights: Weights = FAIR_WEIGHTS
) -> Generator[None, None, Plan]:
    """The moves up to the first that shows a new card; with no stock, a win or the best progress.

    `position.stock` is never read, so it may be left empty: whichever cards are not in sight are
    taken to be in the stock. Successive plans cannot loop, because each one shows a new card, sends
    a card home, or strictly lowers a cost that only those two things redefine.
    """
    known, visible = with_sorted_stock(position), position._replace(stock=())
    if tuned.can_search(known):
        tree, node = yield from tuned_search_before_draw(known, weights)
        if visible.variant.has_lucas_moves:
            line = yield from shortened_line(visible, tree, node)
            return Plan((*line, DRAW) if known.stock else line, len(tree.states))
        moves, positions = (yield from moves_to(tree, node)), len(tree.states)
    else:
        search = PlainSearch(visible, _budget(known), PAGE_BYTES)
        yield from search.run()
        moves, positions = list(search.best_line()), search.positions
    moves = _up_to_a_new_card(known, moves)
    yield from cut_detours(known, moves)
    return Plan(tuple(_up_to_a_new_card(known, moves)), positions)


def _up_to_a_new_card(position: Position, line: list[Move]) -> list[Move]:
    """The line, cut after the first move that shows a new card, or else with a draw added."""
    for index, move in enumerate(line):
        if shows_new_card(position, move):
            return line[: index + 1]
        position = play(position, move)
    return [*line, DRAW] if position.stock else line


def tuned_search_before_draw(
    known: Position, weights: Weights
) -> Generator[None, None, tuple[Tree, int]]:
    """Searches a position as `with_sorted_stock` gives it. Returns the tree and the best node."""
    variant, unseen, visible = known.variant, known.stock, known._replace(stock=())
    stock_summary = summarise_unseen(encode_cards(unseen), variant.decks)
    tree = Tree(state_space_for(visible, fair_weights(variant, weights), stock_summary))
    limit = _budget(known)
    while tree.is_open and len(tree.states) < limit:
        yield
        tree.grow(limit)
    # Outside Lucas, it wins more games to postpone the moves that can wait for the draw. No move
    # can wait where the draw covers the piles, or where it changes what refills them.
    postpones = unseen and variant not in LUCAS_VARIANTS and not variant.refills_spaces
    return tree, _last_waste_move(tree) if postpones else tree.best


def _budget(known: Position) -> int:
    if not known.stock:
        return _POSITIONS_WITHOUT_STOCK
    return _POSITIONS_BEFORE_A_DRAW + _POSITIONS_PER_WASTE_CARD * len(known.waste)


def _last_waste_move(tree: Tree) -> int:
    """The node on the best path just after its last move from the waste.

    Any later move can as well be made after the draw, when one more card is known.
    """
    node, waste = tree.best, tree.states[tree.best][WASTE_SLOT]
    while node and tree.states[tree.parent_of(node)][WASTE_SLOT] == waste:
        node = tree.parent_of(node)
    return node
