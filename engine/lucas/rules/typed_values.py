"""Reads numbers and dates as people type them, or copy them from the page in any language."""

import re
from contextlib import suppress
from datetime import date, timedelta

from lucas.errors import FormatError, excerpt
from lucas.rules.deals import check_deal_number

# Chinese and Japanese keyboards type these in place of ASCII.
FULL_WIDTH_TO_ASCII = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_DASHES_TO_HYPHEN = dict.fromkeys(range(0x2010, 0x2014), ord("-"))

# A word such as "Deal" in any language, then a number sign such as "#" or "No.". Both are optional.
_LABEL = r"(?:[^\W\d_]{2,12}:? ?)?(?:[#№]|n[or]\.|n\.?[°º])? ?"
# One separator throughout, between groups of three, or as in India. So "1.5" is not a number.
_GROUPED = r"(?!0)\d{1,3}(?P<mark>[,._'\u2019\u066c、 ])(?:\d{2,3}(?P=mark)){0,9}\d{3}"
# The page's header has the deal's grade after its number: "Deal 1234 · Easy".
_GRADE = r"(?: ?[·・] ?\D{1,30})?"
_NUMBER = rf"{_LABEL}(?P<number>\d{{1,30}}|{_GROUPED}){_GRADE}"

_DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
_YEAR_FIRST = r"(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)日?"
_YEAR_LAST = r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?[-., ]{0,2}"
_MONTH = r"(?P<month>[a-z]{3,9})[-., ]{0,2}"
_WITH_MONTH_NAME = rf"{_DAY}{_MONTH}(?P<year>\d{{4}})", rf"{_MONTH}{_DAY}(?P<year>\d{{4}})"
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)


def parse_whole_number(text: str) -> int | None:
    """Reads ``1234``, ``#1,234``, ``1.234`` or ``Deal 1234``. Returns None for anything else."""
    match = re.fullmatch(_NUMBER, _normalised(text))
    return int(re.sub(r"\D", "", match["number"])) if match else None


def parse_deal_number(text: str) -> int:
    return check_deal_number(parse_whole_number(text) or text.strip())


def looks_like_date(text: str) -> bool:
    """Whether the text has the form of a date, though it may be impossible or ambiguous."""
    typed = _normalised(text)
    return typed in _DAYS_FROM_TODAY or bool(_readings(typed))


def parse_typed_date(text: str, today: date | None = None) -> date:
    """Reads a date with a four-digit year, or a word such as ``today``.

    Without `today`, that is this machine's date.
    """
    typed = _normalised(text)
    if typed in _DAYS_FROM_TODAY:
        return (today or date.today()) + timedelta(days=_DAYS_FROM_TODAY[typed])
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
    for pattern in _WITH_MONTH_NAME:
        if match := re.fullmatch(pattern, typed):
            months = (n for n, name in enumerate(_MONTHS, 1) if name.startswith(match["month"]))
            return [(match["year"], str(month), match["day"]) for month in months]
    return []


def _normalised(text: str) -> str:
    """The text in lower case with ASCII punctuation, and no invisible marks or final full stop."""
    visible = "".join(char for char in text if char.isprintable() or char.isspace())
    plain = visible.translate(FULL_WIDTH_TO_ASCII).translate(_DASHES_TO_HYPHEN).lower()
    return " ".join(plain.split()).removesuffix(".")
