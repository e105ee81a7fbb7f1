"""The review of a game, its report, and another try at a mistake."""

from typing import Literal, TypedDict

from lucas.api.protocol.coaching import Findings, Step
from lucas.api.protocol.envelope import Nothing
from lucas.coach.strengths import StrengthKind
from lucas.coach.themes import Theme
from lucas.rules.cards import Card


class ReviewRequest(TypedDict, total=False):
    """The `game` with that id, else the one on show. With `id`, only if that is the one on show.

    `line` counts among the view's `lines`.
    """

    game: str
    line: int
    id: str
    cursor: int


class Mistake(TypedDict):
    """Both lines start after `at` moves. `id` is that of the card that the theme is about."""

    at: int
    theme: Theme
    card: Card
    id: int
    played: list[Step]
    better: list[Step]


class Strength(TypedDict):
    kind: StrengthKind
    done: int
    outOf: int


class Report(TypedDict):
    """`mistakes` is null until there is a first answer. `graph` pairs moves made with standing."""

    mistakes: list[Mistake] | None
    strengths: list[Strength]
    graph: list[tuple[int, float]]
    final: bool


class Review(TypedDict):
    """`share` is the progress of both parts together, and only rises."""

    findings: Findings
    report: Report
    won: bool
    share: float


class TryRequest(TypedDict):
    """The mistake whose lines start after this many moves."""

    at: int


class JudgeRequest(TypedDict, total=False):
    """`finished`: the player has no more to do, as a draw also shows. `answer`: show it."""

    finished: bool
    answer: bool


class Trial(TypedDict):
    """`answer` is what is left of it, once asked for and while the player follows it."""

    outcome: Literal["open", "solved", "missed"]
    answer: list[Step]
    move: Step | None


JOBS = {"review": (Review, Review), "endTry": (Review, Review), "judge": (Nothing, Trial)}
