"""Records, exports and links."""

from typing import Literal, TypedDict

from lucas.api.protocol.envelope import Refusal
from lucas.catalogue import Grade, Summary
from lucas.stored.fields import Json
from lucas.stored.records import Calendar, Totals
from lucas.stored.saves import GameRecord


class SavesRequest(TypedDict):
    saves: list[str]


class Gathered(TypedDict):
    readable: list[bool]


class RecordsRequest(SavesRequest):
    today: str


class PastGame(TypedDict):
    id: str
    deal: int | None
    daily: str | None
    grade: Grade | None
    outcome: Literal["won", "givenUp", "open"]
    at: int
    moves: int
    elapsed: int
    helped: bool


class VariantRecords(TypedDict):
    totals: Totals
    grades: dict[Grade, Totals]
    calendar: Calendar
    games: list[PastGame]


class Records(TypedDict):
    variants: dict[str, VariantRecords]
    unreadableCount: int


class ExportRequest(SavesRequest):
    settings: Json
    aside: list[str]


class Exported(TypedDict):
    text: str


class ImportRequest(TypedDict):
    """The file's bytes."""

    base64: str


class Importing(TypedDict):
    share: float


class Imported(TypedDict, total=False):
    """Either `error` or all the rest."""

    error: Refusal
    records: list[GameRecord]
    settings: Json
    current: str | None
    aside: list[str]


class Links(TypedDict):
    deal: str
    position: str
    game: str


class Result(TypedDict):
    moves: int
    elapsed: int
    helped: bool


class Shared(TypedDict):
    links: Links
    win: Result | None


class Surveys(TypedDict):
    catalogue: dict[str, Summary]


JOBS = {"import": (Importing, Imported)}
