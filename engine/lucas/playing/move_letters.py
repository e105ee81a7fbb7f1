"""A game's moves as letters, short enough for a link."""

import re
from functools import cache

from lucas.errors import FormatError
from lucas.playing.game import MAX_MOVES, Game, TurnMove
from lucas.rules.legality import play
from lucas.rules.moves import DRAW, ENDS_OF, MAX_PILES, card_count, move_between

# The piles, then the waste and the foundations. Importing `string` would delay the first move.
_PLACE_LETTERS = "abcdefghijklmnopqrstuv"[:MAX_PILES] + "wx"
_DIGITS = "0123456789"
_ONE_STEP = re.compile("[zZ]|[0-9]{0,2}..?", re.DOTALL)
_MAX_STEP_LENGTH = 4
_WITHOUT_DIGITS = str.maketrans("", "", _DIGITS)


@cache
def _letters_of(step: TurnMove) -> str:
    """A run's count, then the two places. Capitals continue the turn of the move before."""
    move, joined = step
    letters = "z" if move == DRAW else "".join(_PLACE_LETTERS[end] for end in ENDS_OF[move])
    if card_count(move) > 1:
        letters = f"{card_count(move)}{letters}"
    return letters.upper() if joined else letters


@cache
def _step_of(letters: str) -> TurnMove:
    """The inverse of `_letters_of`. Raises ValueError or LookupError for anything else."""
    move, places = DRAW, letters.lstrip(_DIGITS).lower()
    if places != "z":
        source, target = map(_PLACE_LETTERS.index, places)
        move = move_between(source, target, int(letters[:-2] or 1))
    step = move, letters.isupper()
    if _letters_of(step) != letters:
        raise ValueError(letters)
    return step


def encode_history(steps: list[TurnMove]) -> str:
    return "".join(map(_letters_of, steps))


def count_moves(text: str) -> int:
    """The number of moves in the letters: a draw takes one letter, and any other move two."""
    return (len(text.translate(_WITHOUT_DIGITS)) + text.count("z") + text.count("Z")) // 2


def count_sent_home(text: str, cursor: int | None = None) -> int:
    """How many of the moves, or of the first `cursor`, go to a foundation."""
    if cursor is not None and cursor < count_moves(text):
        text = "".join(_ONE_STEP.findall(text)[:cursor])
    return text.count("x") + text.count("X")


def replay_history(game: Game, text: str) -> None:
    """Plays the letters into a fresh game, through the rules."""
    letters = _ONE_STEP.findall(text[: _MAX_STEP_LENGTH * MAX_MOVES + 1])
    if len(letters) > MAX_MOVES:
        raise FormatError("too_many_moves", limit=MAX_MOVES)
    try:
        game.extend(map(_step_of, letters))
    except (LookupError, ValueError):
        raise FormatError("bad_history", number=_first_bad_move(game, letters)) from None


def _first_bad_move(game: Game, letters: list[str]) -> int:
    """The number, from 1, of the first move that is malformed or illegal."""
    position, played = game.position, 0
    try:
        for step in letters:
            position = play(position, _step_of(step)[0])
            played += 1
    except (LookupError, ValueError):
        pass
    return played + 1
