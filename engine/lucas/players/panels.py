"""Three panels of rising skill. A deal's grade is the first whose panel nearly always wins it."""

from typing import NamedTuple

from lucas.players.short_sighted.player import Player, play_game
from lucas.players.short_sighted.taste import taste_of
from lucas.rules.legality import is_won, replay
from lucas.rules.moves import Line
from lucas.rules.position import Position

_SEATS = 5
_WINS_NEEDED = 4


def _panel(first_seed: int, foresight: int, error: int) -> tuple[Player, ...]:
    return tuple(Player(taste_of(first_seed + seat), foresight, error) for seat in range(_SEATS))


PANELS = {
    "easy": _panel(0, foresight=1, error=1500),
    "medium": _panel(_SEATS, foresight=1, error=400),
    "hard": _panel(2 * _SEATS, foresight=10, error=0),
}


class Grading(NamedTuple):
    """``proof`` is a line that has won under lucas.rules. An expert deal may have none."""

    grade: str
    proof: Line | None


def grade_position(position: Position) -> Grading:
    """The cheap panels go first, and each stops as soon as its answer is certain."""
    proof = None
    for grade, panel in PANELS.items():
        wins = 0
        for games, player in enumerate(panel, 1):
            line = play_game(position, player)
            if is_won(replay(position, line)):
                wins, proof = wins + 1, line
            if wins == _WINS_NEEDED:
                return Grading(grade, proof)
            if games - wins > _SEATS - _WINS_NEEDED:
                break
    return Grading("expert", proof)
