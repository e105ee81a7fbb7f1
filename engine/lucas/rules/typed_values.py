"""Reads numbers and dates as people type them, or copy them from the page in any language."""

import re
from contextlib import suppress
from datetime import date

from lucas.errors import FormatError, excerpt
from lucas.rules.deals import check_deal_number

# Chinese and Japanese keyboards type these in place of ASCII.
FULL_WIDTH_TO_ASCII = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}

_LABEL = r"(?:[^\W\d_]{2,12} ?)?[#№]? ?"
# One separator throughout, between groups of three, or as in India. So "1.5" is not a number.
_GROUPED = r"(?!0)\d{1,3}(?P<mark>[,._'\u2019 ])(?:\d{2,3}(?P=mark)){0,9}\d{3}"
_NUMBER = rf"{_LABEL}(?P<number>\d{{1,30}}|{_GROUPED})"
_YEAR_FIRST = r"(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)日?"
_YEAR_LAST = r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})"


def parse_whole_number(text: str) -> int | None:
    """Reads ``1234``, ``#1,234``, ``1.234`` or ``Deal 1234``. Returns None for anything else."""
    match = re.fullmatch(_NUMBER, _normalised(text))
    return int(re.sub(r"\D", "", match["number"])) if match else None


def parse_deal_number(text: str) -> int:
    return check_deal_number(parse_whole_number(text) or text.strip())


def parse_typed_date(text: str, today: date | None = None) -> date:
    """Reads a date with a four-digit year, or ``today``: the given date, or else this machine's."""
    typed = _normalised(text)
    if typed.lower() == "today":
        return today or date.today()
    dates = []
    for parts in _readings(typed):
        with suppress(ValueError):
            dates.append(date(*map(int, parts)))
    if not dates:
        raise FormatError("bad_date", text=excerpt(text))
    if dates[0] != dates[-1]:
        raise FormatError("ambiguous_date", text=typed, first=str(dates[0]), second=str(dates[1]))
    return dates[0]


def _readings(typed: str) -> list[tuple[str, ...]]:
    """Each year, month and day that the text could mean. Dots always put the day first."""
    if match := re.fullmatch(_YEAR_FIRST, typed):
        return [match.groups()]
    if match := re.fullmatch(_YEAR_LAST, typed):
        first, mark, second, year = match.groups()
        day_first = (year, second, first)
        return [day_first] if mark == "." else [day_first, (year, first, second)]
    return []


def _normalised(text: str) -> str:
    """The text with ASCII for full-width forms, plain single spaces, and no invisible marks."""
    visible = (char for char in text if char.isprintable() or char.isspace())
    return " ".join("".join(visible).translate(FULL_WIDTH_TO_ASCII).split())
