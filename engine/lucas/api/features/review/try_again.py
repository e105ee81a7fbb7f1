"""Try again: another go at the position of a mistake, which the coach then judges."""

from typing import Literal, TypedDict

from lucas.api.commands import command
from lucas.api.features.coach.advice import Step, describe_line, describe_step, next_gesture
from lucas.api.features.review.modes import Trying, review_in
from lucas.api.features.review.review import ANALYSIS, enter_review
from lucas.api.protocol import Nothing
from lucas.api.scheduler import REQUESTED, TABLE_CHANGES, Job, JobKind, without_progress
from lucas.api.session import Session
from lucas.coach.exercise import Exercise
from lucas.coach.plans import steps_of
from lucas.errors import LucasError
from lucas.playing.game import Game
from lucas.playing.live_game import new_live_game
from lucas.playing.origin import Origin
from lucas.rules.moves import DRAW


class TryRequest(TypedDict):
    """The mistake whose lines start after this many moves."""

    at: int


class JudgeRequest(TypedDict, total=False):
    """`finished`: the player has no more to do, as a draw also shows. `answer`: show it."""

    finished: bool
    answer: bool


class TryResult(TypedDict):
    """`answer` is what is left of it, once asked for and while the player follows it."""

    outcome: Literal["open", "solved", "missed"]
    answer: list[Step]
    move: Step | None


JUDGING = JobKind("judgeTry", REQUESTED, TABLE_CHANGES, result=TryResult)


@command("try", ("reviewing", "trying"))
def try_again(session: Session, request: TryRequest) -> Nothing:
    review = review_in(session.mode)
    assert review
    report = review.analysis.report if review.analysis else None
    if report is None or (mistake := report.candidates.get(request["at"])) is None:
        raise LucasError("wrong_mode", mode=review.name)
    position = report.positions[mistake.at]
    scratch = new_live_game(Origin(position), "try", session.now)
    # The cards keep their ids, so that the page slides them there from where they lay.
    scratch.id, scratch.game = review.shown.id, Game(position)
    review.shown.game.seek(mistake.at)
    session.enter(Trying(scratch, review, Exercise(position, mistake)))
    return {}


@command("judgeTry", ("trying",), job=JUDGING)
def judge(session: Session, request: JudgeRequest) -> Nothing:
    """To be asked after each move. The answer is shown from the start of the try."""
    mode = session.mode
    assert isinstance(mode, Trying)
    if request.get("answer"):
        mode.shown.game.restart()
        mode.shows_answer = True
    session.scheduler.start(JUDGING, _judge_job(session, mode, request.get("finished", False)))
    return {}


@command("endTry", ("trying",), job=ANALYSIS)
def end_try(session: Session, request: Nothing) -> Nothing:
    assert isinstance(session.mode, Trying)
    enter_review(session, session.mode.review)
    return {}


def _judge_job(session: Session, mode: Trying, finished: bool) -> Job[Nothing, TryResult]:
    game, exercise = mode.shown.game, mode.exercise
    position, line = game.position, game.moves
    if DRAW in line:
        line = line[: line.index(DRAW) + 1]
    trial: TryResult = {"outcome": "open", "answer": [], "move": None}
    if mode.shows_answer and DRAW not in line and (rest := exercise.rest_of_answer(line)):
        mode.pointed = next_gesture(position, steps_of(position, rest)[0], session.moves_runs)
        trial["answer"] = describe_line(position, rest)
        trial["move"] = describe_step(position, mode.pointed)
    elif exercise.is_solved_by(line):
        trial["outcome"] = "solved"
    elif finished or DRAW in line:
        is_as_good = yield from without_progress(exercise.judge(line))
        trial["outcome"] = "solved" if is_as_good else "missed"
    return trial
