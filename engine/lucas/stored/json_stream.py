"""Parses a JSON object with one long list in it, holding only one item of that list at a time."""

import json
import re
from collections.abc import Iterator

from lucas.errors import FormatError
from lucas.stored.fields import Json
from lucas.stored.json_text import json_refusals

_SPACE = re.compile(r"[ \t\n\r]*")
# What can follow the parser's error in a text that was cut short: an unclosed string, or the start
# of a number, a keyword or an escape. An editor may add a line end, and a failed copy zeros.
_CUT_TOKEN = re.compile(r'(?:"(?:[^"\\]++|\\.?)*+|[\w.+\\-]{0,6})[\s\0]*+')
_DECODER = json.JSONDecoder()


class JsonStream:
    """The text must have passed `check_nesting`."""

    def __init__(self, text: str) -> None:
        self._text = text
        # How many characters have been read.
        self.offset = 0
        # The members read so far. The long list is left empty here.
        self.members: Json = {}

    def items(self, key: str) -> Iterator[tuple[object, str]]:
        """Reads the whole text, yielding each item of the list under `key`, and that item's text.

        Raises FormatError where `parse_json` would. A value that is not an object has no members.
        """
        with json_refusals():
            if self._next_is("{"):
                yield from self._read_object(key)
            else:
                self._read_value()
            if self._skip_space() < len(self._text):
                raise json.JSONDecodeError("Extra data", self._text, self.offset)

    def _read_object(self, key: str) -> Iterator[tuple[object, str]]:
        try:
            for _ in self._entries("{", "}"):
                if not self._next_is('"'):
                    raise json.JSONDecodeError("Expecting a name", self._text, self.offset)
                name = str(self._read_value()[0])
                self._expect(":")
                if name == key and self._next_is("["):
                    self.members[name] = []
                    yield from (self._read_value() for _ in self._entries("[", "]"))
                else:
                    self.members[name] = self._read_value()[0]
        except json.JSONDecodeError as error:
            if _CUT_TOKEN.fullmatch(self._text, error.pos):
                raise FormatError("file_cut_short") from None
            raise

    def _entries(self, opening: str, closing: str) -> Iterator[None]:
        """Reads the brackets and commas of a list or an object, and yields before each entry."""
        self._expect(opening)
        if not self._next_is(closing):
            yield
            while not self._next_is(closing):
                self._expect(",")
                yield
        self._expect(closing)

    def _read_value(self) -> tuple[object, str]:
        start = self._skip_space()
        value, self.offset = _DECODER.raw_decode(self._text, start)
        return value, self._text[start : self.offset]

    def _expect(self, mark: str) -> None:
        if not self._next_is(mark):
            raise json.JSONDecodeError(f"Expecting {mark}", self._text, self.offset)
        self.offset += 1

    def _next_is(self, mark: str) -> bool:
        return self._text.startswith(mark, self._skip_space())

    def _skip_space(self) -> int:
        if space := _SPACE.match(self._text, self.offset):
            self.offset = space.end()
        return self.offset
