"""Finds a link's parameters in text that a chat app, an email or a web page may have mangled.

Every step takes linear time.
"""

import re
from collections.abc import Callable, Container
from urllib.parse import unquote_plus

from lucas.rules.typed_values import FULL_WIDTH_TO_ASCII, looks_like_date, parse_whole_number
from lucas.rules.variants import variant_named

# Each redirect or preview that a link passes through may escape it once more.
_MAX_ESCAPINGS = 4
_ESCAPED = {
    "&": re.compile(r"&(?:amp;|#0*38;|#x26;)+|\\u0026", re.IGNORECASE),
    "=": re.compile(r"&(?:equals|#0*61|#x3d);|\\u003d", re.IGNORECASE),
    "-": re.compile("[\u2010\u2011]"),
    # Invisible marks, and Markdown's backslash before punctuation.
    "": re.compile(
        r"[\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]"
        r"|\\(?=[-#&=.])"
    ),
}

# A label or another address, which may have parameters of its own.
_NEXT_LINK = re.compile(r"[|<>]|\]\(|://")
_JSON_VALUE = re.compile(r"\b(position)\s*+=\s*+(?=[{\[])", re.IGNORECASE)
_JSON_PART = re.compile(r'"(?:[^"\\]++|\\.)*+"?|(?P<opens>[{\[])|(?P<closes>[}\]])', re.DOTALL)

# Typing turns two hyphens into a dash. Between cards they stand for an empty pile.
_DASH_IN_PLACES = re.compile("[\u2013\u2014](?=[-\u2013\u2014]|[2-9TJQKA][CDHS])")
_TRAILING = re.compile(r"(?<![\W_])(?:[^\w♠-♧-]|_)++\Z")
# Punctuation before a digit is part of the value, so that "1.5" is refused and not read as 1.
_FIRST_WORD = re.compile(r"(?:[\da-zA-Z♠-♧-]|[.,_'/\u2019](?=\d))++")
_WORD_END = re.compile(r"(?![-_'\u2019]?[a-zA-Z]|[-.,_'/\u2019]?\d)")
# Words joined by hyphens or underscores, or else all the words up to the next punctuation.
_UNKNOWN_NAME = re.compile(r"[^\W_]++[-_][\w-]*+|[\w\s'\u2019]++")
# A day and a year with anything between, such as a month's name in another language.
_UNKNOWN_DATE = re.compile(r"\d\d?\W.{1,20}?\d{4}\b")
_MAX_NAME_OR_DATE_LENGTH = 32


def parameters_in(text: str, keys: Container[str]) -> dict[str, str]:
    """The parameters of the first link in the text that has any of these keys; empty if none."""
    text, json_values = _without_json(_unescaped(text))
    before, *fragments = re.sub(r"=\s*+#", "=", text).split("#")
    for fragment in (*(_NEXT_LINK.split(part, maxsplit=1)[0] for part in fragments), before):
        if found := _parameters(fragment, keys):
            return {key: json_values.get(key, value) for key, value in found.items()}
    return {}


def _unescaped(text: str) -> str:
    for _ in range(_MAX_ESCAPINGS):
        text = unquote_plus(text)
    text = text.translate(FULL_WIDTH_TO_ASCII)
    for plain, escaped in _ESCAPED.items():
        text = escaped.sub(plain, text)
    return _DASH_IN_PLACES.sub("--", text)


def _without_json(text: str) -> tuple[str, dict[str, str]]:
    """Cuts a JSON value out of the text and returns both, since JSON may hold any character."""
    opening = _JSON_VALUE.search(text)
    if opening is None:
        return text, {}
    start, end, depth = opening.end(), len(text), 0
    for part in _JSON_PART.finditer(text, start):
        depth += bool(part["opens"]) - bool(part["closes"])
        if depth == 0:
            end = part.end()
            break
    return text[:start] + text[end:], {opening[1].lower(): text[start:end]}


def _parameters(fragment: str, keys: Container[str]) -> dict[str, str]:
    """Splits a fragment into its parameters.

    Only the last value can be followed by other words. A space in any other is a wrapped line.
    """
    values: dict[str, str] = {}
    for part in re.split("[&?]", fragment):
        name, equals, value = part.partition("=")
        if equals and (key := "".join(name.split()).lower()) in keys:
            values.setdefault(key, value.strip())
    found = {key: _TRAILING.sub("", "".join(value.split())) for key, value in values.items()}
    if values:
        key, value = values.popitem()
        found[key] = _last_value(key, value)
    return found


def _last_value(key: str, text: str) -> str:
    """The value at the start of the text, without the words that may follow the link."""
    if key == "variant":
        name = _longest_start(text, variant_named) or _first_match(_UNKNOWN_NAME, text)
        return _TRAILING.sub("", name)
    if key in ("daily", "puzzle") and (day := _longest_start(text, looks_like_date)):
        return day
    if key == "daily" and (unknown := _UNKNOWN_DATE.match(text)):
        return unknown[0]
    if key in ("deal", "puzzle") and parse_whole_number(number := _TRAILING.sub("", text)):
        return number
    return _first_match(_FIRST_WORD, text)


def _longest_start(text: str, is_value: Callable[[str], object]) -> str | None:
    """The most whole words at the start of the text that make a value."""
    ends = range(min(len(text), _MAX_NAME_OR_DATE_LENGTH), 0, -1)
    return next(filter(is_value, (text[:end] for end in ends if _WORD_END.match(text, end))), None)


def _first_match(pattern: re.Pattern[str], text: str) -> str:
    """What the pattern matches at the start of the text, or else all of the text."""
    return match[0] if (match := pattern.match(text)) else text
