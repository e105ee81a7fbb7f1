"""The numbered puzzles. A number, and a date's number, mean the same puzzle for ever."""

import pkgutil
from datetime import date
from functools import cache
from typing import NamedTuple, get_args

from lucas.catalogue import GRADES, Grade
from lucas.coach.themes import Theme
from lucas.errors import FormatError, excerpt
from lucas.puzzles.goals import Goal, Kind
from lucas.puzzles.move_codes import decode_line, encode_line
from lucas.rules.deals import deal
from lucas.rules.legality import replay
from lucas.rules.moves import Line
from lucas.rules.position import Position
from lucas.rules.typed_values import parse_whole_number

FILE = "puzzles.txt"

_KIND_OF_LETTER: dict[str, Kind] = {kind[0]: kind for kind in get_args(Kind)}
_THEME_OF_LETTER: dict[str, Theme] = {
    "n": "needed_card_home",
    "w": "wasted_space",
    "l": "buried_low_card",
    "s": "missed_space",
    "d": "early_draw",
    "h": "missed_home",
    "b": "missed_build",
}

# The daily puzzle comes from the first 300 of each grade, whatever is added later.
_DAILY_POOL = 300
_GRADE_OF_WEEKDAY = (0, 0, 1, 1, 2, 2, 3)
_FIRST_MONDAY = date(2026, 12, 21)


class Puzzle(NamedTuple):
    """A position of a two-deck deal, and a goal. Par is the length of the solution."""

    deal: int
    # The moves from the deal to the puzzle's position.
    opening: Line
    goal: Goal
    solution: Line
    # What the simulated game did instead, up to its next draw.
    played: Line
    # What is wrong with that, the most important first.
    themes: tuple[Theme, ...] = ()

    def position(self) -> Position:
        return replay(deal(self.deal), self.opening)


def puzzle_count() -> int:
    return len(_rows())


def find_puzzle(number: int) -> Puzzle:
    return decode_puzzle(_rows()[check_puzzle_number(number) - 1])


def goal_of_puzzle(number: int) -> tuple[Goal, int]:
    """The goal, and what it counts at the start. `find_puzzle` is slower: it plays the deal out."""
    return _decode_goal(_rows()[number - 1].split(" ")[-2])


def grade_of_puzzle(number: int) -> Grade:
    """The grades take turns: puzzle 1 is easy, puzzle 4 expert, and puzzle 5 easy again."""
    return GRADES[(number - 1) % len(GRADES)]


def puzzles_on(theme: str | None) -> list[int]:
    """The numbers of the puzzles with this theme, or of all of them for None."""
    letter = "" if theme is None else _letter_of(theme)
    return [n for n, row in enumerate(_rows(), 1) if letter in row.rpartition(" ")[2]]


def daily_puzzle(day: date) -> int:
    """A date's puzzle: harder as the week goes on, and counting down, as practice counts up."""
    week, weekday = divmod((day - _FIRST_MONDAY).days, 7)
    grade = _GRADE_OF_WEEKDAY[weekday]
    turn = week * _GRADE_OF_WEEKDAY.count(grade) + weekday - _GRADE_OF_WEEKDAY.index(grade)
    return (-1 - turn) % _DAILY_POOL * len(GRADES) + grade + 1


def check_puzzle_number(number: object) -> int:
    if type(number) is not int or not 1 <= number <= puzzle_count():
        raise FormatError("bad_puzzle_number", text=excerpt(number), last=puzzle_count())
    return number


def parse_puzzle_number(text: str) -> int:
    return check_puzzle_number(parse_whole_number(text) or text.strip())


def encode_puzzle(puzzle: Puzzle) -> str:
    """A row of the file: the deal, opening, solution, moves played, goal and themes."""
    kind, target, card = puzzle.goal
    distance = abs(target - puzzle.goal.count_in(puzzle.position()))
    fields = (
        str(puzzle.deal),
        encode_line(deal(puzzle.deal), puzzle.opening),
        encode_line(puzzle.position(), puzzle.solution),
        encode_line(puzzle.position(), puzzle.played),
        f"{kind[0]}{target}:{distance}:{card}".rstrip(":"),
        "".join(map(_letter_of, puzzle.themes)),
    )
    return " ".join(fields)


@cache
def decode_puzzle(row: str) -> Puzzle:
    number, opening, solution, played, goal, themes = row.split(" ")
    start = deal(int(number))
    moves = decode_line(start, opening)
    position = replay(start, moves)
    return Puzzle(
        int(number),
        moves,
        _decode_goal(goal)[0],
        decode_line(position, solution),
        decode_line(position, played),
        tuple(map(_THEME_OF_LETTER.__getitem__, themes)),
    )


def _decode_goal(text: str) -> tuple[Goal, int]:
    """Reads the kind's letter, the target, how far the start is from that, and any card."""
    target, distance, *card = text[1:].split(":")
    goal = Goal(_KIND_OF_LETTER[text[0]], int(target), *card)
    return goal, goal.target + (int(distance) if goal.kind == "waste" else -int(distance))


def _letter_of(theme: str) -> str:
    for letter, name in _THEME_OF_LETTER.items():
        if name == theme:
            return letter
    raise FormatError("damaged", what="request", key="theme")


@cache
def _rows() -> list[str]:
    return (pkgutil.get_data("lucas.puzzles", FILE) or b"").decode("ascii").splitlines()
