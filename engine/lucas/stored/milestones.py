"""What was notable about a win or a loss, and what to try next. Help earns no praise."""

from collections.abc import Iterator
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
AgainstBest = Literal[
    "first",  # There is no best score yet.
    "above",
    "level",
    "helped",  # Above it or level with it, but with help.
    "below",
    "won",  # Below it, and the best is a win.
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


def is_earned(games: list[Summary], name: str) -> bool:
    """Whether the game with this id is on record, and owes nothing to help."""
    return name in {game.id for game in _earned(games)}


def milestones(games: list[Summary], name: str, today: date) -> list[Milestone]:
    """Those of the game with this id, among its variant's games oldest first. The rarest lead."""
    earned = {game.id for game in _earned(games)}
    at = next((index for index, game in enumerate(games) if game.id == name), None)
    if at is None or games[at].outcome != "won" or name not in earned:
        return []
    game = games[at]
    # A best time or fewest moves must beat the figure that Records showed until now.
    earlier = totals(games[:at])
    grades_won = {
        other.grade for other in games[:at] if other.outcome == "won" and not other.helped
    }
    # A win that was not earned ends the streaks that are praised here.
    streak_games = [
        other._replace(outcome="givenUp")
        if other.outcome == "won" and other.id not in earned
        else other
        for other in games
    ]
    with_this_win = totals(streak_games[: at + 1])
    streak, days = with_this_win["streak"], daily_calendar(streak_games, today)["streak"]
    earlier_best_streak = totals(streak_games[:at])["bestStreak"]
    is_best_streak = earlier_best_streak < streak < with_this_win["won"]
    truths = {
        Milestone("first_win"): not earlier["won"],
        Milestone("first_of_grade"): grades_won and game.grade and game.grade not in grades_won,
        Milestone("first_unaided"): earlier["won"] and not earlier["unaided"],
        Milestone("best_time"): game.elapsed < (earlier["bestTime"] or 0),
        Milestone("fewest_moves"): game.moves < (earlier["fewestMoves"] or 0),
        Milestone("day_streak", days): days > 1 and game.day == today.isoformat(),
        Milestone("best_streak" if is_best_streak else "streak", streak): streak > 1,
        Milestone("no_undo"): not game.undone,
    }
    return [milestone for milestone, is_true in truths.items() if is_true]


def compare_with_best(games: list[Summary], name: str, home: int) -> tuple[AgainstBest, int]:
    """How a loss with `home` cards home compares with the player's best, and that best."""
    # The game's own score is a rival only if it got further before an Undo or a Restart.
    rivals = [game for game in games if game.number and (game.id != name or game.most_home > home)]
    if not rivals:
        return "first", 0
    best = max(game.most_home for game in rivals)
    if home < best:
        return "won" if any(game.outcome == "won" for game in rivals) else "below", best
    if not is_earned(games, name):
        return "helped", best
    return "above" if home > best else "level", best


def step_up(variant: str, grade: Grade | None) -> tuple[str, Grade] | None:
    """The next grade of this game or, after its hardest, the easiest of the next game."""
    if grade and grade != GRADES[-1]:
        return variant, GRADES[GRADES.index(grade) + 1]
    harder = _LADDER[_LADDER.index(variant) + 1 :]
    return (harder[0], GRADES[0]) if harder else None


def _earned(games: list[Summary]) -> Iterator[Summary]:
    """The games played without help, on deals on which no earlier game had any."""
    helped_deals: set[int | None] = set()
    for game in games:
        if game.helped:
            helped_deals.add(game.number)
        if game.number and game.number not in helped_deals:
            yield game
