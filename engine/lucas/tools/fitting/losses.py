"""What each set of weights is fitted on, and what it is meant to lessen."""

import math
from typing import NamedTuple

from lucas.players.fair import Knowledge, knowledge_of, look_ahead
from lucas.rules.cards import DECK
from lucas.rules.deals import deal
from lucas.rules.moves import HOME, WASTE
from lucas.rules.position import Position
from lucas.rules.variants import FORTY_THIEVES, LIMITED, TWO_DECK
from lucas.solver.board import Board
from lucas.solver.codes import RANK_MASK, decode_cards, decode_homes, encode_cards
from lucas.solver.outlook import known_outlook
from lucas.solver.search import OPENING_POSITIONS
from lucas.solver.slices import finish
from lucas.solver.tree import Tree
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
    """The log keeps one hard deal from deciding everything; the overhead, one easy one."""
    found = search_outcome(weights, deal(FIRST_DEAL + sample), 2 * OPENING_POSITIONS)
    return math.log(found.positions + 200) + (2.6 if found.cards_left else found.moves / 58)


def tail_loss(weights: Weights, sample: int) -> float:
    """A search that fails is judged by how far it got."""
    number = FIRST_DEAL + sample
    position = buried_deal(number) if sample % 3 == 0 else deal(number, FORTY_THIEVES.name)
    found = search_outcome(weights, position, _TAIL_POSITIONS)
    rest = 0.5 + found.cards_left / 40 if found.cards_left else found.moves / 500
    return math.log(found.positions + 1000) + rest


def fair_loss(weights: Weights, sample: int) -> float:
    """The fair player loses too few Lucas deals to learn much from them, but for saving moves."""
    variant = _FAIR_VARIANTS[sample % len(_FAIR_VARIANTS)]
    found = fair_outcome(weights, deal(FIRST_DEAL + sample, variant.name))
    return 0.5 * (found.cards_left > 0) + found.cards_left / 60 + found.moves / 1000


def grown_tree(weights: Weights, position: Position, limit: int) -> Tree:
    outlook = known_outlook(encode_cards(position.stock), position.variant.decks)
    tree = Tree(Board(position, weights, outlook))
    while tree.is_open and len(tree.states) < limit:
        tree.grow(limit)
    return tree


def search_outcome(weights: Weights, position: Position, limit: int) -> Outcome:
    tree = grown_tree(weights, position, limit)
    if tree.goal is not None:
        return Outcome(len(tree.states), _moves_to(tree, tree.goal), 0)
    return Outcome(len(tree.states), 0, max(1, min(map(_cards_left, tree.board.homes.tops))))


def fair_outcome(weights: Weights, position: Position) -> Outcome:
    """The fair player's game, without the work of spelling out its moves."""
    knowledge, stock, positions, moves = knowledge_of(position), position.stock, 0, 0
    while True:
        tree, node = finish(look_ahead(knowledge, weights))
        board, state = tree.board, tree.states[node]
        positions, moves = positions + len(tree.states), moves + _moves_to(tree, node)
        homes = board.homes.tops[state[HOME]]
        if not stock and node in (0, tree.goal):
            return Outcome(positions, moves, _cards_left(homes))
        tableau = tuple(decode_cards(board.piles.cards_of(pile)) for pile in state[: board.width])
        waste = decode_cards(board.wastes.cards_of(state[WASTE])) + stock[:1]
        knowledge, stock = Knowledge(tableau, waste, decode_homes(homes)), stock[1:]


def _moves_to(tree: Tree, node: int) -> int:
    return sum(tree.board.moves_in(state, step) for state, step in tree.path_to(node))


def _cards_left(homes: bytes) -> int:
    return _CARDS - sum(top & RANK_MASK for top in homes)
