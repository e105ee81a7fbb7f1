"""The stored form of a player's puzzles and lessons. docs/puzzles.md describes it."""

import re
from datetime import date

from lucas.errors import FormatError
from lucas.puzzles.progress import MAX_STARS, FriendResult, Progress, Result
from lucas.rules.notation import parse_date
from lucas.stored.fields import Fields, Json
from lucas.stored.json_text import parse_json

FORMAT = "lucas-progress"
VERSION = 1

_MAX_TEXT_LENGTH = 5_000_000


def encode_progress(progress: Progress) -> Json:
    return {
        "format": FORMAT,
        "version": VERSION,
        "puzzles": {str(n): result._asdict() for n, result in sorted(progress.puzzles.items())},
        "days": sorted(day.isoformat() for day in progress.days),
        "lessons": sorted(progress.lessons),
        "rivals": {key: rival._asdict() for key, rival in sorted(progress.rivals.items())},
        **({"hinted": sorted(progress.hinted)} if progress.hinted else {}),
    }


def parse_progress(text: str | None) -> Progress:
    """None is a player who has stored nothing yet."""
    return Progress() if text is None else decode_progress(parse_json(text, _MAX_TEXT_LENGTH))


def decode_progress(data: object) -> Progress:
    """Puzzles and lessons that only a later release has are kept."""
    fields = Fields(data, "progress")
    fields.check_format(FORMAT, VERSION)
    results, puzzles = fields.inner("puzzles"), {}
    for number in results.data:
        if not re.fullmatch("[1-9][0-9]{0,8}", number):
            raise fields.damaged("puzzles")
        result = results.inner(number)
        puzzles[int(number)] = Result(result.number("stars", MAX_STARS), result.number("at"))
    lessons = fields.get("lessons", list)
    if not all(isinstance(name, str) for name in lessons):
        raise fields.damaged("lessons")
    results = fields.inner("rivals")
    if not all(re.fullmatch("[a-z-]{1,40}/[0-9]{1,16}", key) for key in results.data):
        raise fields.damaged("rivals")
    rivals = {key: _rival(results.inner(key)) for key in results.data}
    hinted = fields.get("hinted", list) if fields.has("hinted") else []
    if not all(type(number) is int and number in puzzles for number in hinted):
        raise fields.damaged("hinted")
    return Progress(puzzles, _days(fields), frozenset(lessons), rivals, frozenset(hinted))


def _days(fields: Fields) -> frozenset[date]:
    try:
        return frozenset(map(parse_date, fields.get("days", list)))
    except FormatError:
        raise fields.damaged("days") from None


def _rival(fields: Fields) -> FriendResult:
    at, moves, seconds = map(fields.number, ("at", "moves", "seconds"))
    return FriendResult(at, moves, seconds, fields.get("helped", bool))
