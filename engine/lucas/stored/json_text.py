"""Reads untrusted text and JSON, with limits on size and nesting."""

import json
import re

from lucas.errors import FormatError

MAX_NESTING = 32

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")
# Word processors and chat apps swap these in for plain spaces.
_ODD_SPACES = re.compile("[\u00a0\u202f\u200b\ufeff]")


def decode_text(data: bytes | bytearray) -> str:
    """The text of a JSON file in UTF-8, 16 or 32, with or without a byte-order mark."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise FormatError("not_text") from None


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
    """Refuses deep nesting: the JSON parser recurses in C, where an overflow kills Pyodide."""
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return
    brackets = _brackets(text)
    for _ in range(MAX_NESTING):
        brackets = brackets.replace("[]", "")
    if "[]" in brackets or brackets.count("[") > MAX_NESTING:
        raise FormatError("too_deep", limit=MAX_NESTING)
