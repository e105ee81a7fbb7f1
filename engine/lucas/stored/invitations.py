"""What a link may carry besides a game: a puzzle, or a result to beat."""

import re
from datetime import date

from lucas.playing.game_record import Win
from lucas.playing.origin import Origin
from lucas.puzzles.collection import daily_puzzle, parse_puzzle_number
from lucas.puzzles.progress import FriendResult
from lucas.rules.typed_values import looks_like_date, parse_typed_date
from lucas.stored.links import encode_origin_link

_RESULT = re.compile(r"([0-9]{1,5})m([0-9]{1,9})s(h?)", re.IGNORECASE)


def encode_puzzle_link(name: int | date) -> str:
    return f"#puzzle={name}"


def decode_puzzle_name(text: str, today: date | None) -> tuple[int, date | None]:
    """The puzzle that a number, a date or ``today`` names, and the date if there is one."""
    if looks_like_date(text):
        day = parse_typed_date(text, today)
        return daily_puzzle(day), day
    return parse_puzzle_number(text), None


def encode_challenge(origin: Origin, win: Win) -> str:
    """As in ``#deal=7&beat=194m412s``, with an ``h`` after a win that had help."""
    result = f"{win.moves}m{win.elapsed // 1000}s{'h' if win.helped else ''}"
    return f"{encode_origin_link(origin)}&beat={result}"


def decode_rival(text: str, now: int) -> FriendResult | None:
    """None for a result that was cut short or damaged: its deal is still worth opening."""
    result = _RESULT.fullmatch(text)
    return result and FriendResult(now, int(result[1]), int(result[2]), helped=bool(result[3]))
