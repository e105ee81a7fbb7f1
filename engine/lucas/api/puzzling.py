"""Commands for puzzles and lessons, which are shown in front of the player's own game."""

import re
from contextlib import suppress
from datetime import date
from typing import get_args

from lucas.api.learning import note_progress, progress_of
from lucas.api.modes import Puzzling
from lucas.api.protocol import table
from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.puzzles import Clue, LessonRequest, PuzzleRequest
from lucas.api.session import Session
from lucas.api.view import NAME_OF_PLACE, describe_move
from lucas.coach.themes import Theme
from lucas.errors import FormatError
from lucas.playing.attempt import Attempt
from lucas.playing.gestures import Carry
from lucas.playing.move_letters import count_moves, encode_history, replay_history
from lucas.playing.origin import Origin
from lucas.puzzles.collection import daily_puzzle, find_puzzle, grade_of_puzzle
from lucas.puzzles.goals import Goal
from lucas.puzzles.lessons import LESSONS
from lucas.puzzles.progress import Progress, Result, next_puzzle
from lucas.puzzles.solving import Solving
from lucas.rules.moves import DRAW, ENDS_OF, Line
from lucas.rules.notation import parse_date
from lucas.rules.position import Position
from lucas.stored.invitations import decode_puzzle_name, encode_puzzle_link

_WHILE_UNSOLVED = ("draw", "tap", "move", "clue")
# A lesson judges each move by a search, which must not hold up a start for long.
_MOST_MOVES_TAKEN_UP = 100


class _Exercise(Puzzling):
    shown: Attempt

    def __init__(
        self, session: Session, name: str, start: Position, goal: Goal, line: Line
    ) -> None:
        self.session = session
        self.shown = Attempt(name, Origin(start), session.now)
        self.solving = Solving(self.shown.game, goal, line)

    @property
    def link(self) -> str:
        return self.shown.id

    def take_up(self, parameters: dict[str, str]) -> None:
        """Goes on from where `describe` left off, as far as the link can be read."""
        self.solving.helped = parameters.get("hinted") == "1"
        history = parameters.get("game", "")
        if count_moves(history) <= _MOST_MOVES_TAKEN_UP:
            with suppress(FormatError):
                replay_history(self.shown.game, history)
                self.shown.touch(self.session.now)

    @property
    def commands(self) -> tuple[str, ...]:
        """Once the goal is reached, the cards stay as they are until a move is taken back."""
        closed = _WHILE_UNSOLVED if self.solving.solved else ()
        return tuple(command for command in self.takes if command not in closed)

    def cut_short(self, line: Line) -> Line:
        return self.solving.until_solved(line)

    def describe(self, view: table.View) -> None:
        """The goal is all that ends an exercise, so the game's own endings do not apply."""
        goal, game = self.solving.goal, self.shown.game
        # A reload finds its way back here by this link.
        history, hinted = encode_history(game.steps[: game.cursor]), int(self.solving.helped)
        self.session.replay = self.shown.id, f"{self.link}&game={history}&hinted={hinted}"
        view["state"], view["blocked"] = "playing", False
        view["exercise"] = {
            "goal": {"kind": goal.kind, "count": goal.target, "card": goal.card},
            "standing": goal.standing(game.position),
            "par": self.solving.par,
            "stars": self.solving.stars,
        }


class _AtPuzzle(_Exercise):
    def __init__(self, session: Session, number: int, day: date | None, theme: str | None) -> None:
        puzzle = find_puzzle(number)
        name = encode_puzzle_link(number)
        super().__init__(session, name, puzzle.position(), puzzle.goal, puzzle.solution)
        self.number, self.day, self.theme = number, day, theme
        # A friend's link to today's puzzle gives only its number.
        if day is None and session.today and number == daily_puzzle(session.today):
            self.day = session.today

    @property
    def link(self) -> str:
        return f"{encode_puzzle_link(self.day or self.number)}&theme={self.theme or ''}"

    def moved(self) -> None:
        if not (self.shown.game.steps or self.solving.helped):
            return
        self.solving.helped |= (self.session.progress or Progress()).owes_a_hint(self.number)
        hinted = frozenset([self.number] if self.solving.helped else [])
        result = Result(self.solving.stars, self.session.now)
        days = frozenset([self.day] if self.day and result.stars else [])
        note_progress(self.session, Progress({self.number: result}, days, hinted=hinted))

    def describe(self, view: table.View) -> None:
        super().describe(view)
        view["exercise"]["puzzle"] = {
            "number": self.number,
            "link": self.shown.id,
            "grade": grade_of_puzzle(self.number),
            "date": self.day.isoformat() if self.day else None,
            "theme": self.theme,
        }


class _AtLesson(_Exercise):
    def __init__(self, session: Session, number: int) -> None:
        self.number, self.lesson = number, LESSONS[number - 1]
        name, goal, solution = f"#lesson={number}", self.lesson.goal, self.lesson.solution
        super().__init__(session, name, self.lesson.position(), goal, solution)

    def moved(self) -> None:
        if self.solving.solved:
            note_progress(self.session, Progress(lessons=frozenset([self.lesson.name])))

    def describe(self, view: table.View) -> None:
        super().describe(view)
        slip = self.solving.slip()
        view["exercise"]["lesson"] = {
            "name": self.lesson.name,
            "cards": self.lesson.named,
            "number": self.number,
            "count": len(LESSONS),
            "slip": {"kind": slip.kind, "card": slip.card, "onto": slip.onto} if slip else None,
        }


def open_puzzle(session: Session, request: PuzzleRequest) -> Nothing:
    progress, theme = progress_of(session, request), request.get("theme")
    day = parse_date(request["date"]) if "date" in request else None
    if day or "number" in request:
        number = daily_puzzle(day) if day else request["number"]
    else:
        leaving = session.mode.number if isinstance(session.mode, _AtPuzzle) else None
        number = next_puzzle(progress, theme, leaving)
    session.enter(_AtPuzzle(session, number, day, theme))
    return {}


def open_lesson(session: Session, request: LessonRequest) -> Nothing:
    if not 1 <= request["number"] <= len(LESSONS):
        raise FormatError("damaged", what="link", key="lesson")
    session.enter(_AtLesson(session, request["number"]))
    return {}


def follow_exercise_link(session: Session, parameters: dict[str, str]) -> date | None:
    """Returns the date that the link names, if it names one."""
    day = None
    if "puzzle" in parameters:
        number, day = decode_puzzle_name(parameters["puzzle"], session.today)
        theme = parameters.get("theme")
        session.enter(_AtPuzzle(session, number, day, theme if theme in get_args(Theme) else None))
    else:
        text = parameters["lesson"]
        open_lesson(session, {"number": int(text) if re.fullmatch("[0-9]", text) else 0})
    assert isinstance(session.mode, _Exercise)
    session.mode.take_up(parameters)
    return day


def give_clue(session: Session, request: Nothing) -> Clue:
    """A lesson's hint shows the whole move at once."""
    mode = session.mode
    assert isinstance(mode, _Exercise)
    hint = mode.solving.hint("move" if isinstance(mode, _AtLesson) else "aim")
    mode.moved()
    clue: Clue = {"stage": hint.stage, "places": [NAME_OF_PLACE[place] for place in hint.places]}
    if hint.move:
        clue["move"] = describe_move(mode.shown.game.position, hint.move)
    if hint.stage == "move" and hint.move and hint.move != DRAW:
        session.pointed = Carry(*ENDS_OF[hint.move])
    return clue
