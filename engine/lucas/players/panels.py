"""Three panels of rising skill. A deal's grade is the first whose panel wins it often enough."""

from typing import NamedTuple

from lucas.players.short_sighted.player import Player, play_game
from lucas.players.short_sighted.taste import taste_of
from lucas.rules.legality import is_won, replay
from lucas.rules.moves import Line
from lucas.rules.position import Position
from lucas.rules.variants import FORTY_THIEVES, LIMITED, ONE_DECK, TWO_DECK

_SEATS = 5

Panels = dict[str, tuple[Player, ...]]


def _panels(**skills: tuple[int, int]) -> Panels:
    """From each grade's foresight and error. Every seat has a taste of its own."""
    return {
        grade: tuple(Player(taste_of(rung * _SEATS + seat), *skill) for seat in range(_SEATS))
        for rung, (grade, skill) in enumerate(skills.items())
    }


class Jury(NamedTuple):
    panels: Panels
    wins_needed: int


PANELS = _panels(easy=(1, 1500), medium=(1, 400), hard=(10, 0))

# A grade ranks a deal among those of its own variant. By Lucas's jury, nearly every deal of the
# harder games would be expert.
JURIES = {
    TWO_DECK: Jury(PANELS, wins_needed=4),
    ONE_DECK: Jury(PANELS, wins_needed=4),
    LIMITED: Jury(_panels(easy=(1, 200), medium=(5, 0), hard=(50, 0)), wins_needed=4),
    FORTY_THIEVES: Jury(_panels(easy=(3, 0), medium=(10, 0), hard=(100, 0)), wins_needed=2),
}


class Grading(NamedTuple):
    """``proof`` is a line that has won under lucas.rules. An expert deal may have none."""

    grade: str
    proof: Line | None


def grade_position(position: Position) -> Grading:
    """The cheap panels go first, and each stops as soon as its answer is certain."""
    panels, wins_needed = JURIES[position.variant]
    proof = None
    for grade, panel in panels.items():
        wins = 0
        for games, player in enumerate(panel, 1):
            line = play_game(position, player)
            if is_won(replay(position, line)):
                wins, proof = wins + 1, line
            if wins == wins_needed:
                return Grading(grade, proof)
            if games - wins > _SEATS - wins_needed:
                break
    return Grading("expert", proof)
