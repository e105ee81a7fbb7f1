"""Commands for the review of a game: its timeline, its turning point and its report."""

from lucas.api.advice import describe_findings, describe_line
from lucas.api.coaching import point_the_way
from lucas.api.modes import Reviewing, Trying
from lucas.api.protocol import reviewing
from lucas.api.protocol.coaching import CursorRequest
from lucas.api.protocol.envelope import Nothing
from lucas.api.revisiting import copy_to_review, take_up
from lucas.api.session import Session
from lucas.api.thinker import Job, on_change, reporting
from lucas.api.view import card_id
from lucas.coach.report import Report
from lucas.coach.study import Study
from lucas.errors import LucasError


def review(session: Session, request: reviewing.ReviewRequest) -> Nothing:
    if request.get("id", session.shown.id) != session.shown.id:
        raise LucasError("wrong_mode", mode=session.mode.name)
    mode = session.mode.review if isinstance(session.mode, Trying) else session.mode
    shown = mode.shown if isinstance(mode, Reviewing) else None
    if shown is None or "game" in request or "line" in request:
        shown = copy_to_review(session, request.get("game"), request.get("line"))
    shown.game.seek(request.get("cursor", shown.game.cursor))
    take_up_review(session, Reviewing(shown, Study(session.coach, shown.game)), "review")
    return {}


def take_up_review(session: Session, mode: Reviewing, job: str) -> None:
    assert mode.study
    session.enter(mode)
    session.thinker.start(job, _review_job(session, mode.study))


def peek(session: Session, request: CursorRequest) -> Nothing:
    session.shown.game.seek(request["cursor"])
    return {}


def play_on(session: Session, request: Nothing) -> Nothing:
    """From the turning point, the advice stays in force."""
    mode, shown = session.mode, session.shown
    assert isinstance(mode, Reviewing)
    turn = mode.study.turning_point if mode.study else None
    take_up(session, shown)
    if turn and turn.suspect and turn.last_winnable == shown.game.cursor:
        point_the_way(session)
    return {}


def _review_job(session: Session, study: Study) -> Job[reviewing.Review, reviewing.Review]:
    def describe() -> reviewing.Review:
        return {
            "findings": describe_findings(study.turning_point, session.options.get("runs", False)),
            "report": _describe_report(study.report),
            "won": study.is_won,
            "share": study.share,
        }

    yield from reporting(study.run(), on_change(lambda: study.progress, describe))
    return describe()


def _describe_report(report: Report) -> reviewing.Report:
    mistakes: list[reviewing.Mistake] = [
        {
            "at": at,
            "theme": theme,
            "card": card,
            "id": card_id(card),
            "played": describe_line(report.positions[at], played),
            "better": describe_line(report.positions[at], better),
        }
        for at, played, better, theme, card, *_ in report.mistakes or ()
    ]
    return {
        "mistakes": None if report.mistakes is None else mistakes,
        "strengths": [{"kind": kind, "done": n, "outOf": of} for kind, n, of in report.strengths],
        "graph": [(at, round(standing, 3)) for at, standing in report.graph],
        "final": report.is_final,
    }
