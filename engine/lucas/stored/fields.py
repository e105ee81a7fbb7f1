"""Reading the fields of a stored JSON object, with an error that names the bad one."""

from typing import TypeVar

from lucas.errors import FormatError
from lucas.playing.game_record import MAX_TIMESTAMP

Json = dict[str, object]

_MAX_NUMBER = 2**53 - 1

T = TypeVar("T")


class Fields:
    def __init__(self, data: object, what: str) -> None:
        if not isinstance(data, dict):
            raise FormatError("wrong_format", what=what)
        self.data: Json = data
        self.what = what

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def get(self, key: str, kind: type[T]) -> T:
        value = self.data.get(key)
        if type(value) is not kind:
            raise self.damaged(key)
        return value

    def number(self, key: str, largest: int = _MAX_NUMBER) -> int:
        value = self.get(key, int)
        if not 0 <= value <= largest:
            raise self.damaged(key)
        return value

    def timestamp(self, key: str) -> int:
        return self.number(key, MAX_TIMESTAMP)

    def optional_timestamp(self, key: str) -> int | None:
        return self.timestamp(key) if self.has(key) else None

    def items(self, key: str, kind: type[T]) -> list[T]:
        items = self.get(key, list)
        if not all(type(item) is kind for item in items):
            raise self.damaged(key)
        return items

    def objects(self, key: str) -> list["Fields"]:
        return [Fields(item, self.what) for item in self.items(key, dict)]

    def inner(self, key: str) -> "Fields":
        return Fields(self.get(key, dict), self.what)

    def check_format(self, name: str, newest: int) -> None:
        if self.data.get("format") != name:
            raise FormatError("wrong_format", what=self.what)
        self.check_version(self.number("version"), newest)

    def check_version(self, version: int, newest: int) -> None:
        if version > newest:
            raise FormatError("newer_version", what=self.what, version=version)
        if version < 1:
            raise self.damaged("version")

    def damaged(self, key: str) -> FormatError:
        return FormatError("damaged", what=self.what, key=key)
