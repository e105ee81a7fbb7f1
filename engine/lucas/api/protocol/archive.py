"""Links, and the catalogue."""

from typing import TypedDict

from lucas.api.protocol.table import Result
from lucas.catalogue import Summary


class Links(TypedDict):
    deal: str
    position: str
    game: str


class Shared(TypedDict):
    links: Links
    win: Result | None


class Surveys(TypedDict):
    catalogue: dict[str, Summary]
