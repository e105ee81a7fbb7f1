"""Finds the losing move of a game.

A win from any position is a win from every earlier one, so a game's verdicts go winnable, unknown,
lost, and the two boundaries can be found by bisection.
"""

from collections.abc import Generator
from math import log
from typing import NamedTuple

from lucas.coach.hints import Coach, Hint
from lucas.coach.line_cache import end_of
from lucas.coach.luck import was_bad_luck
from lucas.coach.verdicts import FULL_BUDGET
from lucas.playing.game import Game
from lucas.rules.moves import DRAW, ENDS_OF, WASTE, Move, card_count, move_between
from lucas.rules.position import Position
from lucas.solver import Verdict


class Budgets(NamedTuple):
    """How many positions each kind of search may expand.

    Small searches decide most positions, and give a first answer. After that large ones are the
    cheapest, since only a search that fails uses its whole budget. Once one has failed, medium
    ones move each boundary as far as they can, and a full one tries to close the gap.
    """

    small: int = 1_500
    medium: int = 12_000
    large: int = 70_000
    full: int = FULL_BUDGET


_DEFAULT_BUDGETS = Budgets()
# After searching this many positions, half of the progress bar that was left has filled.
_PROGRESS_HALF_LIFE = 60_000


class LosingMoveSearch:
    """Searches the game's first `length` moves. Its fields are valid at any time during `run`."""

    def __init__(
        self, coach: Coach, game: Game, length: int, budgets: Budgets = _DEFAULT_BUDGETS
    ) -> None:
        self._budgets = budgets
        self._coach = coach
        self._positions = game.positions[: length + 1]
        self._moves = [move for move, _ in game.steps[:length]]
        self._searched = 0
        self.length = length
        # Counts of moves made: -1 while no position is known to be winnable, and one past the
        # end while none is known to be lost.
        self.last_winnable = -1
        self.first_lost = length + 1
        # The winning hint in the last winnable position, if the game made another move there.
        self.advice: Hint | None = None
        self.bad_luck = False
        self.is_final = False

    @property
    def is_exact(self) -> bool:
        return self.first_lost == self.last_winnable + 1

    @property
    def candidate_move(self) -> Move | None:
        """The move made from the last winnable position. If the search is exact, it lost."""
        return self._moves[self.last_winnable] if 0 <= self.last_winnable < self.length else None

    @property
    def position(self) -> Position:
        """The last winnable position."""
        return self._positions[self.last_winnable]

    @property
    def progress(self) -> object:
        """Changes whenever there is something new to show."""
        return self.last_winnable, self.first_lost, self.is_final, round(self.share, 2)

    @property
    def share(self) -> float:
        """The fraction of the work that is done. It never falls."""
        if self.is_final:
            return 1.0
        gap = log(self.first_lost - self.last_winnable) / log(self.length + 2)
        return 1 - gap * _PROGRESS_HALF_LIFE / (_PROGRESS_HALF_LIFE + self._searched)

    def run(self) -> Generator[int, None, None]:
        if self.is_final:
            return
        if self.first_lost > self.length:
            yield from self._probe(self.length, self._budgets.small)
        yield from self._bisect(self._budgets.small)
        yield from self._narrow_with_large_searches()
        while not self.is_exact:
            yield from self._bisect(self._budgets.medium)
            # The most expensive search goes to the one position that would settle everything.
            indexes = self._open_indexes()
            if not indexes or (yield from self._probe(indexes[0], self._budgets.full)) == "unknown":
                break
        if self.is_exact and (played := self.candidate_move):
            self.bad_luck = yield from was_bad_luck(self._coach.verdicts, self.position, played)
        self.is_final = True

    def _open_indexes(self) -> list[int]:
        """The indexes of the positions between the boundaries that need a search of their own."""
        between = range(self.last_winnable + 1, self.first_lost)
        return [index for index in between if not self._is_reversible(index)]

    def _is_reversible(self, index: int) -> bool:
        """Whether one move takes this one back. If so, both of its sides share a verdict."""
        if index == self.length or self._moves[index] == DRAW:
            return False
        move, after = self._moves[index], self._positions[index + 1]
        source, target = ENDS_OF[move]
        if max(source, target) >= WASTE:
            return False
        reverse = move_between(target, source, card_count(move))
        return end_of(after, [reverse]) == self._positions[index]

    def _bisect(self, budget: int) -> Generator[int, None, None]:
        """Narrows each boundary in turn. An undecided position counts as lying beyond it."""
        for towards_win in (True, False):
            indexes = self._open_indexes()
            while indexes := [
                probed for probed in indexes if self.last_winnable < probed < self.first_lost
            ]:
                middle = len(indexes) // 2
                if (yield from self._probe(indexes[middle], budget)) == "unknown":
                    indexes = indexes[:middle] if towards_win else indexes[middle + 1 :]

    def _narrow_with_large_searches(self) -> Generator[int, None, None]:
        """Large searches, until one decides nothing."""
        was_expensive = False
        while indexes := self._open_indexes():
            # Earlier losses cost more to prove, so after an expensive proof try the earliest.
            probed, before = indexes[0 if was_expensive else len(indexes) // 2], self._searched
            verdict = yield from self._probe(probed, self._budgets.large)
            if verdict == "unknown":
                return
            was_expensive = verdict == "lost" and self._searched - before > self._budgets.medium

    def _probe(self, index: int, budget: int) -> Generator[int, None, Verdict]:
        """Searches one position, and moves a boundary if that decides it."""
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
            while index > 0 and self._is_reversible(index - 1):
                index -= 1
            self.first_lost = index
        if self.is_exact and (played := self.candidate_move):
            self._coach.warn_of(self.position, played)
        return verdict

    def _advance_to(self, index: int) -> Generator[int, None, None]:
        coach, positions = self._coach, self._positions
        while index < self.length:
            # The game may have followed the line that was found, or the one advised.
            if not self._stays_winnable(index):
                advice = yield from coach.advice(positions[index])
                if not self._stays_winnable(index):
                    self.last_winnable, self.advice = index, advice
                    return
            index += 1
            yield self._searched
        self.last_winnable, self.advice = index, None

    def _stays_winnable(self, index: int) -> bool:
        before, after = self._positions[index : index + 2]
        if self._coach.verdicts.of(after) != "winnable":
            self._coach.follow(before, self._moves[index], after)
        return self._coach.verdicts.of(after) == "winnable"
