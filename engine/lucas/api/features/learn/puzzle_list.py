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
    """`startCount` is what the goal counts at the start. `stars` is None until it is tried."""

    number: int
    grade: Grade
    goal: GoalView
    startCount: int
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

    def describe(number: int) -> ListedPuzzle:
        goal, start_count = goal_of_puzzle(number)
        return {
            "number": number,
            "grade": grade_of_puzzle(number),
            "goal": describe_goal(goal),
            "startCount": start_count,
            "stars": results[number].stars if number in results else None,
        }

    wanted = [n for n in puzzles_on(request.get("theme")) if grade in (None, grade_of_puzzle(n))]
    groups = group_by_result(stored.progress, wanted)
    return {
        "improvable": list(map(describe, groups.improvable)),
        "untried": list(map(describe, groups.untried)),
        "perfect": list(map(describe, groups.perfect)),
    }
