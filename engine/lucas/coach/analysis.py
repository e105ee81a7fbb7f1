"""The analysis of one game: the search for its losing move and its report, interleaved."""

from collections.abc import Generator
from itertools import islice

from lucas.coach.hints import Coach
from lucas.coach.losing_move import LosingMoveSearch
from lucas.coach.report import Report
from lucas.playing.game import Game
from lucas.rules.legality import is_won

# Once there is a first report, the losing move matters more than refining it.
_EXTRA_SEARCH_STEPS = 3


class GameAnalysis:
    """Analyses every move, including those that Redo would make. `run` resumes where it stopped."""

    def __init__(self, coach: Coach, game: Game) -> None:
        moves = tuple(move for move, _ in game.steps)
        self.losing_move = LosingMoveSearch(coach, game, len(moves))
        self.report = Report(game.positions, moves)
        self.is_won = is_won(game.positions[-1])
        self._reporting = self.report.run()

    @property
    def share(self) -> float:
        """The fraction of the work that is done."""
        return (self.losing_move.share + self.report.share) / 2

    @property
    def progress(self) -> object:
        """Changes whenever there is something new to show."""
        report = self.report
        return self.losing_move.progress, len(report.graph), report.share, report.mistakes

    def run(self) -> Generator[int, None, None]:
        searching = self.losing_move.run()
        try:
            for _ in self._reporting:
                yield next(searching, 0)
                if self.report.mistakes is not None:
                    yield from islice(searching, _EXTRA_SEARCH_STEPS)
            yield from searching
        finally:
            searching.close()
