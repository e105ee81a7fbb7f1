"""The fair player, who knows which cards are in the stock but not their order."""

from collections.abc import Generator
from time import perf_counter
from typing import NamedTuple

from lucas.cards import Pile
from lucas.moves import DRAW, Line
from lucas.position import Position
from lucas.rules import is_won, replay
from lucas.solver.board import Board
from lucas.solver.slices import finish
from lucas.solver.solution import Solution
from lucas.solver.spelling import line_of, spell
from lucas.solver.tree import Tree
from lucas.solver.weights import FAIR_WEIGHTS


class Knowledge(NamedTuple):
    """The cards in sight. Those in the stock follow from them, and their order does not."""

    tableau: tuple[Pile, ...]
    waste: Pile
    foundations: tuple[Pile, ...]


def knowledge_of(position: Position) -> Knowledge:
    return Knowledge(position.tableau, position.waste, position.foundations)


def plan(knowledge: Knowledge) -> Generator[None, None, Line]:
    """The moves up to and including the next draw, or with no stock, the rest of the game."""
    seen = sum(map(len, (*knowledge.tableau, knowledge.waste, *knowledge.foundations)))
    unseen = 13 * len(knowledge.foundations) - seen
    board = Board(FAIR_WEIGHTS, b"", len(knowledge.foundations) // 4)
    tree = Tree(board, board.places_of(*knowledge))
    while tree.queues[0] and tree.goal is None and len(tree.states) < (40 if unseen else 2000):
        tree.advance(0)
        if len(tree.states) % 40 == 0:
            yield
    best = tree.costs.index(min(tree.costs)) if tree.goal is None else tree.goal
    line = line_of((yield from spell(board, tree.places, tree.path_to(best))))
    return (*line, DRAW) if unseen else line


def play_fair(position: Position, seconds: float | None = None) -> Solution:
    """Plays a whole game. The moves are what was played, whether or not they won."""
    start = perf_counter()
    moves: Line = ()
    while seconds is None or perf_counter() - start < seconds:
        line = finish(plan(knowledge_of(position)))
        position, moves = replay(position, line), moves + line
        if line[-1:] != (DRAW,):
            break
    return Solution("winnable" if is_won(position) else "unknown", moves, 0, perf_counter() - start)
