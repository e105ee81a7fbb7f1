"""Try again: judging another go at the position of a mistake."""

from collections.abc import Generator

from lucas.coach.mistakes import LEAST_GAIN, Mistake, before_draw
from lucas.coach.shapes import Lines
from lucas.players.look_ahead import cost_of
from lucas.players.playouts import play_out
from lucas.rules.legality import play, replay
from lucas.rules.moves import DRAW, Line
from lucas.rules.position import Position

# A line is as good as the better line if it falls short by at most this share of what that gains.
_LEEWAY = 0.2
_PLAYOUTS = 32


class Exercise:
    """Lines start from the position, and have no draw before their end."""

    def __init__(self, position: Position, mistake: Mistake) -> None:
        self.position, self.mistake = position, mistake
        self._best = self._cost_after(mistake.better)
        # What is left of the better line, from each position on it.
        self._answer = Lines()
        for made in range(len(mistake.better) + 1):
            self._answer[replay(position, mistake.better[:made])] = mistake.better[made:]

    def rest_of_answer(self, line: Line) -> Line | None:
        """None if the line has left the better line. Safe cards may have gone home on the way."""
        position = self.position
        for move in line:
            before, position = position, play(position, move)
            if position not in self._answer:
                self._answer.follow(before, move, position)
        is_on_it = position in self._answer
        return self._answer[position] if is_on_it else None

    def is_solved_by(self, line: Line) -> bool:
        """At a glance. Where the point is to leave the table alone, only a draw shows that."""
        if self.rest_of_answer(line) == ():
            return True
        is_over = DRAW in line or self._best < cost_of(self.position) - LEAST_GAIN / 2
        return is_over and self._cost_after(line) <= self._best + _LEEWAY * self.mistake.gain

    def judge(self, line: Line) -> Generator[int, None, bool]:
        """The last word on a finished line. One that looks less tidy may still play as well."""
        shortfall = (self._cost_after(line) - self._best) / self.mistake.gain
        if shortfall <= _LEEWAY or shortfall >= 1:
            return shortfall <= _LEEWAY
        own = yield from self._score(line)
        better = yield from self._score(self.mistake.better)
        played = yield from self._score(self.mistake.played)
        return own > played and better - own <= _LEEWAY * (better - played)

    def _cost_after(self, line: Line) -> int:
        return cost_of(before_draw(self.position, line))

    def _score(self, line: Line) -> Generator[int, None, float]:
        reached, total = before_draw(self.position, line), 0.0
        for seed in range(_PLAYOUTS):
            total += yield from play_out(reached, seed, draws_first=DRAW in line)
        return total
