"""Hints: the next plan of a winning line, or of the best play by the visible cards."""

from collections.abc import Generator
from itertools import accumulate
from typing import Literal, NamedTuple

from lucas.coach.line_cache import LineCache, canonical, end_of
from lucas.coach.natural import natural_first
from lucas.coach.plans import Plan, gather_plan, plan_of
from lucas.coach.traces import LineTrace, split_at_new_card
from lucas.coach.verdicts import Verdicts
from lucas.coach.visible_lines import visible_line
from lucas.playing.dead_ends import is_back_and_forth
from lucas.playing.game import Game
from lucas.rules.cards import Card
from lucas.rules.legality import play, replay
from lucas.rules.moves import DRAW, Line, Move
from lucas.rules.position import Position

Outlook = Literal["winnable", "lost", "unknown", "fair", "blocked"]

# For finding out whether the best play by the visible cards still wins: before any other search,
# and again before another way to win is advised.
_FIRST_TRY_BUDGET = 700
_SECOND_TRY_BUDGET = 2_500


class Hint(NamedTuple):
    outlook: Outlook
    plan: Plan | None = None
    # Whether only the order of the stock speaks for the plan.
    peeks: bool = False

    @property
    def move(self) -> Move | None:
        return self.plan.steps[0][0] if self.plan else None


class Coach:
    """Gives hints. It caches the lines and plans that it has shown, to keep hints consistent."""

    def __init__(self) -> None:
        self.verdicts = Verdicts()
        self._visible_lines = LineCache()
        # The moves that are left of each plan shown, on a winning line and on a visible one.
        self._winning_plans = LineCache()
        self._visible_plans = LineCache()
        # Positions whose winning line is settled up to the next new card, and whether that part
        # of it is the visible line.
        self._settled: dict[Position, bool] = {}
        # Positions inside a plan that peeks.
        self._peeking: set[Position] = set()
        # Positions after moves that the player was shown to lose, and positions in which a fair
        # hint follows the winning line to avoid those moves.
        self._after_losing_moves: set[Position] = set()
        self._avoiding_loss: set[Position] = set()

    def follow(self, before: Position, move: Move, after: Position) -> None:
        """Updates the caches for a move. Call it for every move that the player makes."""
        old, new = canonical(before), canonical(after)
        for lines in (self._visible_lines, self._visible_plans):
            lines.follow(before, move, after)
        if self._winning_plans.follow(before, move, after):
            is_peeking = old in self._peeking and self._winning_plans[after]
            (self._peeking.add if is_peeking else self._peeking.discard)(new)
        if self.verdicts.follow(before, move, after):
            is_same_stock = len(after.stock) == len(before.stock)
            self._settled.pop(new, None)
            if is_same_stock and old in self._settled:
                self._settled[new] = self._settled[old]
            if is_same_stock and old in self._avoiding_loss:
                self._avoiding_loss.add(new)

    def warn_of(self, position: Position, move: Move) -> None:
        """Records a move that the player was shown to lose, so that no fair hint repeats it."""
        self._after_losing_moves.add(canonical(play(position, move)))

    def has_advised(self, position: Position) -> bool:
        """Whether `advice` is cached for the position, and so needs no search."""
        return canonical(position) in self._settled

    def forget(self) -> None:
        self.verdicts.forget()
        for known in (
            self._visible_lines,
            self._winning_plans,
            self._visible_plans,
            self._settled,
            self._peeking,
            self._after_losing_moves,
            self._avoiding_loss,
        ):
            known.clear()

    def winning_hint(self, game: Game, budget: int | None = None) -> Generator[int, None, Hint]:
        """A plan on a winning line. If none is found, the best plan by the visible cards."""
        position = game.position
        if is_back_and_forth(position):
            return Hint("blocked")
        # A win after the visible line also decides the position, and so saves a second search.
        if self.verdicts.of(position) is None:
            yield from self._try_visible_line(position, _FIRST_TRY_BUDGET)
        verdict = yield from self.verdicts.decide(position, budget)
        if verdict == "winnable":
            return (yield from self.advice(position))
        return Hint(verdict, (yield from self.visible_plan(position)))

    def fair_hint(self, game: Game) -> Generator[int, None, Hint]:
        """The best plan by the visible cards, unless that would repeat a known losing move."""
        position = game.position
        if is_back_and_forth(position):
            return Hint("blocked")
        if self._after_losing_moves and position in self.verdicts.lines:
            ahead = accumulate((yield from self._visible_line(position)), play, initial=position)
            if self._after_losing_moves.intersection(map(canonical, ahead)):
                self._avoiding_loss.add(canonical(position))
            if canonical(position) in self._avoiding_loss:
                return (yield from self.advice(position))
        return Hint("fair", (yield from self.visible_plan(position)))

    def visible_plan(self, position: Position) -> Generator[int, None, Plan | None]:
        """The best plan by the visible cards, if they offer a gain or a draw."""
        lines, plans = self._visible_lines, self._visible_plans
        if not _starts_with(line := (yield from self._visible_line(position)), plans[position]):
            moves, rest = yield from gather_plan(position, line)
            if not moves and not position.stock:
                moves, rest = yield from gather_plan(position, (yield from visible_line(position)))
            if not moves and position.stock:
                moves = (DRAW,)
            if not moves:
                return None
            is_last = moves == (DRAW,) or replay(position, moves).stock != position.stock
            lines[position], plans[position] = moves if is_last else moves + rest, moves
            self._follow_ahead(position, moves)
        return plan_of(position, plans[position])

    def advice(self, position: Position) -> Generator[int, None, Hint]:
        """The hint in a position already found winnable."""
        lines, plans, here = self.verdicts.lines, self._winning_plans, canonical(position)
        if not lines[position]:
            return Hint("winnable")
        if here not in self._settled and not (
            yield from self._try_visible_line(position, _SECOND_TRY_BUDGET)
        ):
            if position.stock:
                lines[position] = yield from natural_first(position, lines[position])
            self._settled[here] = False
        if not _starts_with(lines[position], plans[position]):
            moves, rest = yield from _next_plan(position, lines[position])
            peeks = not self._settled[here] and (yield from _peeks(position, moves))
            lines[position], plans[position] = moves + rest, moves
            (self._peeking.add if peeks else self._peeking.discard)(here)
            self._follow_ahead(position, moves)
        return Hint("winnable", plan_of(position, plans[position]), here in self._peeking)

    def _visible_line(self, position: Position) -> Generator[int, None, Line]:
        if not self._visible_lines[position]:
            self._visible_lines[position] = yield from visible_line(position)
        return self._visible_lines[position]

    def _try_visible_line(self, position: Position, budget: int) -> Generator[int, None, bool]:
        """Makes the visible line the start of the winning one, if a short search wins after it."""
        if not _hides_its_order(position):
            return False
        lines, line = self.verdicts.lines, (yield from self._visible_line(position))
        after = replay(position, line)
        known, rest = split_at_new_card(position, lines[position])
        reached = replay(position, known)
        if known and canonical(reached) == canonical(after) and after not in lines:
            lines[reached] = rest
        if (yield from self.verdicts.decide(after, budget)) != "winnable":
            return False
        lines[position] = line + lines[after]
        self._settled[canonical(position)] = True
        return True

    def _follow_ahead(self, position: Position, moves: Line) -> None:
        """Fills the caches for each position of a plan, since a run can be carried in many ways."""
        for move in moves:
            before, position = position, play(position, move)
            self.follow(before, move, position)


def _next_plan(position: Position, line: Line) -> Generator[int, None, tuple[Line, Line]]:
    """The next plan of a winning line, and the rest. Moves that gain nothing wait if they can."""
    moves, rest = yield from gather_plan(position, line)
    if moves:
        return moves, rest
    opening, rest = split_at_new_card(position, line)
    postponed = opening[:-1]
    if end_of(position, (DRAW, *postponed)) == replay(position, opening):
        return (DRAW,), postponed + rest
    return opening, rest


def _peeks(position: Position, moves: Line) -> Generator[int, None, bool]:
    """Whether the plan neither gains more than it costs, nor is played by the visible cards."""
    plan = plan_of(position, moves)
    is_worth_it = plan.gains.pays and plan.gains.worth > 0
    if is_worth_it or not _hides_its_order(position):
        return False
    line = yield from visible_line(position)
    if moves == (DRAW,):
        return line != moves
    return not _placings(position, moves) <= _placings(position, line)


def _starts_with(line: Line, moves: Line) -> bool:
    return bool(moves) and line[: len(moves)] == moves


def _hides_its_order(position: Position) -> bool:
    """Whether the stock could be in more than one order."""
    return len(set(position.stock)) > 1


def _placings(position: Position, line: Line) -> set[tuple[Card, Card | None]]:
    """Each card that the line moves, with the card that it is put on."""
    return {(move.card, move.onto) for move in LineTrace(position, line).moves}
