"""Hints, and the short search that gets one ready."""

from contextlib import closing
from math import inf
from time import perf_counter
from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.coach.advice import HintView, describe_hint, gesture_of
from lucas.api.features.coach.solver_memory import coach_of
from lucas.api.modes import OWN_GAME_MODES
from lucas.api.protocol import Nothing
from lucas.api.scheduler import (
    REQUESTED,
    SOON,
    TABLE_CHANGES,
    Job,
    JobKind,
    without_progress,
)
from lucas.api.session import Session
from lucas.coach.hints import Hint

# How long a search may keep the player waiting for advice.
PATIENCE_SECONDS = 0.9

_PRE_SOLVE_BUDGET = 2_000
# For finding out whether a lost game could ever have been won.
_OPENING_POSITION_BUDGET = 6_000


class HintRequest(TypedDict, total=False):
    fair: bool


class SearchProgress(TypedDict, total=False):
    """`meanwhile` is the advice by the visible cards, once the search has taken long."""

    meanwhile: HintView


HINT = JobKind(
    "hint",
    REQUESTED,
    (*TABLE_CHANGES, "cancel"),
    uses_solver=True,
    progress=SearchProgress,
    result=HintView,
)
PRE_SOLVE = JobKind("preSolve", SOON, TABLE_CHANGES, uses_solver=True)


@command("hint", OWN_GAME_MODES, job=HINT)
def hint(session: Session, request: HintRequest) -> Nothing:
    if not session.own.game.won:
        question = request.get("fair", False), session.moves_runs
        session.scheduler.start(HINT, hint_job(session, *question), question)
    return {}


@command("preSolve", ("playing",), job=PRE_SOLVE)
def pre_solve(session: Session, request: Nothing) -> Nothing:
    """A short search while the player looks at the table.

    The next hint is then instant, and at a dead end the view says whether a rewind could help.
    """
    session.scheduler.start(PRE_SOLVE, _pre_solve_job(session))
    return {}


@command("cancel")
def cancel(session: Session, request: Nothing) -> Nothing:
    session.scheduler.cancel("cancel")
    return {}


def hint_job(session: Session, fair: bool, runs: bool) -> Job[SearchProgress, HintView]:
    coach, game = coach_of(session), session.own.game
    if fair:
        found = yield from without_progress(coach.fair_hint(game))
    else:
        found = yield from _search_with_advice(session, runs)
    if found.outlook in ("lost", "blocked"):
        opening = coach.verdicts.decide(game.positions[0], _OPENING_POSITION_BUDGET)
        yield from without_progress(opening)
    return _give(session, found, runs)


def _search_with_advice(session: Session, runs: bool) -> Job[SearchProgress, Hint]:
    """Looks for a winning hint, and advises by the visible cards once that has taken long."""
    coach, game = coach_of(session), session.own.game
    progress: SearchProgress = {}
    impatient_at = perf_counter() + PATIENCE_SECONDS
    with closing(coach.winning_hint(game)) as search:
        while True:
            try:
                next(search)
            except StopIteration as finished:
                found: Hint = finished.value
                return found
            if perf_counter() >= impatient_at:
                impatient_at = inf
                if plan := (yield from without_progress(coach.visible_plan(game.position))):
                    progress = {"meanwhile": _give(session, Hint("fair", plan), runs)}
            yield progress


def _give(session: Session, found: Hint, runs: bool) -> HintView:
    """Counts the hint as help, and makes a tap follow it."""
    position = session.own.game.position
    if found.outlook != "blocked":  # The table says that already.
        session.own.note_help(session.now)
    session.mode.pointed = gesture_of(position, found, runs)
    return describe_hint(position, found, runs)


def _pre_solve_job(session: Session) -> Job[Nothing, Nothing]:
    coach, game = coach_of(session), session.own.game
    verdicts = coach.verdicts
    yield from without_progress(coach.winning_hint(game, _PRE_SOLVE_BUDGET))
    if (yield from without_progress(verdicts.decide(game.position, _PRE_SOLVE_BUDGET))) == "lost":
        yield from without_progress(verdicts.decide(game.positions[0], _OPENING_POSITION_BUDGET))
    return {}
