"""Reviewing a game: opening it, stepping through it, and playing on from it."""

from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.coach.rewind import CursorRequest, point_at_better_move
from lucas.api.features.coach.solver_memory import coach_of
from lucas.api.features.review.modes import Reviewing, review_in
from lucas.api.features.review.walk import Review, describe_analysis
from lucas.api.features.storage import Storage
from lucas.api.features.switching import Switches
from lucas.api.protocol import Nothing
from lucas.api.scheduler import REQUESTED, Job, JobKind, cached_until_change, with_progress
from lucas.api.session import Session
from lucas.coach.analysis import GameAnalysis
from lucas.errors import LucasError
from lucas.playing.game_record import MoveHistory
from lucas.playing.live_game import LiveGame, open_record
from lucas.playing.move_letters import encode_history


class ReviewRequest(TypedDict, total=False):
    # The id of a game in the records. Without it, the game on show is reviewed.
    game: str
    # An index into the view's `lines`.
    line: int
    # The request is refused unless the game with this id is on show.
    id: str
    cursor: int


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
    mode.seek(request.get("cursor", mode.reviewed.game.cursor))
    # Only looking at another line of one's own is no help, so there the coach waits to be asked.
    if "line" in request and not (had_coach or mode.reviewed.helped or mode.reviewed.win):
        session.enter(mode)
        return {}
    if not mode.link:
        mode.reviewed.note_help(session.now)
        storage = Storage.of(session)
        storage.store(
            (storage.library.load(mode.reviewed.id) or mode.reviewed.record).with_help(session.now)
        )
    mode.analysis = GameAnalysis(coach_of(session), mode.reviewed.game)
    enter_review(session, mode)
    return {}


@command("seek", ("reviewing",))
def seek(session: Session, request: CursorRequest) -> Nothing:
    assert isinstance(session.mode, Reviewing)
    session.mode.seek(request["cursor"])
    return {}


@command("playOn", ("reviewing",))
def play_on(session: Session, request: Nothing) -> Nothing:
    """Makes the position on show the player's. Before the losing move, the advice stays on."""
    mode, storage = session.mode, Storage.of(session)
    assert isinstance(mode, Reviewing)
    shown = mode.reviewed
    line = MoveHistory(encode_history(shown.game.steps), shown.game.cursor, shown.elapsed)
    record = storage.library.load(shown.id)
    live = session.own if shown.id == session.own.id else open_record(record) if record else shown
    Switches.of(session).switch_to(live, line, is_agreed=True)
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
        return describe_analysis(analysis, session.moves_runs)

    progress = cached_until_change(lambda: analysis.progress, describe)
    yield from with_progress(analysis.run(), progress)
    return describe()
