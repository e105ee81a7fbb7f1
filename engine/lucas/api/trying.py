"""Commands for Try again: another go at the position of a mistake, on a table of its own."""

from lucas.api.advice import describe_line, describe_step, next_gesture
from lucas.api.modes import Reviewing, Trying
from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.reviewing import JudgeRequest, Trial, TryRequest
from lucas.api.reviewing import take_up_review
from lucas.api.session import Session
from lucas.api.thinker import Job, reporting
from lucas.coach.exercise import Exercise
from lucas.coach.plans import steps_of
from lucas.errors import LucasError
from lucas.playing.attempt import new_attempt
from lucas.playing.game import Game
from lucas.playing.origin import Origin
from lucas.rules.moves import DRAW


def try_again(session: Session, request: TryRequest) -> Nothing:
    review = session.mode.review if isinstance(session.mode, Trying) else session.mode
    assert isinstance(review, Reviewing)
    report = review.study.report if review.study else None
    if report is None or (mistake := report.weighed.get(request["at"])) is None:
        raise LucasError("wrong_mode", mode=review.name)
    position = report.positions[mistake.at]
    scratch = new_attempt(Origin(position), "try", session.now)
    # The cards keep their ids, so that the page slides them there from where they lay.
    scratch.id, scratch.game = review.shown.id, Game(position)
    review.shown.game.seek(mistake.at)
    session.enter(Trying(scratch, review, Exercise(position, mistake)))
    return {}


def judge(session: Session, request: JudgeRequest) -> Nothing:
    """To be asked after each move. The answer is shown from the start of the try."""
    mode = session.mode
    assert isinstance(mode, Trying)
    if request.get("answer"):
        mode.shown.game.restart()
        mode.shows_answer = True
    session.thinker.start("judge", _judge_job(session, mode, request.get("finished", False)))
    return {}


def end_try(session: Session, request: Nothing) -> Nothing:
    assert isinstance(session.mode, Trying)
    take_up_review(session, session.mode.review, "endTry")
    return {}


def _judge_job(session: Session, mode: Trying, finished: bool) -> Job[Nothing, Trial]:
    game, exercise = mode.shown.game, mode.exercise
    position, line = game.position, game.moves
    if DRAW in line:
        line = line[: line.index(DRAW) + 1]
    trial: Trial = {"outcome": "open", "answer": [], "move": None}
    if mode.shows_answer and DRAW not in line and (rest := exercise.rest_of_answer(line)):
        runs = session.options.get("runs", False)
        session.pointed = next_gesture(position, steps_of(position, rest)[0], runs)
        trial["answer"] = describe_line(position, rest)
        trial["move"] = describe_step(position, session.pointed)
    elif exercise.is_solved_by(line):
        trial["outcome"] = "solved"
    elif finished or DRAW in line:
        is_as_good = yield from reporting(exercise.judge(line), lambda _: None)
        trial["outcome"] = "solved" if is_as_good else "missed"
    return trial
