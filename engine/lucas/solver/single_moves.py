"""Turns the search's steps back into single-card moves between the player's own piles."""

from collections.abc import Generator

from lucas.rules.moves import HOME, WASTE
from lucas.rules.runs import cheapest_split
from lucas.solver.board import Board
from lucas.solver.codes import DRAW_STEP, decode_step
from lucas.solver.tables import EMPTY
from lucas.solver.tree import Tree

STOCK = 15
_STEPS_IN_A_SLICE = 60

# One card's move: its source, which may be the STOCK, its target, and the card (0 in a draw).
Hop = tuple[int, int, int]


def hops_to(tree: Tree, node: int) -> Generator[None, None, list[Hop]]:
    """The hops from the start to a node.

    Of the empty piles it takes the one left alone for longest, which gives tidying most room.
    """
    board = tree.board
    places, last_left = list(board.start), [0] * STOCK
    hops = _settle(board, places)
    for number, (state, step) in enumerate(tree.path_to(node), 1):
        first = len(hops)
        if step == DRAW_STEP:
            hops.append((STOCK, WASTE, 0))
        else:
            source, target, count = decode_step(step)
            card = (board.wastes if source == WASTE else board.piles).top[state[source]]
            spare = [pile for pile in range(board.width) if places[pile] == EMPTY]
            spare.sort(key=last_left.__getitem__)
            if source != WASTE:
                source = places.index(state[source])
            if target != HOME:
                target = spare.pop(0) if state[target] == EMPTY else places.index(state[target])
            hops += _run_hops(source, target, card, count, spare)
            step = source << 8 | target << 4 | count
        if board.shift(places, step):
            hops += _settle(board, places)
        for index in range(first, len(hops)):
            if hops[index][0] != STOCK:
                last_left[hops[index][0]] = index
        if number % _STEPS_IN_A_SLICE == 0:
            yield
    return hops


def _settle(board: Board, places: list[int]) -> list[Hop]:
    sent: list[tuple[int, int]] = []
    board.settle(places, sent)
    return [(source, HOME, card) for source, card in sent]


def _run_hops(source: int, target: int, top: int, count: int, spare: list[int]) -> list[Hop]:
    if count == 1:
        return [(source, target, top)]
    parked, (lay_by, *others) = cheapest_split(count, len(spare))[1], spare
    return [
        *_run_hops(source, lay_by, top, parked, others),
        *_run_hops(source, target, top + parked, count - parked, others),
        *_run_hops(lay_by, target, top, parked, others),
    ]
