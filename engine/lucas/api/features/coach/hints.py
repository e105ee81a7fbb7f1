"""Hints, and the short search that gets one ready."""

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
    with_progress,
    without_progress,
)
from lucas.api.session import Session

_PRE_SOLVE_BUDGET = 2_000
# For finding out whether a lost game could ever have been won.
_OPENING_POSITION_BUDGET = 6_000


class HintRequest(TypedDict, total=False):
    fair: bool


class SearchProgress(TypedDict):
    positions: int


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
        session.scheduler.start(HINT, _hint_job(session, *question), question)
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


def _hint_job(session: Session, fair: bool, runs: bool) -> Job[SearchProgress, HintView]:
    coach, game = coach_of(session), session.own.game
    work = coach.fair_hint(game) if fair else coach.winning_hint(game)
    found = yield from with_progress(work, lambda count: SearchProgress(positions=count))
    if found.outlook in ("lost", "blocked"):
        opening = coach.verdicts.decide(game.positions[0], _OPENING_POSITION_BUDGET)
        yield from without_progress(opening)
    if found.outlook != "blocked":  # The table says that already.
        session.own.note_help(session.now)
    session.mode.pointed = gesture_of(game.position, found, runs)
    return describe_hint(game.position, found, runs)


def _pre_solve_job(session: Session) -> Job[Nothing, Nothing]:
    verdicts, game = coach_of(session).verdicts, session.own.game
    if (yield from without_progress(verdicts.decide(game.position, _PRE_SOLVE_BUDGET))) == "lost":
        yield from without_progress(verdicts.decide(game.positions[0], _OPENING_POSITION_BUDGET))
    return {}
