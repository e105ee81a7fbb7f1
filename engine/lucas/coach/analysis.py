"""The analysis of one game: its losing move, its report, and why it was lost."""

from collections.abc import Generator
from typing import NamedTuple

from lucas.coach.hints import Coach
from lucas.coach.losing_move import LosingMoveSearch
from lucas.coach.moments import Moment, moment_of, moments_of
from lucas.coach.report import Report
from lucas.playing.game import Game
from lucas.rules.legality import is_won
from lucas.rules.position import Position
from lucas.solver.blocked import Blocked, find_blocked_card

# The progress stops here until the loss has been explained, which comes last.
_SHARE_BEFORE_LOSS = 0.95
_QUICK_BUDGET = 1_500
_LOSS_BUDGET = 60_000
# The walk can start once the report is complete, so that gets most of the time.
_REPORT_STEPS_PER_SEARCH_STEP = 4


class Loss(NamedTuple):
    """Why the position after `at` moves is lost."""

    at: int
    position: Position
    blocked: Blocked


class GameAnalysis:
    """Analyses every move, including those that Redo would make. `run` resumes where it stopped."""

    def __init__(self, coach: Coach, game: Game) -> None:
        moves = tuple(move for move, _ in game.steps)
        self.losing_move = LosingMoveSearch(coach, game, len(moves))
        self.report = Report(game.positions, moves)
        self.is_won = is_won(game.positions[-1])
        # For the first position that is proved lost and for the last, where a reason is known.
        self.losses: list[Loss] = []
        self._explained: set[int] = set()
        self._is_final = False
        self._verdicts = coach.verdicts
        self._reporting = self.report.run()

    @property
    def moments(self) -> list[Moment] | None:
        """None until the report is complete. A slow search may add the losing move later."""
        report = self.report
        if report.mistakes is None:
            return None
        mistakes = [moment_of(report.positions[found.at], found) for found in report.mistakes]
        return moments_of(mistakes, self.losing_move)

    @property
    def share(self) -> float:
        """The fraction of the work that is done."""
        share = (self.losing_move.share + self.report.share) / 2
        return share if self._is_final else min(share, _SHARE_BEFORE_LOSS)

    @property
    def progress(self) -> object:
        """Changes whenever there is something new to show."""
        return self.losing_move.progress, self.report.share, self.report.mistakes, len(self.losses)

    def run(self) -> Generator[int, None, None]:
        search = self.losing_move
        # In a hard game the losing move may take a minute to find, and the last position is quick.
        last = self.report.positions[-1]
        if (yield from self._verdicts.decide(last, _QUICK_BUDGET)) == "lost":
            yield from self._explain_loss(search.length)
        searching = search.run()
        try:
            for step, _ in enumerate(self._reporting):
                yield 0 if step % _REPORT_STEPS_PER_SEARCH_STEP else next(searching, 0)
            yield from searching
        finally:
            searching.close()
        if search.first_lost <= search.length:
            yield from self._explain_loss(search.length)
            yield from self._explain_loss(search.first_lost)
        self._is_final = True

    def _explain_loss(self, at: int) -> Generator[int, None, None]:
        if at in self._explained:
            return
        while self._verdicts.release():  # Two large searches must never be in memory at once.
            yield 0
        position = self.report.positions[at]
        if blocked := (yield from find_blocked_card(position, _LOSS_BUDGET)):
            self.losses.insert(0, Loss(at, position, blocked))
        self._explained.add(at)
