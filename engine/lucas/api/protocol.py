"""The fields that every request, reply and event carries, whatever its command."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from lucas.errors import LucasError
from lucas.stored.library import Row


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


class Stored(TypedDict):
    """What a request carries of the page's storage: see `needs` in `commands.py`."""

    # The rows that are new to the engine, and those whose saves the command needs.
    rows: list[Row]
    # The ids of the rows that have gone.
    removed: list[str]
    # There are more new rows to come.
    more: NotRequired[bool]
    # The database could not be read.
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
