"""The fair player, who knows which cards are in the stock but not their order."""

from collections.abc import Generator
from itertools import chain
from time import perf_counter
from typing import NamedTuple

from lucas.rules.cards import DECK, SUITS, Pile
from lucas.rules.legality import is_won, replay
from lucas.rules.moves import DRAW, Line
from lucas.rules.position import Position
from lucas.solver.board import Board
from lucas.solver.codes import encode_cards
from lucas.solver.single_moves import hops_to
from lucas.solver.solution import Solution, Verdict
from lucas.solver.tidying import line_of, tidy
from lucas.solver.tree import Tree
from lucas.solver.urgency import guessed_waits
from lucas.solver.weights import FAIR_WEIGHTS, Weights

# The positions searched before each draw, and once the stock is empty and nothing is hidden.
_LOOK_AHEAD = 40
_LAST_LOOK_AHEAD = 600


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


def _plan(knowledge: Knowledge, weights: Weights) -> Generator[None, None, tuple[Line, int]]:
    """The plan, and the number of positions searched for it."""
    tableau, waste, foundations = knowledge
    decks = len(foundations) // len(SUITS)
    unseen = bytearray(encode_cards(DECK * decks))
    for card in encode_cards((*chain(*tableau, *foundations), *waste)):
        unseen.remove(card)
    table = Position(tableau, waste, (), foundations)
    tree = Tree(Board(table, weights, guessed_waits(bytes(unseen), decks)))
    limit = _LOOK_AHEAD if unseen else _LAST_LOOK_AHEAD
    while tree.is_open and len(tree.states) < limit:
        yield
        tree.grow(limit)
    hops = yield from hops_to(tree, tree.best)
    yield from tidy(table, hops)
    line = line_of(table, hops)
    return (*line, DRAW) if unseen else line, len(tree.states)
