"""A cache of lines by position, which ignores the order of the piles where the rules do."""

from collections.abc import Iterable

from lucas.errors import IllegalMoveError
from lucas.rules.cards import Pile
from lucas.rules.legality import is_safe_move, pile_order_matters, play, replay
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Line, Move, card_count, move_between
from lucas.rules.position import Position

Tableau = tuple[Pile, ...]


def canonical(position: Position) -> Position:
    """A key that is the same for any order of the piles, unless that order changes the game."""
    if pile_order_matters(position):
        return position
    return position._replace(tableau=tuple(sorted(position.tableau)))


class LineCache:
    """A line for each canonical position, returned in the pile numbers of the one asked for."""

    def __init__(self) -> None:
        self._lines: dict[Position, tuple[Tableau, Line]] = {}

    def __contains__(self, position: Position) -> bool:
        return canonical(position) in self._lines

    def __setitem__(self, position: Position, line: Line) -> None:
        self._lines[canonical(position)] = position.tableau, line

    def __getitem__(self, position: Position) -> Line:
        """The line from the position, or an empty one if none is cached."""
        tableau, line = self._lines.get(canonical(position), (position.tableau, ()))
        return _renumbered(line, tableau, position.tableau)

    def follow(self, before: Position, move: Move, after: Position) -> bool:
        """If the move keeps to the cached line, caches the rest of that line and returns True."""
        if not (line := self[before]):
            return False
        expected = after if line[0] == move else play(before, line[0])
        if canonical(expected) == canonical(after):
            self[after] = _renumbered(line[1:], expected.tableau, after.tableau)
            return True
        rest = _after_safe_move(before, line, move) if is_safe_move(before, move) else None
        if rest is not None:
            self[after] = rest
        return rest is not None

    def clear(self) -> None:
        self._lines.clear()


def _renumbered(line: Line, old: Tableau, new: Tableau) -> Line:
    if old == new:
        return line
    orders = (sorted(range(len(piles)), key=piles.__getitem__) for piles in (old, new))
    place = dict(zip(*orders, strict=True)) | {WASTE: WASTE, HOME: HOME}

    def renumbered(move: Move) -> Move:
        source, target = ENDS_OF[move]
        return move_between(place[source], place[target], card_count(move))

    return tuple(move if move == DRAW else renumbered(move) for move in line)


def _after_safe_move(position: Position, line: Line, safe: Move) -> Line | None:
    """The line without the moves of a card that has safely gone home instead.

    No card is left that builds on a safe one, so the other moves are still legal, unless a refill
    now comes at another time. Then the result is None.
    """
    after, place = play(position, safe), ENDS_OF[safe][0]
    height, kept = len(position.cards_at(place)), list[Move]()
    for index, move in enumerate(line):
        takes_it = move != DRAW and ENDS_OF[move][0] == place
        takes_it = takes_it and len(position.cards_at(place)) == height
        position = play(position, move)
        if not takes_it:
            kept.append(move)
        elif (place := ENDS_OF[move][1]) == HOME:
            end = end_of(after, kept)
            return (*kept, *line[index + 1 :]) if end and end[:3] == position[:3] else None
        else:
            height = len(position.cards_at(place))
            if (others := card_count(move) - 1) > 0:
                kept.append(move_between(*ENDS_OF[move], others))
    end = end_of(after, kept)
    return tuple(kept) if end and end.stock == position.stock else None


def end_of(position: Position, line: Iterable[Move]) -> Position | None:
    """The position after the line, or None if one of its moves is illegal."""
    try:
        return replay(position, line)
    except IllegalMoveError:
        return None
