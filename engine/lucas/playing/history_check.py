"""Checks a game's letters several times faster than replaying them, by keeping no position."""

import re
from functools import cache

from lucas.playing.game import MAX_MOVES, Game
from lucas.playing.move_letters import encode_history, replay_history
from lucas.rules.line_check import ParsedMove, is_legal_line, parse_move
from lucas.rules.moves import DRAW, MOVE_BETWEEN, move_between
from lucas.rules.position import Position

_RUN_COUNT = re.compile("(1[0-3]|[2-9])")


def check_history(start: Position, text: str) -> int:
    """Returns the number of moves, or raises the FormatError that `replay_history` would."""
    try:
        # Every move has a letter, so a text this short cannot have too many.
        if len(text) <= MAX_MOVES and is_legal_line(start, moves := _parse_history(text)):
            return len(moves)
    except (LookupError, TypeError):  # Some letters are not a move, or one is left over.
        pass
    game = Game(start)
    replay_history(game, text)
    return len(game.steps)


def _parse_history(text: str) -> list[ParsedMove]:
    if text.encode(errors="replace").isalpha():
        return _single_moves(text)
    first, *rest = _RUN_COUNT.split(text)
    moves = _single_moves(first)
    for count, letters in zip(rest[::2], rest[1::2], strict=True):
        following = _single_moves(letters)
        source, target, _ = following[0]
        moves += parse_move(move_between(source, target, int(count))), *following[1:]
    return moves


def _single_moves(letters: str) -> list[ParsedMove]:
    return list(map(_move_of_code().__getitem__, _codes(letters)))


def _codes(letters: str) -> "memoryview[int]":
    """A 16-bit number for each move. Once a draw's letter is doubled, every move has two."""
    doubled = letters.replace("z", "zz").replace("Z", "ZZ")
    return memoryview(doubled.encode(errors="replace")).cast("H")


@cache
def _move_of_code() -> dict[int, ParsedMove]:
    steps = [(move, joined) for move in (DRAW, *MOVE_BETWEEN.values()) for joined in (False, True)]
    codes = _codes(encode_history(steps))
    return {code: parse_move(move) for code, (move, _) in zip(codes, steps, strict=True)}
