"""Commands for puzzles and lessons, which are shown in front of the player's own game."""

import re
from datetime import date

from lucas.api.learning import note_progress, progress_of
from lucas.api.modes import Puzzling
from lucas.api.protocol import table
from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.puzzles import Clue, LessonRequest, PuzzleRequest
from lucas.api.session import Session
from lucas.api.view import NAME_OF_PLACE, describe_move
from lucas.errors import FormatError
from lucas.playing.attempt import Attempt
from lucas.playing.gestures import Carry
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


class _Exercise(Puzzling):
    shown: Attempt

    def __init__(
        self, session: Session, name: str, start: Position, goal: Goal, line: Line
    ) -> None:
        self.session = session
        self.shown = Attempt(name, Origin(start), session.now)
        self.solving = Solving(self.shown.game, goal, line)
        # Its name is its link, by which a reload finds it again.
        session.replay = name, name

    @property
    def commands(self) -> tuple[str, ...]:
        """Once the goal is reached, the cards stay as they are until a move is taken back."""
        closed = _WHILE_UNSOLVED if self.solving.solved else ()
        return tuple(command for command in self.takes if command not in closed)

    def cut_short(self, line: Line) -> Line:
        return self.solving.until_solved(line)

    def describe(self, view: table.View) -> None:
        """The goal is all that ends an exercise, so the game's own endings do not apply."""
        goal = self.solving.goal
        view["state"], view["blocked"] = "playing", False
        view["exercise"] = {
            "goal": {"kind": goal.kind, "count": goal.target, "card": goal.card},
            "standing": goal.standing(self.shown.game.position),
            "par": self.solving.par,
            "stars": self.solving.stars,
        }


class _AtPuzzle(_Exercise):
    def __init__(self, session: Session, number: int, day: date | None, theme: str | None) -> None:
        puzzle = find_puzzle(number)
        name = encode_puzzle_link(number)
        super().__init__(session, name, puzzle.position(), puzzle.goal, puzzle.solution)
        self.number, self.day, self.theme = number, day, theme
        if day:
            session.replay = name, encode_puzzle_link(day)
        # A friend's link to today's puzzle gives only its number.
        if day is None and session.today and number == daily_puzzle(session.today):
            self.day = session.today

    def moved(self) -> None:
        if not (self.shown.turns or self.solving.helped):
            return
        result = Result(self.solving.stars, self.session.now)
        days = frozenset([self.day] if self.day and result.stars else [])
        note_progress(self.session, Progress({self.number: result}, days))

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
    if "puzzle" not in parameters:
        text = parameters["lesson"]
        open_lesson(session, {"number": int(text) if re.fullmatch("[0-9]", text) else 0})
        return None
    number, day = decode_puzzle_name(parameters["puzzle"], session.today)
    session.enter(_AtPuzzle(session, number, day, theme=None))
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
