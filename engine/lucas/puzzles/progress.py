"""What a player has done of the puzzles and lessons, and which puzzle should come next."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from lucas.catalogue import GRADES
from lucas.puzzles.collection import grade_of_puzzle, puzzles_on

MAX_STARS = 3

# The player's level moves in steps: so many to a grade, and so many for 0 to 3 stars.
_STEPS_IN_A_GRADE = 3
_STEPS_FOR_STARS = (-2, -1, 0, 1)


class Result(NamedTuple):
    # The most earned so far: 0 for a puzzle that was tried and left.
    stars: int
    # When it was first tried, in milliseconds since 1970.
    at: int


class FriendResult(NamedTuple):
    """A friend's result, and when their link was opened."""

    at: int
    moves: int
    seconds: int
    helped: bool


class Progress(NamedTuple):
    puzzles: Mapping[int, Result] = {}
    # The dates whose puzzle was solved as that date's.
    days: frozenset[date] = frozenset()
    lessons: frozenset[str] = frozenset()
    # The latest challenge on each deal, by `variant/deal`.
    rivals: Mapping[str, FriendResult] = {}
    # The puzzles at which a hint has been asked for.
    hinted: frozenset[int] = frozenset()

    def counts_as_hinted(self, number: int) -> bool:
        """Whether an earlier hint still counts against the puzzle: it does until that is solved."""
        return number in self.hinted and not self.puzzles.get(number, Result(0, 0)).stars


def merge_progress(ours: Progress, theirs: Progress) -> Progress:
    """Merges two copies field by field, so that neither order nor repetition matters."""
    puzzles = dict(ours.puzzles)
    for number, result in theirs.puzzles.items():
        other = puzzles.get(number, result)
        puzzles[number] = Result(max(result.stars, other.stars), min(result.at, other.at))
    rivals = dict(sorted([*ours.rivals.items(), *theirs.rivals.items()]))
    days, lessons = ours.days | theirs.days, ours.lessons | theirs.lessons
    return Progress(puzzles, days, lessons, rivals, ours.hinted | theirs.hinted)


def level_of(progress: Progress) -> int:
    """The grade that suits the player, from 0. Three unaided pars move it up.

    Failing a puzzle above that grade costs nothing, and solving one below it earns nothing.
    """
    steps = 0
    for number, result in sorted(progress.puzzles.items(), key=lambda item: (item[1].at, item[0])):
        change = _STEPS_FOR_STARS[result.stars]
        if change * (_grade_index(number) - steps // _STEPS_IN_A_GRADE) >= 0:
            steps = max(0, min(steps + change, len(GRADES) * _STEPS_IN_A_GRADE - 1))
    return steps // _STEPS_IN_A_GRADE


def next_puzzle(progress: Progress, theme: str | None = None, leaving: int | None = None) -> int:
    """The first untried puzzle nearest the player's level. When none is left, the worst done."""
    level = level_of(progress)

    def order(number: int) -> tuple[bool, int, int, int]:
        result = progress.puzzles.get(number)
        stars = result.stars if result else -1
        return number == leaving, stars, abs(_grade_index(number) - level), number

    return min(puzzles_on(theme), key=order)


class Groups(NamedTuple):
    """Puzzle numbers. Of those tried, the fewest stars come first, and then the latest."""

    # Tried, and short of three stars.
    improvable: list[int]
    untried: list[int]
    perfect: list[int]


def group_by_result(progress: Progress, numbers: list[int]) -> Groups:
    results = progress.puzzles
    tried = sorted(
        (n for n in numbers if n in results), key=lambda n: (results[n].stars, -results[n].at)
    )
    return Groups(
        [number for number in tried if results[number].stars < MAX_STARS],
        [number for number in numbers if number not in results],
        [number for number in tried if results[number].stars == MAX_STARS],
    )


def _grade_index(number: int) -> int:
    return GRADES.index(grade_of_puzzle(number))
