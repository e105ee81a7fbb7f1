"""The surveyed deals: which are proved winnable, and how hard simulated players found them.

docs/catalogue.md says how the data is made.
"""

from collections.abc import Container
from typing import Literal, NotRequired, TypedDict

from lucas.catalogue.confidence import winnable_interval
from lucas.catalogue.marks import GRADES, LOST, MARK_OF_GRADE, UNKNOWN, Grade, shipped_marks
from lucas.rules.deals import LAST_DEAL, splitmix64, uniform_below

__all__ = ["GRADES", "Grade", "Summary", "grade_of", "pick_deal", "summary", "verdict_of"]

_GRADE_OF_MARK = {MARK_OF_GRADE[grade]: grade for grade in GRADES}
_MARKS_WANTED = {None: "".join(MARK_OF_GRADE.values())} | MARK_OF_GRADE

# Random tries before listing what is left. They all miss only when a grade is nearly used up.
_TRIES = 2000

# A survey that leaves more than this share undecided says little about how many deals can be won.
_MAX_UNDECIDED_SHARE = 0.1


class Summary(TypedDict):
    """A survey's counts. ``low`` and ``high`` bound the winnable share with 95% confidence.

    ``isBrief`` marks a survey that left many deals undecided, so that its bounds are far apart.
    """

    deals: int
    winnable: int
    lost: int
    unknown: int
    low: float
    high: float
    isBrief: NotRequired[bool]


def grade_of(number: int, variant: str) -> Grade | None:
    """The deal's grade, or None unless the catalogue has proved the deal winnable."""
    return _GRADE_OF_MARK.get(_mark_of(number, variant).lower())


def verdict_of(number: int, variant: str) -> Literal["winnable", "lost", "unknown"]:
    """The catalogue's verdict, which is ``unknown`` for a deal that it does not cover."""
    mark = _mark_of(number, variant)
    if mark == UNKNOWN:
        return "unknown"
    return "lost" if mark == LOST else "winnable"


def pick_deal(variant: str, grade: str | None, avoid: Container[int], seed: int) -> int:
    """A random proved deal of this grade, or of any, outside `avoid` unless none is left.

    A variant with no catalogue has no proved deals, so it gets any deal.
    """
    if grade not in _MARKS_WANTED:
        raise ValueError(f"{grade!r} is not a grade: use one of {', '.join(GRADES)}")
    marks, wanted, words = shipped_marks(variant), _MARKS_WANTED[grade], splitmix64(seed)
    if not marks:
        return uniform_below(LAST_DEAL, words) + 1
    for _ in range(_TRIES):
        number = uniform_below(len(marks), words) + 1
        if marks[number - 1] in wanted and number not in avoid:
            return number
    graded = [number for number, mark in enumerate(marks, 1) if mark in wanted]
    choices = [number for number in graded if number not in avoid] or graded
    return choices[uniform_below(len(choices), words)]


def summary(variant: str) -> Summary:
    marks = shipped_marks(variant)
    deals, lost, unknown = len(marks), marks.count(LOST), marks.count(UNKNOWN)
    winnable = deals - lost - unknown
    low, high = winnable_interval(winnable, unknown, deals)
    found = Summary(deals=deals, winnable=winnable, lost=lost, unknown=unknown, low=low, high=high)
    if not deals or unknown > _MAX_UNDECIDED_SHARE * deals:
        found["isBrief"] = True
    return found


def _mark_of(number: int, variant: str) -> str:
    marks = shipped_marks(variant)
    return marks[number - 1] if 1 <= number <= len(marks) else UNKNOWN
