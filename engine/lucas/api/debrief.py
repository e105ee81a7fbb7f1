"""Commands about a game that has just been won."""

from datetime import date

from lucas.api.protocol.debrief import Debrief, Par
from lucas.api.protocol.envelope import Nothing
from lucas.api.records import ledger_of
from lucas.api.session import Session
from lucas.api.thinker import Job, reporting
from lucas.catalogue import grade_of
from lucas.stored.milestones import milestones, step_up


def debrief(session: Session, request: Nothing) -> Debrief:
    """A win that the solver or somebody's link had a hand in is not praised."""
    attempt = session.attempt
    variant, number = attempt.origin.start.variant.name, attempt.origin.number
    if not number or attempt.win is None or attempt.win.borrowed:
        return {"notable": [], "stepUp": None}
    games = ledger_of(session, variant).games()
    found = milestones(games, attempt.id, session.today or date.min)
    step = step_up(variant, grade_of(number, variant))
    return {
        "notable": [{"feat": feat, "length": length} for feat, length in found],
        "stepUp": {"variant": step[0], "grade": step[1]} if step else None,
    }


def find_par(session: Session, request: Nothing) -> Nothing:
    if session.attempt.game.won:
        session.thinker.start("par", _par_job(session))
    return {}


def _par_job(session: Session) -> Job[Nothing, Par]:
    verdicts, start = session.coach.verdicts, session.attempt.game.positions[0]
    yield from reporting(verdicts.decide(start), lambda positions: None)
    return {"par": len(verdicts.lines[start]) or None}
