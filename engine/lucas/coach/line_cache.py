"""A cache of lines by position, which ignores the order of the piles."""

from lucas.rules.cards import Pile
from lucas.rules.legality import is_safe_home, play
from lucas.rules.moves import DRAW, ENDS_OF, HOME, MOVE_BETWEEN, WASTE, Line, Move
from lucas.rules.position import Position

Tableau = tuple[Pile, ...]


def canonical(position: Position) -> Position:
    """The position with its piles sorted: a key that is the same for any order of them."""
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
        if move != DRAW:
            source, target = ENDS_OF[move]
            if target == HOME and is_safe_home(before, before.cards_at(source)[-1]):
                self[after] = _without_top_card(before, line, source)
                return True
        return False

    def clear(self) -> None:
        self._lines.clear()


def _renumbered(line: Line, old: Tableau, new: Tableau) -> Line:
    if old == new:
        return line
    orders = (sorted(range(len(piles)), key=piles.__getitem__) for piles in (old, new))
    place = dict(zip(*orders, strict=True)) | {WASTE: WASTE, HOME: HOME}
    return tuple(
        move if move == DRAW else MOVE_BETWEEN[place[ENDS_OF[move][0]], place[ENDS_OF[move][1]]]
        for move in line
    )


def _without_top_card(position: Position, line: Line, place: int) -> Line:
    """The line without the moves of a place's top card, which has safely gone home instead.

    No card is left that builds on a safe one, so the other moves are still legal.
    """
    kept: list[Move] = []
    height = len(position.cards_at(place))
    for index, move in enumerate(line):
        position = play(position, move)
        if len(position.cards_at(place)) >= height:
            kept.append(move)
        elif (place := ENDS_OF[move][1]) == HOME:
            return (*kept, *line[index + 1 :])
        else:
            height = len(position.cards_at(place))
    return tuple(kept)
