"""Plans the moves up to the next draw, without using the order of the stock."""

from collections import Counter
from collections.abc import Generator
from itertools import chain
from typing import NamedTuple

from lucas.rules.cards import DECK, Pile
from lucas.rules.moves import DRAW, WASTE, Line
from lucas.rules.position import Position
from lucas.rules.variants import LUCAS_VARIANTS
from lucas.solver.board import Board
from lucas.solver.codes import encode_cards
from lucas.solver.outlook import guessed_outlook
from lucas.solver.single_moves import hops_to
from lucas.solver.tidying import line_of, tidy
from lucas.solver.tree import Tree
from lucas.solver.weights import FAIR_WEIGHTS, Weights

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
    """The moves up to and including the next draw; with no stock, a win or the best progress.

    `position.stock` is never read, so it may be left empty: whichever cards are not in sight are
    taken to be in the stock. Successive plans cannot loop, because each one ends in a draw, sends
    a card home, or strictly lowers a cost that only those two things redefine.
    """
    visible = position._replace(stock=())
    tree, node = yield from search_before_draw(visible, weights)
    hops = yield from hops_to(tree, node)
    yield from tidy(visible, hops)
    line = line_of(visible, hops)
    return Plan((*line, DRAW) if tree.board.outlook.fullness else line, len(tree.states))


def search_before_draw(
    visible: Position, weights: Weights
) -> Generator[None, None, tuple[Tree, int]]:
    """Searches a position whose stock is left out. Returns the tree and the node to play to."""
    unseen = _unseen_cards(visible)
    outlook = guessed_outlook(encode_cards(unseen), visible.variant.decks)
    tree, limit = Tree(Board(visible, weights, outlook)), _budget(visible, unseen)
    while tree.is_open and len(tree.states) < limit:
        yield
        tree.grow(limit)
    # Outside Lucas, it wins more games to postpone the moves that can wait for the draw.
    postpones = unseen and visible.variant not in LUCAS_VARIANTS
    return tree, _last_waste_move(tree) if postpones else tree.best


def _unseen_cards(visible: Position) -> Pile:
    seen = Counter(chain(*visible.tableau, *visible.foundations, visible.waste))
    return tuple(card for card in DECK for _ in range(visible.variant.decks - seen[card]))


def _budget(visible: Position, unseen: Pile) -> int:
    if not unseen:
        return _POSITIONS_WITHOUT_STOCK
    return _POSITIONS_BEFORE_A_DRAW + _POSITIONS_PER_WASTE_CARD * len(visible.waste)


def _last_waste_move(tree: Tree) -> int:
    """The node on the best path just after its last move from the waste.

    Any later move can as well be made after the draw, when one more card is known.
    """
    node, waste = tree.best, tree.states[tree.best][WASTE]
    while node and tree.states[tree.parent_of(node)][WASTE] == waste:
        node = tree.parent_of(node)
    return node
