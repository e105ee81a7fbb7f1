"""What the panel says after a win."""

from datetime import date
from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.coach.solver_memory import coach_of
from lucas.api.features.storage import Storage
from lucas.api.protocol import Nothing
from lucas.api.scheduler import REQUESTED, TABLE_CHANGES, Job, JobKind, without_progress
from lucas.api.session import Session
from lucas.catalogue import Grade, grade_of
from lucas.stored.milestones import Feat, is_earned, milestones, step_up


class Notable(TypedDict):
    """`length` is that of a streak."""

    feat: Feat
    length: int


class StepUp(TypedDict):
    variant: str
    grade: Grade


class WinSummary(TypedDict):
    """A win that owes anything to help is not `earned`, and gets no praise, par or step up."""

    earned: bool
    notable: list[Notable]
    stepUp: StepUp | None


class Par(TypedDict):
    """The length of the solver's win from the start, if it finds one."""

    par: int | None


PAR = JobKind("par", REQUESTED, TABLE_CHANGES, uses_solver=True, result=Par)


@command("winSummary", ("playing",), needs=("summaries",))
def summarise_win(session: Session, request: Nothing) -> WinSummary:
    own = session.own
    variant, number = own.origin.start.variant.name, own.origin.number
    games = Storage.of(session).library.ledgers[variant].games()
    if not number or own.win is None or not is_earned(games, own.id):
        return {"earned": False, "notable": [], "stepUp": None}
    found = milestones(games, own.id, session.today or date.min)
    step = step_up(variant, grade_of(number, variant))
    return {
        "earned": True,
        "notable": [{"feat": feat, "length": length} for feat, length in found],
        "stepUp": {"variant": step[0], "grade": step[1]} if step else None,
    }


@command("par", ("playing",), job=PAR)
def find_par(session: Session, request: Nothing) -> Nothing:
    if session.own.game.won:
        session.scheduler.start(PAR, _par_job(session))
    return {}


def _par_job(session: Session) -> Job[Nothing, Par]:
    verdicts, start = coach_of(session).verdicts, session.own.game.positions[0]
    yield from without_progress(verdicts.decide(start))
    return {"par": len(verdicts.lines[start]) or None}
