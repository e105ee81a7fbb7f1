"""Auto moves: safe cards and Auto complete. Neither can lose a game that could be won."""

from lucas.rules.clearing import search_clearing_line
from lucas.rules.legality import play, safe_home_move
from lucas.rules.moves import Line, Move
from lucas.rules.position import Position

# Each trial takes about 0.2 ms. A position that needs more is left to the search for a Finish.
MAX_TRIALS_PER_MOVE = 30


def safe_line(position: Position) -> Line:
    """Every safe foundation move, including those that the first ones uncover."""
    line: list[Move] = []
    while move := safe_home_move(position):
        line.append(move)
        position = play(position, move)
    return tuple(line)


def auto_complete_line(position: Position) -> Line | None:
    """The Auto complete line, if there is one and it is found before it would delay a move."""
    search = search_clearing_line(position)
    try:
        for _ in range(MAX_TRIALS_PER_MOVE):
            next(search)
    except StopIteration as finished:
        line: Line | None = finished.value
        return line
    return None
