"""The moves in `puzzles.txt`: one letter each, which is the move's index among the legal ones.

The likeliest moves come first, so most letters are `a` or `b` and the file compresses well.
`_sort_key` is part of the file's format: to change it, decode every row first and encode it again.
"""

from string import ascii_letters

from lucas.rules.cards import KING, RANK_OF
from lucas.rules.legality import legal_moves, play, run_length
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Line, Move
from lucas.rules.position import Position

_GOES_HOME, _BUILDS, _FILLS_EMPTY_PILE, _DRAWS, _GAINS_NOTHING = range(5)


def encode_line(position: Position, line: Line) -> str:
    letters = ""
    for move in line:
        letters += ascii_letters[_ordered_moves(position).index(move)]
        position = play(position, move)
    return letters


def decode_line(position: Position, letters: str) -> Line:
    line = []
    for letter in letters:
        line.append(_ordered_moves(position)[ascii_letters.index(letter)])
        position = play(position, line[-1])
    return tuple(line)


def _ordered_moves(position: Position) -> list[Move]:
    return sorted(legal_moves(position), key=lambda move: _sort_key(position, move))


def _sort_key(position: Position, move: Move) -> tuple[int, ...]:
    """By kind of move, then by the lowest rank under the moved card, then by source and target."""
    if move == DRAW:
        return (_DRAWS,)
    source, target = ENDS_OF[move]
    if target == HOME:
        return _GOES_HOME, source
    kind = _BUILDS if position.tableau[target] else _FILLS_EMPTY_PILE
    if source == WASTE:
        return kind, KING + 1, source, target
    pile = position.tableau[source]
    if run_length(pile) > 1 or (len(pile) == 1 and kind == _FILLS_EMPTY_PILE):
        kind = _GAINS_NOTHING
    return kind, min(map(RANK_OF.__getitem__, pile[:-1]), default=0), source, target
