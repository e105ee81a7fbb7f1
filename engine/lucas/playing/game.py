"""A game: an opening position, the moves made from it, and a cursor among them."""

from collections.abc import Iterable

from lucas.errors import IllegalMoveError
from lucas.rules.legality import is_stuck, is_won, legal_moves, play
from lucas.rules.moves import Line, Move
from lucas.rules.position import Position

MAX_MOVES = 20_000

# A move, and whether it belongs to the same turn as the move before it.
TurnMove = tuple[Move, bool]


class Game:
    """Moves come in turns. Undo and Redo take a whole turn, and have no limit."""

    def __init__(self, start: Position) -> None:
        self.positions = [start]
        self.steps: list[TurnMove] = []
        self.cursor = 0

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def moves(self) -> Line:
        """The moves that lead to the current position."""
        return tuple(move for move, _ in self.steps[: self.cursor])

    @property
    def won(self) -> bool:
        return is_won(self.position)

    @property
    def stuck(self) -> bool:
        return is_stuck(self.position)

    def legal_moves(self) -> list[Move]:
        return legal_moves(self.position)

    def play(self, *moves: Move) -> None:
        """Makes the moves as one turn: all of them or, if one is illegal, none."""
        self.extend((move, index > 0) for index, move in enumerate(moves))

    def extend(self, steps: Iterable[TurnMove]) -> None:
        """Adds moves at the cursor, replacing any that Redo would have made."""
        steps = list(steps)
        if self.cursor + len(steps) > MAX_MOVES:
            raise IllegalMoveError("too_many_moves", limit=MAX_MOVES)
        reached = [self.position]
        for move, _ in steps:
            reached.append(play(reached[-1], move))
        if steps:
            self.positions[self.cursor :] = reached
            self.steps[self.cursor :] = steps
            self.cursor = len(self.steps)

    def undo(self) -> None:
        self.seek(self.cursor - 1)
        while self.cursor > 0 and self.steps[self.cursor][1]:
            self.cursor -= 1

    def redo(self) -> None:
        self.seek(self.cursor + 1)
        while self.cursor < len(self.steps) and self.steps[self.cursor][1]:
            self.cursor += 1

    def restart(self) -> None:
        """Returns to the opening position. Redo still holds the moves."""
        self.seek(0)

    def seek(self, cursor: int) -> None:
        """Goes to the position after this many moves, or to the nearer end."""
        self.cursor = max(0, min(cursor, len(self.steps)))
