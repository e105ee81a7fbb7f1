"""One attempt at a puzzle or a lesson: its moves, its hints and its stars."""

from itertools import accumulate
from typing import Literal, NamedTuple

from lucas.playing.game import Game
from lucas.puzzles.goals import Goal
from lucas.puzzles.ideas import Idea, idea_of
from lucas.puzzles.search import shortest_line
from lucas.rules.cards import Card
from lucas.rules.legality import play
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Line, Move
from lucas.rules.position import Position

# The search runs while the player waits, so it is kept small.
_MAX_LINE_LENGTH = 14
_BUDGET = 1000

SOLVED, AT_PAR, UNAIDED = 1, 2, 3

Stage = Literal["aim", "card", "move", "back"]
_NEXT_STAGE: dict[Stage | None, Stage] = {None: "aim", "aim": "card", "card": "move"}


class Hint(NamedTuple):
    """`aim` names the places that matter, `card` the card to move next, and `move` its place too.

    `back` says that no line to the goal was found.
    """

    stage: Stage
    places: tuple[int, ...] = ()
    move: Move | None = None


class WrongMove(NamedTuple):
    """Why a legal move did not bring the goal nearer."""

    kind: Literal["covered_waste", "needless_draw", "covered", "spent_space", "no_nearer"]
    card: Card = ""
    onto: Card = ""


class PuzzleAttempt:
    def __init__(self, game: Game, goal: Goal, solution: Line) -> None:
        self.game = game
        self.goal = goal
        self.par = len(solution)
        self._solution = solution
        self.helped = False
        self._may_draw = DRAW in solution
        self._lines: dict[Position, Line | None] = {}
        self._remember(game.position, solution)
        self._hinted: tuple[Position, Stage] | None = None

    @property
    def solved(self) -> bool:
        return self.goal.is_reached(self.game.position)

    @property
    def stars(self) -> int:
        if not self.solved:
            return 0
        return SOLVED if self.game.cursor > self.par else AT_PAR if self.helped else UNAIDED

    def idea(self) -> Idea | None:
        """Once solved: that of the player's own line if it made par, or else the solution's."""
        if not self.solved:
            return None
        start = self.game.positions[0]
        own = idea_of(start, tuple(self.game.moves)) if self.stars >= AT_PAR else None
        return own or idea_of(start, self._solution)

    def until_solved(self, line: Line) -> Line:
        """The line, cut where it reaches the goal, so that moving a run cannot overshoot par."""
        positions = accumulate(line, play, initial=self.game.position)
        reached = (made for made, at in enumerate(positions) if self.goal.is_reached(at))
        return line[: next(reached, None)]

    def hint(self, least: Stage = "aim") -> Hint:
        """A hint, which says more each time in the same position. The aim is given only once."""
        position, self.helped = self.game.position, True
        line = self.line_from(position)
        if not line:
            return Hint("back")
        last: Stage | None = None
        if self._hinted:
            last = self._hinted[1] if self._hinted[0] == position else "aim"
        stage = "move" if least == "move" or line[0] == DRAW else _NEXT_STAGE.get(last, "move")
        if stage == "aim":
            places = _places_that_matter(position, self.goal, line)
            hint = Hint(stage, places) if places else Hint("card", move=line[0])
        else:
            hint = Hint(stage, move=line[0])
        self._hinted = position, hint.stage
        return hint

    def wrong_move(self) -> WrongMove | None:
        """The first move that came no nearer to the goal, unless a later one has made progress."""
        wrong, positions = None, self.game.positions
        for index, move in enumerate(self.game.moves):
            if (before := self.line_from(positions[index])) is None:
                break
            after = self.line_from(positions[index + 1])
            if after is not None and len(after) < len(before):
                wrong = None
            else:
                wrong = wrong or _wrong_move(positions[index], move, before)
        return None if self.solved else wrong

    def line_from(self, position: Position) -> Line | None:
        """A shortest line to the goal. None if none is found, or if it needs a lucky draw."""
        if position not in self._lines:
            line = shortest_line(position, self.goal, _MAX_LINE_LENGTH, _BUDGET).line
            if line is None or line.count(DRAW) > self._may_draw:
                self._lines[position] = None
            else:
                self._remember(position, line)
        return self._lines[position]

    def _remember(self, start: Position, line: Line) -> None:
        for made, position in enumerate(accumulate(line, play, initial=start)):
            self._lines[position] = line[made:]


def _places_that_matter(position: Position, goal: Goal, line: Line) -> tuple[int, ...]:
    """The piles that end up empty, that give up the goal's suit, or that take the waste."""
    positions = list(accumulate(line, play, initial=position))
    if goal.kind == "empty_piles":
        return tuple(p for p in position.piles if position.tableau[p] and not positions[-1][0][p])
    places = set()
    for before, move in zip(positions, line, strict=False):
        if move == DRAW:
            continue
        source, target = ENDS_OF[move]
        if goal.kind == "waste" and source == WASTE:
            if target != HOME and position.tableau[target]:
                places.add(target)
        elif goal.kind == "home" and target == HOME:
            card = before.cards_at(source)[-1]
            if card[1] == goal.card[1] and card in position.cards_at(source):
                places.add(source)
    return tuple(sorted(places))


def _wrong_move(position: Position, move: Move, line: Line) -> WrongMove:
    if move == DRAW:
        if position.waste and any(step != DRAW and ENDS_OF[step][0] == WASTE for step in line):
            return WrongMove("covered_waste", position.waste[-1])
        return WrongMove("no_nearer" if DRAW in line else "needless_draw")
    source, target = ENDS_OF[move]
    card = position.cards_at(source)[-1]
    if target == HOME:
        return WrongMove("no_nearer", card)
    if not position.tableau[target]:
        return WrongMove("spent_space", card)
    sources = (ENDS_OF[step][0] for step in line if step != DRAW)
    first = next((place for place in sources if place in (source, target)), None)
    return WrongMove(
        "covered" if first == target else "no_nearer", card, position.tableau[target][-1]
    )
