"""Reviewing a game: its timeline, its losing move and its report, and playing on from it."""

from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.coach.advice import Step, describe_line
from lucas.api.features.coach.rewind import (
    CursorRequest,
    LosingMove,
    describe_findings,
    point_at_better_move,
)
from lucas.api.features.coach.solver_memory import coach_of
from lucas.api.features.review.modes import Reviewing, review_in
from lucas.api.features.storage import Storage
from lucas.api.features.switching import Switches
from lucas.api.protocol import Nothing
from lucas.api.scheduler import REQUESTED, Job, JobKind, cached_until_change, with_progress
from lucas.api.session import Session
from lucas.api.view import card_id
from lucas.coach.analysis import GameAnalysis
from lucas.coach.report import Report
from lucas.coach.strengths import StrengthKind
from lucas.coach.themes import Theme
from lucas.errors import LucasError
from lucas.playing.game_record import MoveHistory
from lucas.playing.live_game import LiveGame, open_record
from lucas.playing.move_letters import encode_history
from lucas.rules.cards import Card


class ReviewRequest(TypedDict, total=False):
    # The id of a game in the records. Without it, the game on show is reviewed.
    game: str
    # An index into the view's `lines`.
    line: int
    # The request is refused unless the game with this id is on show.
    id: str
    cursor: int


class MistakeView(TypedDict):
    """Both lines start after `at` moves. `id` is that of the card that the theme is about."""

    at: int
    theme: Theme
    card: Card
    id: int
    played: list[Step]
    better: list[Step]


class StrengthView(TypedDict):
    kind: StrengthKind
    done: int
    outOf: int


class ReportView(TypedDict):
    """`mistakes` is null until there is a first answer.

    `graph` pairs a count of moves made with how well the game stood then.
    """

    mistakes: list[MistakeView] | None
    strengths: list[StrengthView]
    graph: list[tuple[int, float]]
    final: bool


class Review(TypedDict):
    """`share` is the progress of both parts together, from 0 to 1."""

    findings: LosingMove
    report: ReportView
    won: bool
    share: float


ANALYSIS = JobKind("review", REQUESTED, ("mode",), uses_solver=True, progress=Review, result=Review)


@command("review", needs=("named",), job=ANALYSIS)
def review(session: Session, request: ReviewRequest) -> Nothing:
    """The coach's analysis of an unwon game counts as help."""
    if request.get("id", session.shown.id) != session.shown.id:
        raise LucasError("wrong_mode", mode=session.mode.name)
    mode = review_in(session.mode)
    had_coach = bool(mode and mode.analysis)
    if mode is None or "game" in request or "line" in request:
        mode = Reviewing(_copy_to_review(session, request.get("game"), request.get("line")))
    mode.shown.game.seek(request.get("cursor", mode.shown.game.cursor))
    # Only looking at another line of one's own is no help, so there the coach waits to be asked.
    if "line" in request and not (had_coach or mode.shown.helped or mode.shown.win):
        session.enter(mode)
        return {}
    if not mode.link:
        mode.shown.note_help(session.now)
        storage = Storage.of(session)
        storage.store(
            (storage.library.load(mode.shown.id) or mode.shown.record).with_help(session.now)
        )
    mode.analysis = GameAnalysis(coach_of(session), mode.shown.game)
    enter_review(session, mode)
    return {}


@command("seek", ("reviewing",))
def seek(session: Session, request: CursorRequest) -> Nothing:
    session.shown.game.seek(request["cursor"])
    return {}


@command("playOn", ("reviewing",))
def play_on(session: Session, request: Nothing) -> Nothing:
    """Makes the position on show the player's. Before the losing move, the advice stays on."""
    mode, shown, storage = session.mode, session.shown, Storage.of(session)
    assert isinstance(mode, Reviewing)
    line = MoveHistory(encode_history(shown.game.steps), shown.game.cursor, shown.elapsed)
    record = storage.library.load(shown.id)
    live = session.own if shown.id == session.own.id else open_record(record) if record else shown
    Switches.of(session).switch_to(live, line)
    search = mode.analysis.losing_move if mode.analysis else None
    if search and search.candidate_move and search.last_winnable == line.cursor:
        point_at_better_move(session)
    return {}


@command("endReview", ("reviewing", "trying"))
def end_review(session: Session, request: Nothing) -> Nothing:
    session.return_to_play()
    return {}


def enter_review(session: Session, mode: Reviewing) -> None:
    """Shows the review, and goes on with its analysis."""
    assert mode.analysis
    session.enter(mode)
    session.scheduler.start(ANALYSIS, _analysis_job(session, mode.analysis))


def _copy_to_review(session: Session, game_id: str | None, line: int | None) -> LiveGame:
    """The game with this id, or else the player's own.

    Without `line`, a game from the records shows its win.
    """
    storage = Storage.of(session)
    record = storage.find_game(game_id) if game_id else session.own.record
    lines = [line for _, line in record.lines()]
    if line is None:
        winning = record.first_win.history if game_id and record.first_win else ""
        line = next(index for index, each in enumerate(lines) if each.history.startswith(winning))
    if not 0 <= line < len(lines):
        raise LucasError("no_such_game")
    shown = open_record(record)
    shown.show(lines[line])
    return shown


def _analysis_job(session: Session, analysis: GameAnalysis) -> Job[Review, Review]:
    def describe() -> Review:
        return {
            "findings": describe_findings(analysis.losing_move, session.moves_runs),
            "report": _describe_report(analysis.report),
            "won": analysis.is_won,
            "share": analysis.share,
        }

    progress = cached_until_change(lambda: analysis.progress, describe)
    yield from with_progress(analysis.run(), progress)
    return describe()


def _describe_report(report: Report) -> ReportView:
    mistakes: list[MistakeView] = [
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
        "graph": [(at, round(height, 3)) for at, height in report.graph],
        "final": report.is_final,
    }
