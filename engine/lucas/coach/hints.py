"""Hints: the next move of a winning line, or of the player who cannot see the stock."""

from collections.abc import Generator
from itertools import accumulate
from typing import Literal, NamedTuple

from lucas.coach.aims import Aim
from lucas.coach.natural import is_natural, natural_first, natural_moves
from lucas.coach.plans import Plan, make_plan, rest_of_plan
from lucas.coach.shapes import Lines, Shape, shape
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
    # It opens with the move.
    plan: Plan | None = None


class Coach:
    """Keeps the lines and plans that it has shown, so that its hints do not change their mind."""

    def __init__(self) -> None:
        self.verdicts = Verdicts()
        # Positions on a winning line that hints have shown, and whether its moves up to the next
        # draw are in their final order.
        self._shown: dict[Shape, bool] = {}
        self._fair_lines = Lines()
        # Positions inside a plan: its aim, and the lengths of the steps to go.
        self._under_way: dict[Shape, tuple[Aim, list[int]]] = {}
        # Where moves led that the player was told lost the game, and the way round them.
        self._pitfalls: set[Shape] = set()
        self._detour: set[Shape] = set()

    def follow(self, before: Position, move: Move, after: Position) -> None:
        """To be told of every move that the player makes."""
        self._fair_lines.follow(before, move, after)
        if self.verdicts.follow(before, move, after):
            old, new = shape(before), shape(after)
            if old in self._shown:
                self._shown[new] = self._shown[old] and move != DRAW
            if old in self._detour and move != DRAW:
                self._detour.add(new)

    def warn_of(self, position: Position, move: Move) -> None:
        """To be told of a move that the player has been shown to lose."""
        self._pitfalls.add(shape(play(position, move)))

    def has_advised(self, position: Position) -> bool:
        """If so, `advice` answers at once."""
        return self._shown.get(shape(position), False)

    def forget(self) -> None:
        self.verdicts.forget()
        for known in (self._shown, self._fair_lines, self._under_way, self._pitfalls, self._detour):
            known.clear()

    def winning_hint(self, game: Game) -> Generator[int, None, Hint]:
        position = game.position
        if can_only_shuttle(position):
            return _blocked(game)
        verdict = yield from self.verdicts.decide(position)
        if verdict == "winnable":
            return (yield from self.advice(position))
        tries = self.verdicts.tries
        if not tries[position] or _repeats(game, tries[position][0]):
            tries[position] = _any_new_move(game)
        return (yield from self._first_of(verdict, position, tries))

    def fair_hint(self, game: Game) -> Generator[int, None, Hint]:
        """Where the fair player would make a move just shown to lose, this is a winning hint."""
        position = game.position
        if can_only_shuttle(position):
            return _blocked(game)
        if not self._fair_lines[position]:
            self._fair_lines[position] = (yield from fair_plan(position)) or _any_new_move(game)
        ahead = accumulate(self._fair_lines[position], play, initial=position)
        if self._pitfalls and position in self.verdicts.lines:
            if self._pitfalls.intersection(map(shape, ahead)):
                self._detour.add(shape(position))
            if shape(position) in self._detour:
                return (yield from self.advice(position))
        return (yield from self._first_of("fair", position, self._fair_lines))

    def advice(self, position: Position) -> Generator[int, None, Hint]:
        """The hint in a position already found winnable."""
        lines, here = self.verdicts.lines, shape(position)
        if not self._shown.get(here) and (line := lines[position]):
            line = yield from natural_first(position, line)
            if here not in self._shown and not is_natural(position, line[0]):
                line = (yield from self._natural_rival(position)) or line
            lines[position] = line
            self._shown[here] = True
        return (yield from self._first_of("winnable", position, lines))

    def _natural_rival(self, position: Position) -> Generator[int, None, Line]:
        """Another winning line that opens with a natural move, if a short search finds one."""
        for move in natural_moves(position)[:_NATURAL_TRIES]:
            after = play(position, move)
            if (yield from self.verdicts.decide(after, _NATURAL_BUDGET)) == "winnable":
                return (yield from natural_first(position, (move, *self.verdicts.lines[after])))
        return ()

    def _first_of(
        self, outlook: Outlook, position: Position, lines: Lines
    ) -> Generator[int, None, Hint]:
        if not (line := lines[position]):
            return Hint(outlook)
        under_way = self._under_way.get(shape(position))
        plan = rest_of_plan(position, line, *under_way) if under_way else None
        if plan is None:
            plan, lines[position] = yield from make_plan(position, line)
            if plan and line[0] != DRAW:
                self._lay_out(position, plan, lines)
        return Hint(outlook, line[0], plan)

    def _lay_out(self, position: Position, plan: Plan, lines: Lines) -> None:
        """Notes each position of the plan ahead of time, since a run can be carried many ways."""
        lengths = [len(step) for step in plan.steps]
        for move in plan.moves:
            self._under_way[shape(position)] = plan.aim, lengths
            lengths = [lengths[0] - 1, *lengths[1:]] if lengths[0] > 1 else lengths[1:]
            before, position = position, play(position, move)
            (self if lines is self.verdicts.lines else lines).follow(before, move, position)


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


def _blocked(game: Game) -> Hint:
    return Hint("blocked", DRAW if game.position.stock and not game.stuck else None)


def _repeats(game: Game, move: Move) -> bool:
    after = play(game.position, move)
    earlier = (seen for seen in game.positions[: game.cursor + 1] if seen[1:] == after[1:])
    return shape(after) in map(shape, earlier)


def _any_new_move(game: Game) -> Line:
    """With no plan at all: the plainest move that leads somewhere the game has not been."""
    position = game.position
    moves = natural_moves(position) + ([DRAW] if position.stock else [])
    for source in position.sources:
        if (target := tap_target(position, source)) is not None:
            moves.append(MOVE_BETWEEN[source, target])
    return tuple(move for move in moves if not _repeats(game, move))[:1]
