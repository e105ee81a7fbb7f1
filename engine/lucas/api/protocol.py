"""The fields that every request, reply and event carries, whatever its command."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from lucas.errors import LucasError


class Nothing(TypedDict):
    """A request, an answer or a result with no fields of its own."""


class Options(TypedDict, total=False):
    """The settings that the engine acts on, and whether the page is off screen."""

    autoComplete: bool
    safeHome: bool
    runs: bool
    offerFinish: bool
    verdict: bool
    hidden: bool


class TableCopy(TypedDict):
    """The game in another tab, and the time played since it was saved."""

    save: str
    ticks: int


class Stored(TypedDict):
    """The keys `added` and `removed` since the last such message. With `more`, others follow.

    `saves` are those asked for, null if gone. `failed`: the database could not be read.
    """

    added: list[str]
    removed: list[str]
    saves: dict[str, str | None]
    tables: list[TableCopy]
    more: NotRequired[bool]
    failed: NotRequired[bool]


class Envelope(TypedDict):
    """The command's name, and what the engine cannot know without I/O.

    `now` is in milliseconds since 1970, `ticks` are the milliseconds played since the last request,
    and `today` is the date where the player is.
    """

    do: str
    now: NotRequired[int]
    today: NotRequired[str]
    seed: NotRequired[int]
    ticks: NotRequired[int]
    options: NotRequired[Options]
    stored: NotRequired[Stored]


class Refusal(TypedDict):
    """A code from `lucas.errors`, which the page puts into words."""

    code: str
    values: dict[str, str | int]


class Contributor:
    """A mode or a feature, either of which may add fields to what the page is sent.

    The page's `View` and `Update` types are generated from the return annotations of the overrides.
    """

    def view_fields(self) -> Mapping[str, object]:
        """Fields to add to the view."""
        return {}

    def update_fields(self) -> Mapping[str, object]:
        """Fields to add beside the view, in every reply and event."""
        return {}


def refusal(error: LucasError) -> Refusal:
    return {"code": error.code, "values": error.values}
