"""Hints: the next move of a winning line, or of the player who cannot see the stock."""

from collections.abc import Generator
from typing import Literal, NamedTuple

from lucas.coach.natural import is_natural, natural_first, natural_moves
from lucas.coach.reasons import Reason, reason_for
from lucas.coach.verdicts import Verdicts
from lucas.players import fair
from lucas.playing.dead_ends import can_only_shuttle
from lucas.playing.game import Game
from lucas.playing.gestures import tap_target
from lucas.rules.legality import play
from lucas.rules.moves import DRAW, MOVE_BETWEEN, Line, Move
from lucas.rules.position import Position

Outlook = Literal["winnable", "lost", "unknown", "fair", "blocked"]

# A natural move is worth a short search of its own, and only the likeliest few are tried.
_NATURAL_BUDGET = 400
_NATURAL_TRIES = 2


class Hint(NamedTuple):
    outlook: Outlook
    move: Move | None = None
    reason: Reason | None = None


class Coach:
    """Keeps the lines that it has shown, so that its hints do not change their mind."""

    def __init__(self) -> None:
        self.verdicts = Verdicts()
        # Positions on a line that hints have shown, and whether its moves up to the next draw
        # are in their final order.
        self._shown: dict[Position, bool] = {}
        self._fair_plans: dict[Position, Line] = {}

    def follow(self, before: Position, move: Move, after: Position) -> None:
        """To be told of every move that the player makes."""
        self.verdicts.follow(before, move, after)
        if before in self._shown and self.verdicts.lines[before][:1] == (move,):
            self._shown[after] = self._shown[before] and move != DRAW
        if (plan := self._fair_plans.get(before)) and plan[0] == move:
            self._fair_plans[after] = plan[1:]

    def forget(self) -> None:
        self.verdicts.forget()
        self._shown.clear()
        self._fair_plans.clear()

    def winning_hint(self, game: Game) -> Generator[int, None, Hint]:
        position = game.position
        if can_only_shuttle(position):
            return _blocked(game)
        verdict = yield from self.verdicts.decide(position)
        if verdict == "winnable":
            return _first_of("winnable", position, (yield from self.winning_line(position)))
        tried = self.verdicts.tries.get(position, ())
        if not tried or _repeats(game, tried[0]):
            tried = _any_new_move(game)
        return _first_of(verdict, position, tried)

    def fair_hint(self, game: Game) -> Generator[int, None, Hint]:
        position = game.position
        if can_only_shuttle(position):
            return _blocked(game)
        if not self._fair_plans.get(position):
            self._fair_plans[position] = yield from fair_plan(position)
        return _first_of("fair", position, self._fair_plans[position] or _any_new_move(game))

    def winning_line(self, position: Position) -> Generator[int, None, Line]:
        """The line that hints show from a position already found winnable."""
        lines = self.verdicts.lines
        if not self._shown.get(position) and (line := lines.get(position)):
            line = yield from natural_first(position, line)
            if position not in self._shown and not is_natural(position, line[0]):
                line = (yield from self._natural_rival(position)) or line
            lines[position] = line
            self._shown[position] = True
        return lines.get(position, ())

    def _natural_rival(self, position: Position) -> Generator[int, None, Line]:
        """Another winning line that opens with a natural move, if a short search finds one."""
        for move in natural_moves(position)[:_NATURAL_TRIES]:
            after = play(position, move)
            if (yield from self.verdicts.decide(after, _NATURAL_BUDGET)) == "winnable":
                line = (move, *self.verdicts.lines.get(after, ()))
                return (yield from natural_first(position, line))
        return ()


def fair_plan(position: Position) -> Generator[int, None, Line]:
    """What the player who cannot see the stock would do, up to its next draw."""
    planning = fair.plan(fair.knowledge_of(position))
    while True:
        try:
            next(planning)
        except StopIteration as finished:
            plan: Line = finished.value
            return plan
        yield 0


def _first_of(outlook: Outlook, position: Position, line: Line) -> Hint:
    return Hint(outlook, line[0], reason_for(position, line)) if line else Hint(outlook)


def _blocked(game: Game) -> Hint:
    return Hint("blocked", DRAW if game.position.stock and not game.stuck else None)


def _repeats(game: Game, move: Move) -> bool:
    return play(game.position, move) in game.positions[: game.cursor]


def _any_new_move(game: Game) -> Line:
    """With no plan at all: the plainest move that leads somewhere the game has not been."""
    position = game.position
    moves = natural_moves(position) + ([DRAW] if position.stock else [])
    for source in position.sources:
        if (target := tap_target(position, source)) is not None:
            moves.append(MOVE_BETWEEN[source, target])
    return tuple(move for move in moves if not _repeats(game, move))[:1]
