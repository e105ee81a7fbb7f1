"""Turns the search's steps back into single-card moves between the player's own piles."""

from collections.abc import Generator

from lucas.moves import DRAW, HOME, MOVE_BETWEEN, PILES, WASTE, Line
from lucas.solver.board import Board, State, parked_cards
from lucas.solver.codes import DRAW_STEP, Step, decode_step
from lucas.solver.tables import EMPTY

STOCK = 15
_STEPS_IN_A_SLICE = 100

# One card's move: its source, which may be the STOCK, and its target.
Hop = tuple[int, int]


def spell(
    board: Board, places: list[int], path: list[tuple[State, Step]]
) -> Generator[None, None, list[Hop]]:
    """The hops along a path. ``places`` starts at the root, and is left at the path's end."""
    hops = _settle(board, places)
    for number, (state, step) in enumerate(path, 1):
        if step == DRAW_STEP:
            hops.append((STOCK, WASTE))
        else:
            source, target, count = decode_step(step)
            if source != WASTE:
                source = places.index(state[source])
            if target != HOME:
                target = places.index(state[target])
            if count == 1:
                hops.append((source, target))
            else:
                spare = [pile for pile in PILES if places[pile] == EMPTY and pile != target]
                hops += _run_hops(source, target, count, spare)
            step = source << 8 | target << 4 | count
        if board.shift(places, step):
            hops += _settle(board, places)
        if number % _STEPS_IN_A_SLICE == 0:
            yield
    return hops


def line_of(hops: list[Hop]) -> Line:
    return tuple(DRAW if hop[0] == STOCK else MOVE_BETWEEN[hop] for hop in hops)


def _settle(board: Board, places: list[int]) -> list[Hop]:
    sources: list[int] = []
    board.settle(places, sources)
    return [(source, HOME) for source in sources]


def _run_hops(source: int, target: int, count: int, spare: list[int]) -> list[Hop]:
    if count == 1:
        return [(source, target)]
    parked, (lay_by, *others) = parked_cards(count, len(spare)), spare
    return [
        *_run_hops(source, lay_by, parked, others),
        *_run_hops(source, target, count - parked, others),
        *_run_hops(lay_by, target, parked, others),
    ]
