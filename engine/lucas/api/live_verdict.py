"""The live verdict: whether the player's own game can still be won, kept up to date."""

from lucas.api.protocol.envelope import Nothing
from lucas.api.session import Session
from lucas.api.thinker import Job, reporting
from lucas.coach.verdicts import FULL_BUDGET


def keep_verdict_fresh(session: Session) -> None:
    """Works on it when it is wanted, not known, and nothing else is going on."""
    # Another tab may turn it on and off again, and a hidden one has then shown nothing.
    verdict = None if session.options.get("hidden") else session.live_verdict()
    if verdict:
        session.note_help(session.attempt)
    if not verdict:
        if session.thinker.job_name == "verdict":
            session.thinker.cancel()
    elif session.thinker.job_name is None and verdict == "thinking":
        session.thinker.start("verdict", search_job(session, FULL_BUDGET))


def search_job(session: Session, budget: int) -> Job[Nothing, Nothing]:
    search = session.coach.verdicts.decide(session.attempt.game.position, budget)
    yield from reporting(search, lambda positions: None)
    return {}
