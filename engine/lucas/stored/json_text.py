"""Text and JSON from outside, in whatever encoding it arrives and within stated limits."""

import json
import re

from lucas.errors import FormatError

DEEPEST_NESTING = 32

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")
# Word processors and chat apps swap these in for plain spaces.
_ODD_SPACES = re.compile("[\u00a0\u202f\u200b\ufeff]")


def encoding_of(opening: bytes) -> str:
    """UTF-8 or UTF-16, from a byte-order mark or the zero byte of a first ASCII character."""
    if opening[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return "utf-16"
    if 0 in opening[:2]:
        return "utf-16-be" if opening[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def unmatched_brackets(text: str) -> int:
    """How many more brackets the JSON text opens than it closes."""
    brackets = _brackets(text)
    return 2 * brackets.count("[") - len(brackets)


def parse_json(text: str, limit: int) -> object:
    """The value in a JSON text of at most `limit` characters."""
    if len(text) > limit:
        raise FormatError("too_large", limit=limit)
    if not text.isascii():
        text = _ODD_SPACES.sub(" ", text)
    if not text.strip():
        raise FormatError("empty_input")
    _check_nesting(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise FormatError("not_json", line=error.lineno, column=error.colno) from None
    except ValueError:
        raise FormatError("number_too_long") from None


def _brackets(text: str) -> str:
    return _NOT_BRACKETS.sub("", _STRING.sub("", text)).replace("{", "[").replace("}", "]")


def _check_nesting(text: str) -> None:
    """The JSON parser recurses in C, and deep recursion there kills Pyodide for good."""
    if text.count("[") + text.count("{") <= DEEPEST_NESTING:
        return
    brackets = _brackets(text)
    for _ in range(DEEPEST_NESTING):
        brackets = brackets.replace("[]", "")
    if "[]" in brackets or brackets.count("[") > DEEPEST_NESTING:
        raise FormatError("too_deep", limit=DEEPEST_NESTING)
