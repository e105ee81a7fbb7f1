"""Leaving the game at one of its moments: Show me plays the better line, and Try again judges."""

from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.coach.advice import GainsView, describe_gains
from lucas.api.features.coach.solver_memory import coach_of
from lucas.api.features.moves import Moved
from lucas.api.features.review.modes import Reviewing, Trying, review_in
from lucas.api.features.review.review import ANALYSIS, enter_review
from lucas.api.protocol import Nothing
from lucas.api.scheduler import REQUESTED, TABLE_CHANGES, Job, JobKind, without_progress
from lucas.api.session import Session
from lucas.api.view import describe_made_move
from lucas.coach.exercise import Outcome, judge_try
from lucas.coach.gains import gains_of
from lucas.coach.moments import Moment
from lucas.errors import LucasError
from lucas.playing.game import Game
from lucas.playing.live_game import LiveGame, new_live_game


class MomentRequest(TypedDict):
    """The moment whose lines start after this many moves."""

    at: int


class ShowRequest(MomentRequest):
    # How many moves of the better line are to have been made.
    made: int


class JudgeRequest(TypedDict, total=False):
    # The player has no more to do.
    finished: bool


class TryResult(TypedDict):
    """`gains` are those of the player's own moves."""

    outcome: Outcome
    gains: GainsView


JUDGING = JobKind("judgeTry", REQUESTED, TABLE_CHANGES, uses_solver=True, result=TryResult)


@command("showBetter", ("reviewing",))
def show_better(session: Session, request: ShowRequest) -> Moved:
    review, moment = _find_moment(session, request["at"])
    review.shown = _side_line(session, review, moment)
    game, line = review.shown.game, moment.better[: request["made"]]
    game.play(*line)
    return {"steps": [describe_made_move(game.positions[-2], line[-1])]} if line else {}


@command("try", ("reviewing", "trying"), replaces_cards=True)
def try_again(session: Session, request: MomentRequest) -> Nothing:
    review, moment = _find_moment(session, request["at"])
    session.enter(Trying(_side_line(session, review, moment), review, moment))
    return {}


@command("judgeTry", ("trying",), job=JUDGING)
def judge(session: Session, request: JudgeRequest) -> Nothing:
    """To be asked after each move."""
    mode = session.mode
    assert isinstance(mode, Trying)
    session.scheduler.start(JUDGING, _judge_job(session, mode, request.get("finished", False)))
    return {}


@command("endTry", ("trying",), job=ANALYSIS)
def end_try(session: Session, request: Nothing) -> Nothing:
    assert isinstance(session.mode, Trying)
    enter_review(session, session.mode.review)
    return {}


def _find_moment(session: Session, at: int) -> tuple[Reviewing, Moment]:
    """Also takes the game under review to that moment."""
    review = review_in(session.mode)
    assert review
    moments = review.analysis.moments if review.analysis else None
    for moment in moments or ():
        if moment.at == at:
            review.seek(at)
            return review, moment
    raise LucasError("wrong_mode", mode=review.name)


def _side_line(session: Session, review: Reviewing, moment: Moment) -> LiveGame:
    """A game that starts at the moment, under the name of the one under review."""
    side_line = new_live_game(review.reviewed.origin, "side", session.now)
    # The cards keep their ids, so that the page slides them there from where they lay.
    side_line.id, side_line.game = review.reviewed.id, Game(moment.position)
    return side_line


def _judge_job(session: Session, mode: Trying, is_finished: bool) -> Job[Nothing, TryResult]:
    moment, line = mode.moment, mode.shown.game.moves
    judging = judge_try(coach_of(session).verdicts, moment, line, is_finished=is_finished)
    outcome = yield from without_progress(judging)
    return {"outcome": outcome, "gains": describe_gains(gains_of(moment.position, line))}
