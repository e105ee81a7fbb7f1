"""The modes of a review. Both show a copy of the game, so that nothing done in them is recorded."""

from typing import TYPE_CHECKING

from lucas.api.modes import Mode
from lucas.playing.live_game import LiveGame

if TYPE_CHECKING:
    from lucas.coach.analysis import GameAnalysis
    from lucas.coach.exercise import Exercise


class Reviewing(Mode):
    """Stepping through a game. `shared_link` is the link that it came from, if any."""

    name = "reviewing"
    shown: LiveGame
    # What the coach has worked out about the game, once it has been asked.
    analysis: "GameAnalysis | None" = None

    def __init__(self, shown: LiveGame, shared_link: str | None = None) -> None:
        self.shown, self._shared_link = shown, shared_link

    @property
    def link(self) -> str | None:
        return self._shared_link


class Trying(Mode):
    """Another go at the position of a mistake that a review found."""

    name = "trying"
    shown: LiveGame
    shows_answer = False

    def __init__(self, shown: LiveGame, review: Reviewing, exercise: "Exercise") -> None:
        self.shown, self.review, self.exercise = shown, review, exercise

    @property
    def link(self) -> str | None:
        return self.review.link


def review_in(mode: Mode) -> Reviewing | None:
    """The review that is on show, or that a try belongs to."""
    if isinstance(mode, Trying):
        return mode.review
    return mode if isinstance(mode, Reviewing) else None
