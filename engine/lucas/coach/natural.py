"""Moves that a person makes without a second thought, and lines that put them first."""

from collections.abc import Generator

from lucas.controls import run_length
from lucas.errors import IllegalMoveError
from lucas.moves import DRAW, ENDS_OF, HOME, MOVE_BETWEEN, WASTE, Line, Move
from lucas.position import Position
from lucas.rules import SOURCES, play, replay, targets


def is_natural(position: Position, move: Move) -> bool:
    """A card goes home, or builds in suit without leaving a run. Neither can be played back."""
    if move == DRAW:
        return False
    source, target = ENDS_OF[move]
    if target == HOME:
        return True
    leaves_run = source != WASTE and run_length(position.tableau[source]) > 1
    return bool(position.tableau[target]) and not leaves_run


def natural_moves(position: Position) -> list[Move]:
    """The natural moves, with those to a foundation first."""
    ends = [(source, target) for source in SOURCES for target in targets(position, source)]
    moves = [MOVE_BETWEEN[pair] for pair in sorted(ends, key=lambda pair: pair[1] != HOME)]
    return [move for move in moves if is_natural(position, move)]


def natural_first(position: Position, line: Line) -> Generator[int, None, Line]:
    """The line, with each natural move brought ahead of the odd ones that it need not wait for."""
    moves, start = list(line), position
    # Reordering can close a circle. Going on from each position's last visit cuts it out.
    last_move_from: dict[Position, Move] = {}
    for index in range(len(moves)):
        if not is_natural(position, moves[index]):
            later = _natural_to_hoist(position, moves[index:])
            moves.insert(index, moves.pop(index + later))
            yield 0
        last_move_from[position] = moves[index]
        position = play(position, moves[index])
    moves.clear()
    while start != position:
        moves.append(last_move_from[start])
        start = play(start, moves[-1])
    return tuple(moves)


def _natural_to_hoist(position: Position, moves: list[Move]) -> int:
    """The index of a natural move that can come first with the same result, or 0."""
    touched: set[int] = set()
    for index, move in enumerate(moves):
        places = {WASTE} if move == DRAW else {*ENDS_OF[move]} - {HOME}
        is_free = index > 0 and touched.isdisjoint(places) and is_natural(position, move)
        if is_free and _commutes(position, moves[:index], move):
            return index
        touched |= places
        if len(touched) == len(SOURCES):
            break
    return 0


def _commutes(position: Position, earlier: list[Move], move: Move) -> bool:
    try:
        return replay(position, [move, *earlier]) == replay(position, [*earlier, move])
    except IllegalMoveError:
        return False
