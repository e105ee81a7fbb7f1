"""The numbered puzzles. A number, and a date's number, mean the same puzzle for ever."""

import pkgutil
import re
from datetime import date
from functools import cache
from itertools import islice
from typing import NamedTuple, get_args

from lucas.catalogue import GRADES, Grade
from lucas.coach.themes import Theme
from lucas.errors import FormatError, excerpt
from lucas.puzzles.goals import Goal, Kind
from lucas.puzzles.sources import simulated_moves
from lucas.rules.deals import deal
from lucas.rules.legality import replay
from lucas.rules.moves import ENDS_OF, MOVE_BETWEEN, Line
from lucas.rules.position import Position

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
_PLACE_LETTERS = "abcdefghijklmwx"

# The daily puzzle comes from the first 300 of each grade, whatever is added later.
_DAILY_POOL = 300
_GRADE_OF_WEEKDAY = (0, 0, 1, 1, 2, 2, 3)
_FIRST_MONDAY = date(2026, 12, 21)


class Puzzle(NamedTuple):
    """The position is a simulated player's after `at` moves of a deal. Par is the solution's."""

    deal: int
    at: int
    goal: Goal
    solution: Line
    # What is wrong with that player's next moves, the most telling first.
    themes: tuple[Theme, ...] = ()

    def position(self) -> Position:
        return replay(deal(self.deal), islice(simulated_moves(self.deal), self.at))


def puzzle_count() -> int:
    return len(_rows())


def find_puzzle(number: int) -> Puzzle:
    return decode_puzzle(_rows()[check_puzzle_number(number) - 1])


def grade_of_puzzle(number: int) -> Grade:
    """The grades take turns: puzzle 1 is easy, puzzle 4 expert, and puzzle 5 easy again."""
    return GRADES[(number - 1) % len(GRADES)]


def puzzles_on(theme: str | None) -> list[int]:
    """The numbers of those with this theme, or of all."""
    letter = "" if theme is None else _letter_of(theme)
    return [n for n, row in enumerate(_rows(), 1) if letter in row.rpartition(" ")[2]]


def daily_puzzle(day: date) -> int:
    """Harder as the week goes on. It counts down, away from those that come next in practice."""
    week, weekday = divmod((day - _FIRST_MONDAY).days, 7)
    grade = _GRADE_OF_WEEKDAY[weekday]
    turn = week * _GRADE_OF_WEEKDAY.count(grade) + weekday - _GRADE_OF_WEEKDAY.index(grade)
    return (-1 - turn) % _DAILY_POOL * len(GRADES) + grade + 1


def check_puzzle_number(number: object) -> int:
    if type(number) is not int or not 1 <= number <= puzzle_count():
        raise FormatError("bad_puzzle_number", text=excerpt(number), last=puzzle_count())
    return number


def parse_puzzle_number(text: str) -> int:
    """Reads ``123``, `` 123 `` or ``#1,023``."""
    match = re.fullmatch(r"#?\s*(\d{1,9}|\d[,_'\s]\d{3})", text.strip())
    return check_puzzle_number(int(re.sub(r"\D", "", match[1])) if match else text.strip())


def encode_puzzle(puzzle: Puzzle) -> str:
    """A row of the file, as in ``19 2 h1:3C axdadbdhgdgx lh``."""
    kind, target, card = puzzle.goal
    goal = f"{kind[0]}{target}:{card}".rstrip(":")
    moves = "".join(_PLACE_LETTERS[end] for move in puzzle.solution for end in ENDS_OF[move])
    return f"{puzzle.deal} {puzzle.at} {goal} {moves} {''.join(map(_letter_of, puzzle.themes))}"


def decode_puzzle(row: str) -> Puzzle:
    number, at, goal, moves, themes = row.split(" ")
    target, _, card = goal[1:].partition(":")
    ends = list(map(_PLACE_LETTERS.index, moves))
    return Puzzle(
        int(number),
        int(at),
        Goal(_KIND_OF_LETTER[goal[0]], int(target), card),
        tuple(MOVE_BETWEEN[pair] for pair in zip(ends[::2], ends[1::2], strict=True)),
        tuple(map(_THEME_OF_LETTER.__getitem__, themes)),
    )


def _letter_of(theme: str) -> str:
    for letter, name in _THEME_OF_LETTER.items():
        if name == theme:
            return letter
    raise FormatError("damaged", what="request", key="theme")


@cache
def _rows() -> list[str]:
    return (pkgutil.get_data("lucas.puzzles", FILE) or b"").decode("ascii").splitlines()
