"""The fair player, who knows which cards are in the stock but not their order."""

from collections.abc import Generator
from itertools import chain
from time import perf_counter
from typing import NamedTuple

from lucas.rules.cards import DECK, SUITS, Pile
from lucas.rules.legality import is_won, replay
from lucas.rules.moves import DRAW, WASTE, Line
from lucas.rules.position import Position
from lucas.solver.board import Board
from lucas.solver.codes import encode_cards
from lucas.solver.outlook import guessed_outlook
from lucas.solver.single_moves import hops_to
from lucas.solver.solution import Solution, Verdict
from lucas.solver.tidying import line_of, tidy
from lucas.solver.tree import Tree
from lucas.solver.weights import FAIR_WEIGHTS, Weights

# The positions searched before each draw, and once the stock is empty and nothing is hidden.
# A deep waste means trouble, which is when thinking longer pays.
_LOOK_AHEAD = 30
_LOOK_FOR_A_WASTE_CARD = 10
_LAST_LOOK_AHEAD = 600

_ONE_DECK = encode_cards(DECK)


class Knowledge(NamedTuple):
    """The cards in sight. Those in the stock follow from them, and their order does not."""

    tableau: tuple[Pile, ...]
    waste: Pile
    foundations: tuple[Pile, ...]


def knowledge_of(position: Position) -> Knowledge:
    return Knowledge(position.tableau, position.waste, position.foundations)


def plan(knowledge: Knowledge) -> Generator[None, None, Line]:
    """The moves up to and including the next draw. With no stock, a win or what progress it sees.

    Plans cannot circle: each ends in a draw, sends a card home, or strictly lowers a cost that
    only those two things redefine.
    """
    line, _ = yield from _plan(knowledge, FAIR_WEIGHTS)
    return line


def play_fair(
    position: Position, seconds: float | None = None, *, weights: Weights = FAIR_WEIGHTS
) -> Solution:
    """Plays a whole game. The moves are what was played, whether or not they won."""
    start = perf_counter()
    moves: Line = ()
    positions = 0
    planning = _plan(knowledge_of(position), weights)
    while seconds is None or perf_counter() - start < seconds:
        try:
            next(planning)
        except StopIteration as planned:
            line, searched = planned.value
            position, moves, positions = replay(position, line), moves + line, positions + searched
            if not line or is_won(position):
                break
            planning = _plan(knowledge_of(position), weights)
    verdict: Verdict = "winnable" if is_won(position) else "unknown"
    return Solution(verdict, moves, positions, perf_counter() - start)


def look_ahead(knowledge: Knowledge, weights: Weights) -> Generator[None, None, tuple[Tree, int]]:
    """Searches the moves that need no draw, and returns the tree and the node to go to."""
    tableau, waste, foundations = knowledge
    decks = len(foundations) // len(SUITS)
    unseen = bytearray(_ONE_DECK * decks)
    for card in encode_cards((*chain(*tableau, *foundations), *waste)):
        unseen.remove(card)
    table = _table_of(knowledge)
    tree = Tree(Board(table, weights, guessed_outlook(bytes(unseen), decks)))
    limit = _LOOK_AHEAD + _LOOK_FOR_A_WASTE_CARD * len(waste) if unseen else _LAST_LOOK_AHEAD
    while tree.is_open and len(tree.states) < limit:
        yield
        tree.grow(limit)
    is_patient = unseen and not table.variant.aces_start_home
    return tree, _last_waste_move(tree) if is_patient else tree.best


def _last_waste_move(tree: Tree) -> int:
    """Later moves can as well be made after the draw, with one more card known.

    That tells in the harder games. Lucas is won without it, so there the table is best_table first.
    """
    node, waste = tree.best, tree.states[tree.best][WASTE]
    while node and tree.states[tree.parent_of(node)][WASTE] == waste:
        node = tree.parent_of(node)
    return node


def _table_of(knowledge: Knowledge) -> Position:
    return Position(knowledge.tableau, knowledge.waste, (), knowledge.foundations)


def _plan(knowledge: Knowledge, weights: Weights) -> Generator[None, None, tuple[Line, int]]:
    """The plan, and the number of positions searched for it."""
    tree, node = yield from look_ahead(knowledge, weights)
    table = _table_of(knowledge)
    hops = yield from hops_to(tree, node)
    yield from tidy(table, hops)
    line = line_of(table, hops)
    return (*line, DRAW) if tree.board.outlook.fullness else line, len(tree.states)
