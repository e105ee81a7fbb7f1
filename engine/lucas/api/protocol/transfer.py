"""Exports and imports."""

from typing import TypedDict

from lucas.api.protocol.envelope import Refusal
from lucas.api.protocol.puzzles import ProgressRequest
from lucas.stored.fields import Json


class ExportRequest(ProgressRequest):
    settings: Json
    aside: list[str]


class Exported(TypedDict):
    """Unless `isWhole`, the database could not be read and games may be missing."""

    text: str
    games: int
    isWhole: bool


class ImportRequest(TypedDict):
    """The file's bytes."""

    base64: str


class Importing(TypedDict):
    share: float


class Checked(TypedDict, total=False):
    """Without an `error`, the file is ready for `merge`."""

    error: Refusal


class Imported(TypedDict):
    """`brought`: the file's game in progress has come to the table."""

    games: int
    changed: int
    settings: Json
    aside: list[str]
    brought: bool
    hadProgress: bool


JOBS = {"import": (Importing, Checked)}
