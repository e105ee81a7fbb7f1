"""Hints: the next move of a winning line, or of the fair player."""

from collections.abc import Generator
from itertools import accumulate
from typing import Literal, NamedTuple

from lucas.coach.aims import Aim
from lucas.coach.line_cache import LineCache, canonical
from lucas.coach.natural import is_natural, natural_first, natural_moves
from lucas.coach.plans import Plan, make_plan, rest_of_plan
from lucas.coach.verdicts import Verdicts
from lucas.players.fair import fair_plan
from lucas.playing.dead_ends import is_back_and_forth
from lucas.playing.game import Game
from lucas.playing.gestures import movable_count, tap_target
from lucas.rules.legality import legal_moves, play, runs_move_as_one
from lucas.rules.moves import DRAW, HOME, Line, Move, move_between
from lucas.rules.position import Position

Outlook = Literal["winnable", "lost", "unknown", "fair", "blocked"]

# A natural move is worth a short search of its own, and only the likeliest few are tried.
_NATURAL_BUDGET = 400
_NATURAL_TRIES = 2


class Hint(NamedTuple):
    outlook: Outlook
    move: Move | None = None
    # The plan starts with the move.
    plan: Plan | None = None


class Coach:
    """Gives hints. It caches the lines and plans that it has shown, to keep hints consistent."""

    def __init__(self) -> None:
        self.verdicts = Verdicts()
        # Positions on a winning line that hints have shown, and whether its moves up to the next
        # new card are in their final order.
        self._shown: dict[Position, bool] = {}
        self._fair_lines = LineCache()
        # Positions inside a plan: its aim, and the lengths of the steps to go.
        self._plans_in_progress: dict[Position, tuple[Aim, list[int]]] = {}
        # Positions after moves that the player was shown to lose, and positions in which a Fair
        # hint follows the winning line to avoid those moves.
        self._after_losing_moves: set[Position] = set()
        self._avoiding_loss: set[Position] = set()

    def follow(self, before: Position, move: Move, after: Position) -> None:
        """Updates the caches for a move. Call it for every move that the player makes."""
        self._fair_lines.follow(before, move, after)
        if self.verdicts.follow(before, move, after):
            old, new = canonical(before), canonical(after)
            is_same_stock = len(after.stock) == len(before.stock)
            if old in self._shown:
                self._shown[new] = self._shown[old] and is_same_stock
            if old in self._avoiding_loss and is_same_stock:
                self._avoiding_loss.add(new)

    def warn_of(self, position: Position, move: Move) -> None:
        """Records a move that the player was shown to lose, so that no Fair hint repeats it."""
        self._after_losing_moves.add(canonical(play(position, move)))

    def has_advised(self, position: Position) -> bool:
        """Whether `advice` is cached for the position, and so needs no search."""
        return self._shown.get(canonical(position), False)

    def forget(self) -> None:
        self.verdicts.forget()
        for known in (
            self._shown,
            self._fair_lines,
            self._plans_in_progress,
            self._after_losing_moves,
            self._avoiding_loss,
        ):
            known.clear()

    def winning_hint(self, game: Game) -> Generator[int, None, Hint]:
        position = game.position
        if is_back_and_forth(position):
            return _blocked(game)
        verdict = yield from self.verdicts.decide(position)
        if verdict == "winnable":
            return (yield from self.advice(position))
        best_attempts = self.verdicts.best_attempts
        if not best_attempts[position] or _repeats(game, best_attempts[position][0]):
            best_attempts[position] = _any_new_move(game)
        return (yield from self._hint_from(verdict, position, best_attempts))

    def fair_hint(self, game: Game) -> Generator[int, None, Hint]:
        """The fair player's move, or a winning hint where that would repeat a known losing move."""
        position = game.position
        if is_back_and_forth(position):
            return _blocked(game)
        if not self._fair_lines[position]:
            self._fair_lines[position] = (yield from fair_plan(position)) or _any_new_move(game)
        ahead = accumulate(self._fair_lines[position], play, initial=position)
        if self._after_losing_moves and position in self.verdicts.lines:
            if self._after_losing_moves.intersection(map(canonical, ahead)):
                self._avoiding_loss.add(canonical(position))
            if canonical(position) in self._avoiding_loss:
                return (yield from self.advice(position))
        return (yield from self._hint_from("fair", position, self._fair_lines))

    def advice(self, position: Position) -> Generator[int, None, Hint]:
        """The hint in a position already found winnable."""
        lines, here = self.verdicts.lines, canonical(position)
        if not self._shown.get(here) and (line := lines[position]):
            line = yield from natural_first(position, line)
            if here not in self._shown and not is_natural(position, line[0]):
                line = (yield from self._natural_alternative(position)) or line
            lines[position] = line
            self._shown[here] = True
        return (yield from self._hint_from("winnable", position, lines))

    def _natural_alternative(self, position: Position) -> Generator[int, None, Line]:
        """Another winning line that opens with a natural move, if a short search finds one."""
        for move in natural_moves(position)[:_NATURAL_TRIES]:
            after = play(position, move)
            if (yield from self.verdicts.decide(after, _NATURAL_BUDGET)) == "winnable":
                return (yield from natural_first(position, (move, *self.verdicts.lines[after])))
        return ()

    def _hint_from(
        self, outlook: Outlook, position: Position, lines: LineCache
    ) -> Generator[int, None, Hint]:
        if not (line := lines[position]):
            return Hint(outlook)
        in_progress = self._plans_in_progress.get(canonical(position))
        plan = rest_of_plan(position, line, *in_progress) if in_progress else None
        if plan is None:
            plan, lines[position] = yield from make_plan(position, line)
            if plan and line[0] != DRAW:
                self._remember_plan(position, plan, lines)
        return Hint(outlook, line[0], plan)

    def _remember_plan(self, position: Position, plan: Plan, lines: LineCache) -> None:
        """Caches the plan for each position on it, since a run can be carried in many ways."""
        lengths = [len(step) for step in plan.steps]
        for move in plan.moves:
            self._plans_in_progress[canonical(position)] = plan.aim, lengths
            lengths = [lengths[0] - 1, *lengths[1:]] if lengths[0] > 1 else lengths[1:]
            before, position = position, play(position, move)
            (self if lines is self.verdicts.lines else lines).follow(before, move, position)


def _blocked(game: Game) -> Hint:
    return Hint("blocked", DRAW if game.position.stock and not game.stuck else None)


def _repeats(game: Game, move: Move) -> bool:
    """Whether the move leads to a position that the game has already been in."""
    after = play(game.position, move)
    earlier = (seen for seen in game.positions[: game.cursor + 1] if seen.waste == after.waste)
    return canonical(after) in map(canonical, earlier)


def _any_new_move(game: Game) -> Line:
    """A last resort: the most natural move to a position that the game has not been in."""
    position = game.position
    moves = natural_moves(position) + ([DRAW] if DRAW in legal_moves(position) else [])
    for source in position.sources:
        count = movable_count(position, source) if runs_move_as_one(position) else 1
        if (target := tap_target(position, source, count)) is not None and target != HOME:
            moves.append(move_between(source, target, count))
    return tuple(move for move in moves if not _repeats(game, move))[:1]
