"""The list of puzzles, by grade and theme, with the stars earned."""

from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.features.learn.modes import GoalView, describe_goal
from lucas.api.features.learn.progress import ProgressRequest, StoredProgress
from lucas.api.session import Session
from lucas.catalogue import Grade
from lucas.puzzles.collection import goal_of_puzzle, grade_of_puzzle, puzzles_on
from lucas.puzzles.progress import group_by_result


class PuzzleListRequest(ProgressRequest):
    grade: NotRequired[Grade]
    theme: NotRequired[str]


class ListedPuzzle(TypedDict):
    """`stars` is None if it has not been tried."""

    number: int
    grade: Grade
    goal: GoalView
    stars: int | None


class PuzzleList(TypedDict):
    """`lucas.puzzles.progress.Groups` defines each list."""

    improvable: list[ListedPuzzle]
    untried: list[ListedPuzzle]
    perfect: list[ListedPuzzle]


@command("puzzleList")
def list_puzzles(session: Session, request: PuzzleListRequest) -> PuzzleList:
    stored = StoredProgress.of(session)
    stored.merge_stored(request)
    results, grade = stored.progress.puzzles, request.get("grade")

    def describe(numbers: list[int]) -> list[ListedPuzzle]:
        return [
            {
                "number": number,
                "grade": grade_of_puzzle(number),
                "goal": describe_goal(goal_of_puzzle(number)),
                "stars": results[number].stars if number in results else None,
            }
            for number in numbers
        ]

    wanted = [n for n in puzzles_on(request.get("theme")) if grade in (None, grade_of_puzzle(n))]
    groups = group_by_result(stored.progress, wanted)
    return {
        "improvable": describe(groups.improvable),
        "untried": describe(groups.untried),
        "perfect": describe(groups.perfect),
    }
