"""The moments of a game that a review walks through: its mistakes and its losing move."""

from typing import Literal, NamedTuple

from lucas.coach.losing_move import LosingMoveSearch
from lucas.coach.mistakes import Mistake
from lucas.coach.themes import Finding
from lucas.rules.moves import Line
from lucas.rules.position import Position

MomentKind = Literal[
    # By the visible cards, the better line leaves a much better table.
    "mistake",
    # The better line wins, and the move played is proved to lose.
    "losing_move",
    # The better line wins. No win is known after the move played, and the game was lost later.
    "last_chance",
]


class Moment(NamedTuple):
    """Both lines start from `position`, which the game reached after `at` moves."""

    kind: MomentKind
    at: int
    position: Position
    played: Line
    better: Line
    # Only a mistake has one.
    finding: Finding | None = None


def moment_of(position: Position, mistake: Mistake) -> Moment:
    finding = Finding(mistake.theme, mistake.card)
    return Moment("mistake", mistake.at, position, mistake.played, mistake.better, finding)


def moments_of(mistakes: list[Moment], search: LosingMoveSearch) -> list[Moment]:
    """In the order of the game. Once a move has lost the game, no later mistake matters."""
    by_move = {
        mistake.at: mistake
        for mistake in mistakes
        if search.last_winnable < 0 or mistake.at < search.first_lost
    }
    if turning_point := _turning_point(search):
        by_move[turning_point.at] = turning_point
    return [by_move[at] for at in sorted(by_move)]


def _turning_point(search: LosingMoveSearch) -> Moment | None:
    played, advice = search.candidate_move, search.advice
    is_settled = search.is_exact or (search.is_final and search.first_lost <= search.length)
    if not (is_settled and played and advice and advice.move):
        return None
    kind: MomentKind = "losing_move" if search.is_exact else "last_chance"
    better = advice.plan.moves if advice.plan else (advice.move,)
    return Moment(kind, search.last_winnable, search.position, (played,), better)
