"""Reading the fields of a stored JSON object, with an error that names the bad one."""

from typing import TypeVar

from lucas.errors import FormatError
from lucas.playing.game_record import LAST_MOMENT

Json = dict[str, object]

_LARGEST_NUMBER = 2**53 - 1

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

    def number(self, key: str, largest: int = _LARGEST_NUMBER) -> int:
        value = self.get(key, int)
        if not 0 <= value <= largest:
            raise self.damaged(key)
        return value

    def moment(self, key: str) -> int:
        return self.number(key, LAST_MOMENT)

    def moment_if_any(self, key: str) -> int | None:
        return self.moment(key) if self.has(key) else None

    def strings(self, key: str) -> list[str]:
        items = self.get(key, list)
        if not all(isinstance(item, str) for item in items):
            raise self.damaged(key)
        return items

    def objects(self, key: str) -> list["Fields"]:
        items = self.get(key, list)
        if not all(isinstance(item, dict) for item in items):
            raise self.damaged(key)
        return [Fields(item, self.what) for item in items]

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
