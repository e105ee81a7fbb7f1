"""Finding the move that lost a game.

A win from any position is a win from every earlier one, so a game's verdicts run winnable,
undecided, lost, and the two borders can be found by bisection.
"""

from collections.abc import Generator

from lucas.coach.hints import Coach, fair_plan
from lucas.coach.reasons import Reason, reason_for
from lucas.coach.verdicts import FULL_BUDGET
from lucas.playing.game import Game
from lucas.rules.legality import pile_takes, play
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Move
from lucas.rules.position import Position
from lucas.solver import Verdict

# Most positions fall to a small search, and each that does spares the larger ones some work.
_BUDGETS = (1_500, 12_000, FULL_BUDGET)


class Review:
    """Covers the game's first `length` moves. Its fields can be read while it works."""

    def __init__(self, coach: Coach, game: Game, length: int) -> None:
        self._coach = coach
        self._positions = game.positions[: length + 1]
        self._moves = [move for move, _ in game.steps[:length]]
        self.length = length
        # Counts of moves made: -1 while no position is known to be winnable, and one past the
        # end while none is known to be lost.
        self.last_winnable = -1
        self.first_lost = length + 1
        # A move that wins from the last winnable position, where the game made another.
        self.better: Move | None = None
        self.better_reason: Reason | None = None
        # Whether the player who cannot see the stock would have made the losing move too.
        self.bad_luck = False

    @property
    def is_exact(self) -> bool:
        return self.first_lost == self.last_winnable + 1

    @property
    def suspect(self) -> Move | None:
        """The move made from the last winnable position. If the review is exact, it lost."""
        return self._moves[self.last_winnable] if 0 <= self.last_winnable < self.length else None

    def run(self) -> Generator[int, None, None]:
        stops = [index for index in range(self.length + 1) if not self._can_play_back(index)]
        yield from self._probe(self.length, _BUDGETS[0])
        for budget in _BUDGETS:
            yield from self._bisect(stops, budget, towards_win=True)
            yield from self._bisect(stops, budget, towards_win=False)
        if self.suspect:
            yield from self._explain(self._positions[self.last_winnable], self.suspect)

    def _can_play_back(self, index: int) -> bool:
        """Both sides of such a move share a verdict, so only the later needs a search."""
        if index == self.length or self._moves[index] == DRAW:
            return False
        source, target = ENDS_OF[self._moves[index]]
        if source == WASTE or target == HOME:
            return False
        after = self._positions[index + 1]
        return pile_takes(after, source, after.tableau[target][-1])

    def _bisect(
        self, stops: list[int], budget: int, towards_win: bool
    ) -> Generator[int, None, None]:
        """Narrows one border. An undecided position counts as lying beyond it."""
        while stops := [stop for stop in stops if self.last_winnable < stop < self.first_lost]:
            # The dearest searches go to the one position that would settle everything.
            middle = 0 if budget == FULL_BUDGET and towards_win else len(stops) // 2
            if (yield from self._probe(stops[middle], budget)) == "unknown":
                if budget == FULL_BUDGET and not towards_win:
                    return
                stops = stops[:middle] if towards_win else stops[middle + 1 :]

    def _probe(self, index: int, budget: int) -> Generator[int, None, Verdict]:
        verdicts, positions = self._coach.verdicts, self._positions
        verdict = yield from verdicts.decide(positions[index], budget)
        if verdict == "winnable":
            # The game may have gone on along the very line that was found.
            while index < self.length and verdicts.of(positions[index]) == "winnable":
                self.last_winnable = index
                self._coach.follow(positions[index], self._moves[index], positions[index + 1])
                index += 1
            if verdicts.of(positions[index]) == "winnable":
                self.last_winnable = index
        elif verdict == "lost":
            while index > 0 and self._can_play_back(index - 1):
                index -= 1
            self.first_lost = index
        return verdict

    def _explain(self, position: Position, played: Move) -> Generator[int, None, None]:
        line = yield from self._coach.winning_line(position)
        self.better, self.better_reason = line[0], reason_for(position, line)
        if self.is_exact and (plan := (yield from fair_plan(position))):
            self.bad_luck = _alike(play(position, plan[0]), play(position, played))


def _alike(one: Position, other: Position) -> bool:
    """The same but for the order of the piles, as when a card goes to another empty one."""
    return sorted(one.tableau) == sorted(other.tableau) and one[1:] == other[1:]
