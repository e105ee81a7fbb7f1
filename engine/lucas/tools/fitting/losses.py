"""The loss function of each set of weights, and the positions that it is measured on."""

import math
from typing import NamedTuple

from lucas.rules.cards import DECK
from lucas.rules.deals import deal
from lucas.rules.effects import with_sorted_stock
from lucas.rules.position import Position
from lucas.rules.variants import FORTY_THIEVES, LIMITED, TWO_DECK
from lucas.slices import run_to_end
from lucas.solver.planning import tuned_search_before_draw
from lucas.solver.tuned.codes import (
    HOME_SLOT,
    RANK_MASK,
    WASTE_SLOT,
    decode_cards,
    decode_foundations,
    encode_cards,
)
from lucas.solver.tuned.search import OPENING_POSITIONS
from lucas.solver.tuned.state_space import StateSpace
from lucas.solver.tuned.tree import Tree
from lucas.solver.tuned.urgency import summarise_stock
from lucas.solver.weights import Weights
from lucas.tools.samples import buried_deal

# Far from the catalogue's deals, and from those that the figures are taken on.
FIRST_DEAL = 10**9

_TAIL_POSITIONS = 8_000
_FAIR_VARIANTS = (TWO_DECK, *[LIMITED, FORTY_THIEVES] * 3)
_CARDS = 2 * len(DECK)


class Outcome(NamedTuple):
    """``moves`` leaves out the draws and the moves home, which every win makes."""

    positions: int
    moves: int
    cards_left: int


def opening_loss(weights: Weights, sample: int) -> float:
    """The log limits the influence of a hard deal, and the 200 that of an easy one."""
    found = search_outcome(weights, deal(FIRST_DEAL + sample), 2 * OPENING_POSITIONS)
    return math.log(found.positions + 200) + (2.6 if found.cards_left else found.moves / 58)


def tail_loss(weights: Weights, sample: int) -> float:
    """As for the opening, but a search that fails is scored by the cards that it left."""
    number = FIRST_DEAL + sample
    position = buried_deal(number) if sample % 3 == 0 else deal(number, FORTY_THIEVES.name)
    found = search_outcome(weights, position, _TAIL_POSITIONS)
    rest = 0.5 + found.cards_left / 40 if found.cards_left else found.moves / 500
    return math.log(found.positions + 1000) + rest


def fair_loss(weights: Weights, sample: int) -> float:
    """Scores a whole fair game. Few are of Lucas, which is lost too rarely to teach much."""
    variant = _FAIR_VARIANTS[sample % len(_FAIR_VARIANTS)]
    found = fair_outcome(weights, deal(FIRST_DEAL + sample, variant.name))
    return 0.5 * (found.cards_left > 0) + found.cards_left / 60 + found.moves / 1000


def grown_tree(weights: Weights, position: Position, limit: int) -> Tree:
    stock_summary = summarise_stock(encode_cards(position.stock), position.variant.decks)
    tree = Tree(StateSpace(position, weights, stock_summary))
    while tree.is_open and len(tree.states) < limit:
        tree.grow(limit)
    return tree


def search_outcome(weights: Weights, position: Position, limit: int) -> Outcome:
    tree = grown_tree(weights, position, limit)
    if tree.goal is not None:
        return Outcome(len(tree.states), _moves_to(tree, tree.goal), 0)
    return Outcome(len(tree.states), 0, max(1, min(map(_cards_left, tree.space.foundations.tops))))


def fair_outcome(weights: Weights, position: Position) -> Outcome:
    """The fair player's game, without the work of writing out its moves."""
    visible, stock, positions, moves = position._replace(stock=()), position.stock, 0, 0
    while True:
        tree, node = run_to_end(tuned_search_before_draw(with_sorted_stock(visible), weights))
        space, state = tree.space, tree.states[node]
        positions, moves = positions + len(tree.states), moves + _moves_to(tree, node)
        foundations = space.foundations.tops[state[HOME_SLOT]]
        if not stock and node in (0, tree.goal):
            return Outcome(positions, moves, _cards_left(foundations))
        tableau = tuple(
            decode_cards(space.piles.cards_of(pile)) for pile in state[: space.pile_count]
        )
        waste = decode_cards(space.wastes.cards_of(state[WASTE_SLOT])) + stock[:1]
        visible = Position(tableau, waste, (), decode_foundations(foundations), position.variant)
        stock = stock[1:]


def _moves_to(tree: Tree, node: int) -> int:
    return sum(tree.space.move_count(state, step) for state, step in tree.path_to(node))


def _cards_left(foundations: bytes) -> int:
    return _CARDS - sum(top & RANK_MASK for top in foundations)
