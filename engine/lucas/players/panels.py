"""Three panels of rising skill. A deal's grade is the first whose panel wins it often enough."""

from collections.abc import Callable
from typing import NamedTuple

from lucas.players.short_sighted.player import Player, play_game
from lucas.players.short_sighted.weights import jittered_weights
from lucas.rules.legality import is_won, replay
from lucas.rules.moves import Line
from lucas.rules.position import Position
from lucas.rules.variants import (
    BLOCKADE,
    FORTUNES_FAVOR,
    FORTY_THIEVES,
    JOSEPHINE,
    LIMITED,
    ONE_DECK,
    TWO_DECK,
)

_PANEL_SIZE = 5

Panels = dict[str, tuple[Player, ...]]


def _panels(**skills: tuple[int, ...]) -> Panels:
    """A panel for each grade, from the skills of a `Player`. Each member has its own weights."""
    return {
        grade: tuple(
            Player(jittered_weights(level * _PANEL_SIZE + member), *skill)
            for member in range(_PANEL_SIZE)
        )
        for level, (grade, skill) in enumerate(skills.items())
    }


class GradingConfig(NamedTuple):
    panels: Panels
    wins_needed: int


PANELS = _panels(easy=(1, 1500), medium=(1, 400), hard=(10, 0))

# A grade ranks a deal among those of its own variant. By Lucas's panels, nearly every deal of the
# harder games would be expert, and nearly every deal of Fortune's Favor easy.
GRADING_CONFIGS = {
    TWO_DECK: GradingConfig(PANELS, wins_needed=4),
    ONE_DECK: GradingConfig(PANELS, wins_needed=4),
    LIMITED: GradingConfig(_panels(easy=(1, 200), medium=(5, 0), hard=(50, 0)), wins_needed=4),
    FORTY_THIEVES: GradingConfig(
        _panels(easy=(3, 0), medium=(10, 0), hard=(100, 0)), wins_needed=2
    ),
    FORTUNES_FAVOR: GradingConfig(
        _panels(easy=(1, 400, 74), medium=(1, 400, 64), hard=(1, 400, 53)), wins_needed=4
    ),
    BLOCKADE: GradingConfig(_panels(easy=(1, 500), medium=(1, 100), hard=(10, 0)), wins_needed=4),
    JOSEPHINE: GradingConfig(_panels(easy=(1, 0), medium=(6, 0), hard=(40, 0)), wins_needed=3),
}


class Grading(NamedTuple):
    """A grade, and a winning line if any player found one. An expert deal may have none."""

    grade: str
    proof: Line | None


def grade_position(
    position: Position, play: Callable[[Position, Player], Line] = play_game
) -> Grading:
    """Grades a deal. The weakest panel plays first, and each stops once its result is certain."""
    panels, wins_needed = GRADING_CONFIGS[position.variant]
    proof = None
    for grade, panel in panels.items():
        wins = 0
        for games, player in enumerate(panel, 1):
            line = play(position, player)
            if is_won(replay(position, line)):
                wins, proof = wins + 1, line
            if wins == wins_needed:
                return Grading(grade, proof)
            if games - wins > _PANEL_SIZE - wins_needed:
                break
    return Grading("expert", proof)
