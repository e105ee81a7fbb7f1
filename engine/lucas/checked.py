"""The public functions, which validate their arguments and then call the engine's own."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from lucas import daily
from lucas.errors import FormatError, excerpt
from lucas.players import fair
from lucas.playing import game
from lucas.rules import legality, notation
from lucas.rules.moves import Line, Move
from lucas.rules.position import Position
from lucas.rules.variants import DEFAULT_VARIANT
from lucas.solver import Solution, search
from lucas.solver.tuned.tree import MAX_STATES


def daily_deal(day: date, variant: str = DEFAULT_VARIANT) -> int:
    """The number of a date's deal."""
    if not isinstance(day, date):
        raise FormatError("not_a_day", text=excerpt(day))
    return daily.daily_deal(day, variant)


def encode_position(position: Position) -> dict[str, object]:
    """The position as a JSON object."""
    return notation.encode_position(notation.validate_position(position))


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, with the draw last."""
    return legality.legal_moves(notation.validate_position(position))


def is_won(position: Position) -> bool:
    """Whether every foundation shows its King."""
    return legality.is_won(notation.validate_position(position))


def is_stuck(position: Position) -> bool:
    """Whether nothing can move, now or after any number of draws."""
    return legality.is_stuck(notation.validate_position(position))


def play(position: Position, move: Move) -> Position:
    """The position after the move. Raises IllegalMoveError, naming the rule that forbids it."""
    return replay(position, [move])


def replay(position: Position, line: Iterable[Move]) -> Position:
    """The position after every move of the line."""
    return legality.replay(notation.validate_position(position), _moves(line))


def solve(
    position: Position, seconds: float | None = 5.0, *, max_positions: int | None = None
) -> Solution:
    """Decides a position within the time and the number of positions allowed."""
    _check_budget("seconds", seconds)
    _check_budget("max_positions", max_positions)
    limit = None if max_positions is None else int(min(max_positions, MAX_STATES))
    return search.solve(notation.validate_position(position), seconds, max_positions=limit)


def play_fair(position: Position, seconds: float | None = None, **options: Any) -> Solution:
    """Plays a whole game without seeing the stock. The moves are what was played, won or not."""
    _check_budget("seconds", seconds)
    return fair.play_fair(notation.validate_position(position), seconds, **options)


class Game(game.Game):
    """A position, and a history of turns that Undo and Redo take whole."""

    def __init__(self, start: Position) -> None:
        super().__init__(notation.validate_position(start))

    def play(self, *moves: Move) -> None:
        """Makes the moves as one turn: all of them or, if one is illegal, none."""
        super().play(*_moves(moves))


def _moves(line: object) -> Line:
    if not isinstance(line, Iterable):
        raise FormatError("not_a_list", key="line")
    moves = tuple(line)
    for move in moves:
        if not isinstance(move, str):
            raise FormatError("not_a_move", text=excerpt(move))
    return moves


def _check_budget(name: str, amount: object) -> None:
    # NaN fails every comparison.
    is_valid = isinstance(amount, int | float) and not isinstance(amount, bool) and amount >= 0
    if amount is not None and not is_valid:
        raise FormatError("bad_budget", key=name, text=excerpt(amount))
