"""Positions that differ only in the order of the piles are one position to the coach."""

from lucas.rules.cards import Pile
from lucas.rules.legality import is_safe_home, play
from lucas.rules.moves import DRAW, ENDS_OF, HOME, MOVE_BETWEEN, WASTE, Line, Move
from lucas.rules.position import Position

Tableau = tuple[Pile, ...]
Shape = tuple[Tableau, Pile, Pile, tuple[Pile, ...]]


def shape(position: Position) -> Shape:
    tableau, waste, stock, foundations = position
    return tuple(sorted(tableau)), waste, stock, foundations


class Lines:
    """A line for each shape, given back in the pile numbers of the position that asks for it."""

    def __init__(self) -> None:
        self._kept: dict[Shape, tuple[Tableau, Line]] = {}

    def __contains__(self, position: Position) -> bool:
        return shape(position) in self._kept

    def __setitem__(self, position: Position, line: Line) -> None:
        self._kept[shape(position)] = position.tableau, line

    def __getitem__(self, position: Position) -> Line:
        """Empty if there is none."""
        tableau, line = self._kept.get(shape(position), (position.tableau, ()))
        return _renumbered(line, tableau, position.tableau)

    def follow(self, before: Position, move: Move, after: Position) -> bool:
        """Carries a line across a move that keeps to it, and says whether this one did."""
        if not (line := self[before]):
            return False
        meant = after if line[0] == move else play(before, line[0])
        if shape(meant) == shape(after):
            self[after] = _renumbered(line[1:], meant.tableau, after.tableau)
            return True
        if move != DRAW:
            source, target = ENDS_OF[move]
            if target == HOME and is_safe_home(before, before.cards_at(source)[-1]):
                self[after] = _without_top_card(line, source)
                return True
        return False

    def clear(self) -> None:
        self._kept.clear()


def _renumbered(line: Line, old: Tableau, new: Tableau) -> Line:
    if old == new:
        return line
    orders = (sorted(range(len(piles)), key=piles.__getitem__) for piles in (old, new))
    place = dict(zip(*orders, strict=True)) | {WASTE: WASTE, HOME: HOME}
    return tuple(
        move if move == DRAW else MOVE_BETWEEN[place[ENDS_OF[move][0]], place[ENDS_OF[move][1]]]
        for move in line
    )


def _without_top_card(line: Line, place: int) -> Line:
    """Strikes out the moves of a safe card. Nothing is left to build on it, so the rest stand."""
    kept: list[Move] = []
    cards_on_top = 0
    for index, move in enumerate(line):
        source, target = (None, WASTE) if move == DRAW else ENDS_OF[move]
        if source == place and not cards_on_top:
            if target == HOME:
                return (*kept, *line[index + 1 :])
            place = target
        else:
            cards_on_top += (target == place) - (source == place)
            kept.append(move)
    return tuple(kept)
