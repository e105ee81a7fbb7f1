"""A game's moves as letters, short enough for a link."""

import re
from string import ascii_lowercase

from lucas.errors import FormatError, IllegalMoveError
from lucas.playing.game import MAX_MOVES, Game, TurnMove
from lucas.rules.legality import play
from lucas.rules.moves import DRAW, ENDS_OF, MAX_PILES

# The piles, then the waste and the foundations. Capitals continue the turn of the move before.
_PLACE_LETTERS = ascii_lowercase[:MAX_PILES] + "wx"
_LETTERS_OF_MOVE = {DRAW: "z"} | {
    move: _PLACE_LETTERS[source] + _PLACE_LETTERS[target]
    for move, (source, target) in ENDS_OF.items()
}
_LETTERS_OF_STEP: dict[TurnMove, str] = {
    (move, joined): letters.upper() if joined else letters
    for move, letters in _LETTERS_OF_MOVE.items()
    for joined in (False, True)
}
_STEP_OF_LETTERS = {letters: step for step, letters in _LETTERS_OF_STEP.items()}
_ONE_STEP = re.compile("[zZ]|..?", re.DOTALL)


def encode_history(steps: list[TurnMove]) -> str:
    return "".join(map(_LETTERS_OF_STEP.__getitem__, steps))


def count_moves(text: str) -> int:
    """The number of moves in the letters: a draw takes one letter, and any other move two."""
    return (len(text) + text.count("z") + text.count("Z")) // 2


def replay_history(game: Game, text: str) -> None:
    """Plays the letters into a fresh game, through the rules."""
    letters = _ONE_STEP.findall(text[: 2 * MAX_MOVES + 1])
    if len(letters) > MAX_MOVES:
        raise FormatError("too_many_moves", limit=MAX_MOVES)
    try:
        game.extend(map(_STEP_OF_LETTERS.__getitem__, letters))
    except (KeyError, IllegalMoveError):
        raise FormatError("bad_history", number=_first_bad_move(game, letters)) from None


def _first_bad_move(game: Game, letters: list[str]) -> int:
    """The number, from 1, of the first move that is malformed or illegal."""
    position, played = game.position, 0
    try:
        for step in letters:
            position = play(position, _STEP_OF_LETTERS[step][0])
            played += 1
    except (KeyError, IllegalMoveError):
        pass
    return played + 1
