"""The modes in which a puzzle or a lesson is shown in front of the player's own game."""

from contextlib import suppress
from datetime import date
from typing import Literal, NotRequired, TypedDict

from lucas.api.features.learn.progress import StoredProgress
from lucas.api.modes import Mode
from lucas.api.session import Session
from lucas.catalogue import Grade
from lucas.errors import FormatError
from lucas.playing.live_game import LiveGame
from lucas.playing.move_letters import count_moves, encode_history, replay_history
from lucas.playing.origin import Origin
from lucas.puzzles.attempt import PuzzleAttempt
from lucas.puzzles.collection import daily_puzzle, find_puzzle, grade_of_puzzle
from lucas.puzzles.goals import Goal
from lucas.puzzles.ideas import IdeaKind
from lucas.puzzles.lessons import LESSONS
from lucas.puzzles.progress import Progress, Result
from lucas.rules.cards import Card
from lucas.rules.moves import Line
from lucas.rules.position import Position
from lucas.rules.variants import LUCAS_VARIANTS
from lucas.stored.invitations import encode_puzzle_link

_REFUSED_ONCE_SOLVED = ("draw", "tap", "move", "puzzleHint")
# A lesson judges each move by a search, which must not hold up a reload for long.
_MAX_MOVES_RESTORED = 100


class GoalView(TypedDict):
    """`card` is empty unless the kind is `home`."""

    kind: Literal["empty_piles", "home", "waste"]
    count: int
    card: Card


class IdeaView(TypedDict):
    """`lucas.puzzles.ideas` defines each kind."""

    kind: IdeaKind
    card: Card
    other: Card


class PuzzleView(TypedDict):
    """It has a `date` as that day's puzzle, a `theme` when the player is practising one, and an
    `idea` once it is solved."""

    number: int
    link: str
    grade: Grade
    date: str | None
    theme: str | None
    idea: IdeaView | None


class SlipView(TypedDict):
    """Why a move in a lesson did not bring the goal nearer."""

    kind: Literal["covered_waste", "needless_draw", "covered", "spent_space", "no_nearer"]
    card: Card
    onto: Card


class LessonView(TypedDict):
    """`cards` are those that its text names."""

    name: Literal["building", "foundations", "stock", "digging", "space"]
    cards: dict[str, Card]
    number: int
    count: int
    slip: SlipView | None


class Exercise(TypedDict):
    """`currentCount` is what the goal counts, as of now. `stars` is 0 until it is solved."""

    goal: GoalView
    currentCount: int
    par: int
    stars: int
    # The player's own game is not Lucas, whose rules every exercise has.
    ownGameHasOtherRules: bool
    puzzle: NotRequired[PuzzleView]
    lesson: NotRequired[LessonView]


class ExerciseFields(TypedDict):
    """Only the goal ends an exercise, so it is never won, stuck or blocked."""

    exercise: Exercise
    state: Literal["playing"]
    blocked: bool


def describe_goal(goal: Goal) -> GoalView:
    return {"kind": goal.kind, "count": goal.target, "card": goal.card}


class ExerciseMode(Mode):
    name = "puzzling"
    allows_auto_moves = False
    shown: LiveGame

    def __init__(
        self, session: Session, link: str, start: Position, goal: Goal, solution: Line
    ) -> None:
        self.session = session
        self.shown = LiveGame(link, Origin(start), session.now)
        self.solving = PuzzleAttempt(self.shown.game, goal, solution)
        self._opening_link = link

    @property
    def link(self) -> str:
        game, hinted = self.shown.game, int(self.solving.helped)
        history = encode_history(game.steps[: game.cursor])
        return f"{self._opening_link}&game={history}&hinted={hinted}"

    def restore(self, parameters: dict[str, str]) -> None:
        """Goes on from the state in `link`, as far as that can be read."""
        self.solving.helped = parameters.get("hinted") == "1"
        history = parameters.get("game", "")
        if count_moves(history) <= _MAX_MOVES_RESTORED:
            with suppress(FormatError):
                replay_history(self.shown.game, history)
                self.shown.record_cursor(self.session.now)

    @property
    def commands(self) -> tuple[str, ...]:
        """Once the goal is reached, the cards stay as they are until a move is taken back."""
        refused = _REFUSED_ONCE_SOLVED if self.solving.solved else ()
        return tuple(command for command in super().commands if command not in refused)

    def limit_turn(self, line: Line) -> Line:
        return self.solving.until_solved(line)

    def after_move(self) -> Mode:
        self.record_progress()
        return self

    def record_progress(self) -> None:
        raise NotImplementedError

    def view_fields(self) -> ExerciseFields:
        goal = self.solving.goal
        exercise: Exercise = {
            "goal": describe_goal(goal),
            "currentCount": goal.count_in(self.shown.game.position),
            "par": self.solving.par,
            "stars": self.solving.stars,
            "ownGameHasOtherRules": self.session.own.origin.start.variant not in LUCAS_VARIANTS,
        }
        return {"exercise": exercise, "state": "playing", "blocked": False}


class PuzzleMode(ExerciseMode):
    def __init__(self, session: Session, number: int, day: date | None, theme: str | None) -> None:
        puzzle = find_puzzle(number)
        link = encode_puzzle_link(number)
        super().__init__(session, link, puzzle.position(), puzzle.goal, puzzle.solution)
        self.number, self.day, self.theme = number, day, theme
        # A friend's link to today's puzzle gives only its number.
        if day is None and session.today and number == daily_puzzle(session.today):
            self.day = session.today
        self._opening_link = f"{encode_puzzle_link(self.day or number)}&theme={theme or ''}"

    def record_progress(self) -> None:
        if not (self.shown.game.steps or self.solving.helped):
            return
        stored = StoredProgress.of(self.session)
        self.solving.helped |= stored.progress.counts_as_hinted(self.number)
        hinted = frozenset([self.number] if self.solving.helped else [])
        result = Result(self.solving.stars, self.session.now)
        days = frozenset([self.day] if self.day and result.stars else [])
        stored.merge(Progress({self.number: result}, days, hinted=hinted))

    def view_fields(self) -> ExerciseFields:
        fields, idea = super().view_fields(), self.solving.idea()
        fields["exercise"]["puzzle"] = {
            "number": self.number,
            "link": self.shown.id,
            "grade": grade_of_puzzle(self.number),
            "date": self.day.isoformat() if self.day else None,
            "theme": self.theme,
            "idea": {"kind": idea.kind, "card": idea.card, "other": idea.other} if idea else None,
        }
        return fields


class LessonMode(ExerciseMode):
    def __init__(self, session: Session, number: int) -> None:
        self.number, self.lesson = number, LESSONS[number - 1]
        link, goal, solution = f"#lesson={number}", self.lesson.goal, self.lesson.solution
        super().__init__(session, link, self.lesson.position(), goal, solution)

    def record_progress(self) -> None:
        if self.solving.solved:
            StoredProgress.of(self.session).merge(Progress(lessons=frozenset([self.lesson.name])))

    def view_fields(self) -> ExerciseFields:
        fields, slip = super().view_fields(), self.solving.wrong_move()
        fields["exercise"]["lesson"] = {
            "name": self.lesson.name,
            "cards": self.lesson.named,
            "number": self.number,
            "count": len(LESSONS),
            "slip": {"kind": slip.kind, "card": slip.card, "onto": slip.onto} if slip else None,
        }
        return fields
