"""What a view says about the puzzle or lesson on show."""

from typing import Literal, NotRequired, TypedDict

from lucas.catalogue import Grade
from lucas.rules.cards import Card


class Goal(TypedDict):
    """`card` is empty unless the kind is `home`."""

    kind: Literal["empty_piles", "home", "waste"]
    count: int
    card: Card


class PuzzleFacts(TypedDict):
    """It has a `date` as that day's puzzle, and a `theme` in practice on one."""

    number: int
    link: str
    grade: Grade
    date: str | None
    theme: str | None


class Slip(TypedDict):
    kind: Literal["covered_waste", "needless_draw", "covered", "spent_space", "no_nearer"]
    card: Card
    onto: Card


class LessonFacts(TypedDict):
    """`cards` are those that its words name."""

    name: Literal["building", "foundations", "stock", "digging", "space"]
    cards: dict[str, Card]
    number: int
    count: int
    slip: Slip | None


class Exercise(TypedDict):
    """`standing` is how many the table has of what the goal counts. No `stars` until solved."""

    goal: Goal
    standing: int
    par: int
    stars: int
    puzzle: NotRequired[PuzzleFacts]
    lesson: NotRequired[LessonFacts]
