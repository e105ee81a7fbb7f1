"""Reads untrusted text and JSON, with limits on size and nesting."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate

from lucas.errors import FormatError

MAX_NESTING = 32
_CHARACTERS_IN_A_STEP = 50_000

_DEPTH_CHANGE = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_BRACKET_OR_QUOTE = bytes(set(range(256)) - set(b'[]{}"'))
# Word processors and chat apps swap these in for plain spaces.
_ODD_SPACES = re.compile("[\u00a0\u202f\u200b\ufeff]")


def decode_text(data: bytes | bytearray) -> str:
    """The text of a JSON file in UTF-8, 16 or 32, with or without a byte-order mark."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        ends_in_a_character = error.reason in ("unexpected end of data", "truncated data")
        raise FormatError("file_cut_short" if ends_in_a_character else "not_text") from None


def unmatched_brackets(text: str) -> int:
    """How many more brackets the JSON text opens than it closes."""
    return sum(map(sum, _depth_changes(text)))


def parse_json(text: str, limit: int) -> object:
    """The value in a JSON text of at most `limit` characters."""
    text = cleaned_json(text, limit)
    if text.count("[") + text.count("{") > MAX_NESTING:
        for _ in check_nesting(text):
            pass
    with json_refusals():
        return json.loads(text)


def cleaned_json(text: str, limit: int) -> str:
    """The text with plain spaces. Raises FormatError if it is blank or longer than `limit`."""
    if len(text) > limit:
        raise FormatError("too_large", limit=limit)
    if not text.isascii():
        text = _ODD_SPACES.sub(" ", text)
    if not text or text.isspace():
        raise FormatError("empty_input")
    return text


def check_nesting(text: str) -> Iterator[None]:
    """Refuses deep nesting: the JSON parser recurses in C, where an overflow kills Pyodide.

    It yields now and then, so that a job can check a long text.
    """
    depth = 0
    for changes in _depth_changes(text):
        if max(accumulate(changes, initial=depth)) > MAX_NESTING:
            raise FormatError("too_deep", limit=MAX_NESTING)
        depth += sum(changes)
        yield


@contextmanager
def json_refusals() -> Iterator[None]:
    """Turns the JSON parser's errors into FormatError."""
    try:
        yield
    except json.JSONDecodeError as error:
        raise FormatError("not_json", line=error.lineno, column=error.colno) from None
    except FormatError:
        raise
    except ValueError:
        raise FormatError("number_too_long") from None


def _depth_changes(text: str) -> Iterator[list[int]]:
    """For each piece of the text, 1 or -1 for every bracket in it that is outside a string."""
    # The quote and the backslash that the pieces so far have left open, if any.
    quote = backslash = b""
    for start in range(0, len(text), _CHARACTERS_IN_A_STEP):
        piece = (
            quote + backslash + text[start : start + _CHARACTERS_IN_A_STEP].encode(errors="replace")
        )
        piece = piece.replace(b"\\\\", b"").replace(b'\\"', b"")
        between_quotes = piece.translate(None, _NOT_BRACKET_OR_QUOTE).split(b'"')
        quote = b'"' if len(between_quotes) % 2 == 0 else b""
        backslash = b"\\" if piece.endswith(b"\\") else b""
        yield [_DEPTH_CHANGE[bracket] for bracket in b"".join(between_quotes[::2])]
