"""Finding the move that lost a game.

A win from any position is a win from every earlier one, so a game's verdicts run winnable,
undecided, lost, and the two borders can be found by bisection.
"""

from collections.abc import Generator
from math import log

from lucas.coach.hints import Coach, Hint
from lucas.coach.luck import was_bad_luck
from lucas.coach.verdicts import FULL_BUDGET
from lucas.playing.game import Game
from lucas.rules.legality import pile_takes
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Move
from lucas.rules.position import Position
from lucas.solver import Verdict

# Most positions fall to a small search, which gives an answer to go on with. After that a large
# budget is the cheapest, since only a search that decides nothing uses all of it. Once one has,
# the borders are out of each other's reach, and middling searches push each as far as they can.
_SMALL, _MIDDLING, _LARGE = 1_500, 12_000, 70_000
# After searching this many positions, half of the progress bar that was left has filled.
_HALF_WAY = 60_000


class TurningPoint:
    """Covers the game's first `length` moves. Its fields are true while it works."""

    def __init__(self, coach: Coach, game: Game, length: int) -> None:
        self._coach = coach
        self._positions = game.positions[: length + 1]
        self._moves = [move for move, _ in game.steps[:length]]
        self._searched = 0
        self.length = length
        # Counts of moves made: -1 while no position is known to be winnable, and one past the
        # end while none is known to be lost.
        self.last_winnable = -1
        self.first_lost = length + 1
        # What wins from the last winnable position, where the game made another move.
        self.advice: Hint | None = None
        self.bad_luck = False
        self.is_final = False

    @property
    def is_exact(self) -> bool:
        return self.first_lost == self.last_winnable + 1

    @property
    def suspect(self) -> Move | None:
        """The move made from the last winnable position. If the search is exact, it lost."""
        return self._moves[self.last_winnable] if 0 <= self.last_winnable < self.length else None

    @property
    def position(self) -> Position:
        """The last winnable one."""
        return self._positions[self.last_winnable]

    @property
    def progress(self) -> object:
        """Changes whenever there is something new to show."""
        return self.last_winnable, self.first_lost, self.is_final, round(self.share, 2)

    @property
    def share(self) -> float:
        """Progress. It only rises: the gap only narrows, and the count of positions only grows."""
        if self.is_final:
            return 1.0
        gap = log(self.first_lost - self.last_winnable) / log(self.length + 2)
        return 1 - gap * _HALF_WAY / (_HALF_WAY + self._searched)

    def run(self) -> Generator[int, None, None]:
        if self.is_final:
            return
        if self.first_lost > self.length:
            yield from self._probe(self.length, _SMALL)
        yield from self._bisect(_SMALL)
        yield from self._close_in()
        while not self.is_exact:
            yield from self._bisect(_MIDDLING)
            # The dearest search goes to the one position that would settle everything.
            stops = self._stops()
            if not stops or (yield from self._probe(stops[0], FULL_BUDGET)) == "unknown":
                break
        if self.is_exact and (played := self.suspect):
            self.bad_luck = yield from was_bad_luck(self._coach.verdicts, self.position, played)
        self.is_final = True

    def _stops(self) -> list[int]:
        between = range(self.last_winnable + 1, self.first_lost)
        return [index for index in between if not self._can_play_back(index)]

    def _can_play_back(self, index: int) -> bool:
        """Both sides of such a move share a verdict, so only the later needs a search."""
        if index == self.length or self._moves[index] == DRAW:
            return False
        source, target = ENDS_OF[self._moves[index]]
        if source == WASTE or target == HOME:
            return False
        after = self._positions[index + 1]
        return pile_takes(after, source, after.tableau[target][-1])

    def _bisect(self, budget: int) -> Generator[int, None, None]:
        """Narrows each border in turn. An undecided position counts as lying beyond it."""
        for towards_win in (True, False):
            stops = self._stops()
            while stops := [stop for stop in stops if self.last_winnable < stop < self.first_lost]:
                middle = len(stops) // 2
                if (yield from self._probe(stops[middle], budget)) == "unknown":
                    stops = stops[:middle] if towards_win else stops[middle + 1 :]

    def _close_in(self) -> Generator[int, None, None]:
        """Large searches, until one decides nothing."""
        was_dear = False
        while stops := self._stops():
            # Earlier proofs of loss only get dearer, so after a dear one the earliest is tried.
            stop, before = stops[0 if was_dear else len(stops) // 2], self._searched
            verdict = yield from self._probe(stop, _LARGE)
            if verdict == "unknown":
                return
            was_dear = verdict == "lost" and self._searched - before > _MIDDLING

    def _probe(self, index: int, budget: int) -> Generator[int, None, Verdict]:
        search, earlier = (
            self._coach.verdicts.decide(self._positions[index], budget),
            self._searched,
        )
        try:
            while True:
                self._searched = max(self._searched, earlier + next(search))
                yield self._searched
        except StopIteration as decided:
            verdict: Verdict = decided.value
        finally:
            search.close()
        if verdict == "winnable":
            yield from self._advance_to(index)
        elif verdict == "lost":
            while index > 0 and self._can_play_back(index - 1):
                index -= 1
            self.first_lost = index
        if self.is_exact and (played := self.suspect):
            self._coach.warn_of(self.position, played)
        return verdict

    def _advance_to(self, index: int) -> Generator[int, None, None]:
        coach, positions = self._coach, self._positions
        while index < self.length:
            # The game may have gone on along the very line that was found, or the one advised.
            if not self._goes_on_winning(index):
                advice = yield from coach.advice(positions[index])
                if not self._goes_on_winning(index):
                    self.last_winnable, self.advice = index, advice
                    return
            index += 1
            yield self._searched
        self.last_winnable, self.advice = index, None

    def _goes_on_winning(self, index: int) -> bool:
        before, after = self._positions[index : index + 2]
        if self._coach.verdicts.of(after) != "winnable":
            self._coach.follow(before, self._moves[index], after)
        return self._coach.verdicts.of(after) == "winnable"
