"""Try again: judging the player's second attempt at the position of a mistake."""

from collections.abc import Generator

from lucas.coach.line_cache import LineCache
from lucas.coach.mistakes import MIN_GAIN, Mistake
from lucas.coach.playouts import play_out
from lucas.coach.short_lines import cost_after, cost_of
from lucas.rules.legality import play, replay
from lucas.rules.moves import DRAW, Line
from lucas.rules.position import Position

# A line is as good as the better line if it falls short by at most this share of what that gains.
_TOLERANCE = 0.2
_PLAYOUTS = 32


class Exercise:
    """Judges lines that start from the position, and have no draw before their last move."""

    def __init__(self, position: Position, mistake: Mistake) -> None:
        self.position, self.mistake = position, mistake
        self._best = self._cost_after(mistake.better)
        # What is left of the better line, from each position on it.
        self._answer = LineCache()
        for made in range(len(mistake.better) + 1):
            self._answer[replay(position, mistake.better[:made])] = mistake.better[made:]

    def rest_of_answer(self, line: Line) -> Line | None:
        """What is left of the better line, or None if this one has departed from it."""
        position = self.position
        for move in line:
            before, position = position, play(position, move)
            if position not in self._answer:
                self._answer.follow(before, move, position)
        is_on_it = position in self._answer
        return self._answer[position] if is_on_it else None

    def is_solved_by(self, line: Line) -> bool:
        """A quick check, by cost alone. If the answer is to move nothing, only a draw passes."""
        if self.rest_of_answer(line) == ():
            return True
        is_over = DRAW in line or self._best < cost_of(self.position) - MIN_GAIN / 2
        return is_over and self._cost_after(line) <= self._best + _TOLERANCE * self.mistake.gain

    def judge(self, line: Line) -> Generator[int, None, bool]:
        """Whether a finished line is good enough. Playouts decide where the cost leaves doubt."""
        shortfall = (self._cost_after(line) - self._best) / self.mistake.gain
        if shortfall <= _TOLERANCE or shortfall >= 1:
            return shortfall <= _TOLERANCE
        own = yield from self._score(line)
        better = yield from self._score(self.mistake.better)
        played = yield from self._score(self.mistake.played)
        return own > played and better - own <= _TOLERANCE * (better - played)

    def _cost_after(self, line: Line) -> int:
        return cost_after(self.position, line)

    def _score(self, line: Line) -> Generator[int, None, float]:
        total = 0.0
        for seed in range(_PLAYOUTS):
            total += yield from play_out(self.position, line, seed)
        return total
