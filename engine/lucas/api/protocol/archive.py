"""Links, and the catalogue."""

from typing import NotRequired, TypedDict

from lucas.api.protocol.table import Result
from lucas.catalogue import Summary


class Links(TypedDict):
    """A `challenge` is the deal's link with the result of the player's own win."""

    challenge: NotRequired[str]
    deal: str
    position: str
    game: str


class Shared(TypedDict):
    links: Links
    win: Result | None


class Surveys(TypedDict):
    catalogue: dict[str, Summary]
