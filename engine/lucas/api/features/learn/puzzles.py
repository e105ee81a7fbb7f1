"""Opening puzzles and lessons, and their hints."""

import re
from datetime import date
from typing import Literal, NotRequired, TypedDict, get_args

from lucas.api.commands import command
from lucas.api.features.coach.advice import NamedCard, Step, describe_step, name_card
from lucas.api.features.learn.modes import ExerciseMode, LessonMode, PuzzleMode
from lucas.api.features.learn.progress import ProgressRequest, StoredProgress
from lucas.api.protocol import Nothing
from lucas.api.session import Session
from lucas.api.view import NAME_OF_PLACE, Place
from lucas.coach.themes import Theme
from lucas.coach.twins import refer_to_moved_card
from lucas.errors import FormatError
from lucas.playing.gestures import Carry
from lucas.puzzles.collection import daily_puzzle
from lucas.puzzles.lessons import LESSONS
from lucas.puzzles.progress import next_puzzle
from lucas.rules.moves import DRAW, ENDS_OF
from lucas.rules.notation import parse_date
from lucas.stored.invitations import decode_puzzle_name


class PuzzleRequest(ProgressRequest):
    """A puzzle by `number`, or a `date`'s, or else the next, on a `theme` if there is one."""

    number: NotRequired[int]
    date: NotRequired[str]
    theme: NotRequired[str]


class LessonRequest(TypedDict):
    """Lessons count from 1."""

    number: int


class PuzzleHint(TypedDict):
    """A puzzle's hint. Its stages show the `places` that matter, the card of the next `move`, and
    then all of that move. At `back`, no way on was found. `tops` are the top cards of `places`."""

    stage: Literal["aim", "card", "move", "back"]
    places: list[Place]
    tops: list[NamedCard]
    move: NotRequired[Step]


@command("puzzle", replaces_cards=True)
def open_puzzle(session: Session, request: PuzzleRequest) -> Nothing:
    stored, theme = StoredProgress.of(session), request.get("theme")
    stored.merge_stored(request)
    day = parse_date(request["date"]) if "date" in request else None
    if day or "number" in request:
        number = daily_puzzle(day) if day else request["number"]
    else:
        leaving = session.mode.number if isinstance(session.mode, PuzzleMode) else None
        number = next_puzzle(stored.progress, theme, leaving)
    session.enter(PuzzleMode(session, number, day, theme))
    return {}


@command("lesson", replaces_cards=True)
def open_lesson(session: Session, request: LessonRequest) -> Nothing:
    if not 1 <= request["number"] <= len(LESSONS):
        raise FormatError("damaged", what="link", key="lesson")
    session.enter(LessonMode(session, request["number"]))
    return {}


@command("puzzleHint", ("puzzling",))
def give_hint(session: Session, request: Nothing) -> PuzzleHint:
    """A lesson's hint shows the whole move at once."""
    mode = session.mode
    assert isinstance(mode, ExerciseMode)
    hint = mode.solving.hint("move" if isinstance(mode, LessonMode) else "aim")
    mode.record_progress()
    position = mode.shown.game.position
    answer: PuzzleHint = {
        "stage": hint.stage,
        "places": [NAME_OF_PLACE[place] for place in hint.places],
        "tops": [name_card(refer_to_moved_card(position, place)) for place in hint.places],
    }
    if hint.move:
        carry = None if hint.move == DRAW else Carry(*ENDS_OF[hint.move])
        answer["move"] = describe_step(position, carry)
        if hint.stage == "move":
            mode.pointed = carry
    return answer


@command("endPuzzle", ("puzzling",))
def end_puzzle(session: Session, request: Nothing) -> Nothing:
    session.return_to_play()
    return {}


def follow_exercise_link(session: Session, parameters: dict[str, str]) -> date | None:
    """Opens the puzzle or the lesson. Returns the date that the link names, if it names one."""
    day = None
    if "puzzle" in parameters:
        number, day = decode_puzzle_name(parameters["puzzle"], session.today)
        theme = parameters.get("theme")
        session.enter(PuzzleMode(session, number, day, theme if theme in get_args(Theme) else None))
    else:
        text = parameters["lesson"]
        open_lesson(session, {"number": int(text) if re.fullmatch("[0-9]", text) else 0})
    assert isinstance(session.mode, ExerciseMode)
    session.mode.restore(parameters)
    return day
