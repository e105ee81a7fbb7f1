"""The modes of a review. Both show a copy of the game, so that nothing done in them is recorded."""

from typing import TYPE_CHECKING

from lucas.api.modes import Mode
from lucas.playing.live_game import LiveGame

if TYPE_CHECKING:
    from lucas.coach.analysis import GameAnalysis
    from lucas.coach.moments import Moment


class Reviewing(Mode):
    """Looking at a game. `shared_link` is the link that it came from, if any."""

    name = "reviewing"
    # The game under review or, during Show me, a side line from one of its moments.
    shown: LiveGame
    # What the coach has worked out about the game, once it has been asked.
    analysis: "GameAnalysis | None" = None

    def __init__(self, reviewed: LiveGame, shared_link: str | None = None) -> None:
        self.reviewed, self.shown, self._shared_link = reviewed, reviewed, shared_link

    @property
    def link(self) -> str | None:
        return self._shared_link

    def seek(self, cursor: int) -> None:
        """Shows the game under review after this many moves."""
        self.reviewed.game.seek(cursor)
        self.shown = self.reviewed


class Trying(Mode):
    """Playing a side line from one of a review's moments."""

    name = "trying"
    shown: LiveGame
    # Only the player's own moves are judged.
    allows_auto_moves = False

    def __init__(self, shown: LiveGame, review: Reviewing, moment: "Moment") -> None:
        self.shown, self.review, self.moment = shown, review, moment

    @property
    def link(self) -> str | None:
        return self.review.link


def review_in(mode: Mode) -> Reviewing | None:
    """The review that is on show, or that a try belongs to."""
    if isinstance(mode, Trying):
        return mode.review
    return mode if isinstance(mode, Reviewing) else None
