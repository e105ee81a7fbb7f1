"""Shortens a line of any variant. Each cut is tried through the rules, so none can be wrong."""

from collections.abc import Generator

from lucas.errors import IllegalMoveError
from lucas.rules.legality import play
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Move, card_count, move_between
from lucas.rules.position import Position

_MOVES_PER_SLICE = 16


def cut_detours(position: Position, line: list[Move]) -> Generator[None, None, None]:
    """Merges two moves of the same cards into one, or none, wherever the result is the same.

    The line is changed in place. At every yield it is legal, and ends where it did.
    """
    positions = [position]
    for move in line:
        positions.append(play(positions[-1], move))
    for first in reversed(range(len(line))):
        if first % _MOVES_PER_SLICE == 0:
            yield
        while first < len(line) and _cut_detour(line, positions, first):
            pass


def _cut_detour(line: list[Move], positions: list[Position], first: int) -> bool:
    """Lets a move's cards wait at their source, or go at once where they go next."""
    if line[first] == DRAW or ENDS_OF[line[first]][1] == HOME:
        return False
    (source, stopover), count = ENDS_OF[line[first]], card_count(line[first])
    height = len(positions[first].tableau[stopover])
    # The first later move that takes the lowest of these cards off the stopover.
    later = range(first + 1, len(line))
    second = next((i for i in later if len(positions[i + 1].tableau[stopover]) <= height), None)
    if second is None or card_count(line[second]) != count:
        return False
    between, target = line[first + 1 : second], ENDS_OF[line[second]][1]
    direct = [] if source == target else [move_between(source, target, count)]
    used = {end for move in between for end in ENDS_OF.get(move, (WASTE,))}
    shorter_lines = []
    if source not in used:
        shorter_lines.append(_redirected(between, stopover, source) + direct)
    if target == HOME or target not in used:
        shorter_lines.append(direct + _redirected(between, stopover, target))
    for shorter in shorter_lines:
        reached = _positions_along(positions[first], shorter)
        if reached and reached[-1] == positions[second + 1]:
            line[first : second + 1], positions[first : second + 2] = shorter, reached
            return True
    return False


def _redirected(line: list[Move], old: int, new: int) -> list[Move]:
    """The line with one pile in place of another, for the cards that rest on the moved ones."""
    if new >= WASTE:
        return line
    redirected = line.copy()
    for index, move in enumerate(line):
        if old in ENDS_OF.get(move, ()):
            source, target = (new if end == old else end for end in ENDS_OF[move])
            redirected[index] = move_between(source, target, card_count(move))
    return redirected


def _positions_along(position: Position, line: list[Move]) -> list[Position] | None:
    """The position and each one after it, or None if a move is illegal."""
    positions = [position]
    try:
        for move in line:
            positions.append(play(positions[-1], move))
    except IllegalMoveError:
        return None
    return positions
