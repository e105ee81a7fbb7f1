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
        self.loss: Loss | None = None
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
        return self.losing_move.progress, self.report.share, self.report.mistakes

    def run(self) -> Generator[int, None, None]:
        searching = self.losing_move.run()
        try:
            for _ in self._reporting:
                yield next(searching, 0)
            yield from searching
        finally:
            searching.close()
        if not self._is_final:
            self.loss = yield from self._explain_loss()
            self._is_final = True

    def _explain_loss(self) -> Generator[int, None, Loss | None]:
        """Tries the first position that is proved lost, and then the last, which is easier."""
        first, last = self.losing_move.first_lost, self.losing_move.length
        if first > last:
            return None
        while self._verdicts.release():  # Two large searches must never be in memory at once.
            yield 0
        for at in sorted({first, last}):
            position = self.report.positions[at]
            if blocked := (yield from find_blocked_card(position)):
                return Loss(at, position, blocked)
        return None
