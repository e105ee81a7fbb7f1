"""What was notable about a win, and what to try after it."""

from datetime import date
from typing import Literal, NamedTuple

from lucas.catalogue import GRADES, Grade
from lucas.rules.variants import (
    BLOCKADE,
    FORTUNES_FAVOR,
    FORTY_THIEVES,
    JOSEPHINE,
    LIMITED,
    ONE_DECK,
    TWO_DECK,
)
from lucas.stored.records import daily_calendar, totals
from lucas.stored.summaries import Summary

Feat = Literal[
    "first_win",
    "first_of_grade",
    "first_unaided",
    "best_time",
    "fewest_moves",
    "best_streak",
    "streak",
    "day_streak",
    "no_undo",
]

# From easy to hard, by how often the fair player wins: see docs/catalogue.md.
_LADDER = [
    variant.name
    for variant in (FORTUNES_FAVOR, TWO_DECK, ONE_DECK, LIMITED, BLOCKADE, JOSEPHINE, FORTY_THIEVES)
]


class Milestone(NamedTuple):
    feat: Feat
    # How long a streak is.
    length: int = 0


def milestones(games: list[Summary], name: str, today: date) -> list[Milestone]:
    """Those of the game with this id, among its variant's games oldest first. The rarest lead."""
    at = next((index for index, game in enumerate(games) if game.id == name), None)
    if at is None or games[at].outcome != "won" or not games[at].number:
        return []
    game, earlier = games[at], games[:at]
    before, after = totals(earlier), totals(games[: at + 1])
    grades_won = {other.grade for other in earlier if other.outcome == "won"}
    streak, days = after["streak"], daily_calendar(games, today)["streak"]
    is_best_streak = streak > before["bestStreak"] and after["won"] > streak
    truths = {
        Milestone("first_win"): not before["won"],
        Milestone("first_of_grade"): before["won"] and game.grade and game.grade not in grades_won,
        Milestone("first_unaided"): before["won"] and not before["unaided"] and not game.helped,
        Milestone("best_time"): before["unaided"] and after["bestTime"] != before["bestTime"],
        Milestone("fewest_moves"): before["unaided"]
        and after["fewestMoves"] != before["fewestMoves"],
        Milestone("day_streak", days): days > 1 and game.day == today.isoformat(),
        Milestone("best_streak" if is_best_streak else "streak", streak): streak > 1,
        Milestone("no_undo"): not game.undone,
    }
    return [milestone for milestone, is_true in truths.items() if is_true]


def step_up(variant: str, grade: Grade | None) -> tuple[str, Grade] | None:
    """The next grade of this game or, after its hardest, the easiest of the next game."""
    if grade and grade != GRADES[-1]:
        return variant, GRADES[GRADES.index(grade) + 1]
    harder = _LADDER[_LADDER.index(variant) + 1 :]
    return (harder[0], GRADES[0]) if harder else None
