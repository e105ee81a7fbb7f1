"""What every request, reply and event carries, whatever its command."""

from typing import NotRequired, TypedDict

from lucas.api.protocol.storage import Stored
from lucas.api.protocol.table import LiveVerdict, View
from lucas.stored.library import Filing


class Nothing(TypedDict):
    """A request or an answer with no fields of its own."""


class Options(TypedDict, total=False):
    """The settings that bear on the engine, and whether the page is off screen."""

    autoComplete: bool
    safeHome: bool
    runs: bool
    offerFinish: bool
    verdict: bool
    hidden: bool


class Envelope(TypedDict):
    """The command, and what the engine cannot know without I/O.

    `now` is in milliseconds from 1970, and `ticks` are those played since the last request.
    `today` is the date where the player is.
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


class Reply(TypedDict):
    """`records` are to be stored. `job` names the work going on in the background.

    `save`, `back` and `replayLink` are what a reload needs. `isLatest`: the player has just played
    this game or chosen it. `caughtUp`: it has been played elsewhere, and the table has followed.
    `gaveUp`: another game was given up for this one, and `takeBack` would return to it.
    """

    view: View
    save: str
    back: str | None
    replayLink: NotRequired[str]
    gaveUp: NotRequired[bool]
    isLatest: NotRequired[bool]
    caughtUp: NotRequired[bool]
    records: list[Filing]
    job: str | None
    error: NotRequired[Refusal]


class JobEvent(TypedDict):
    """It comes with the job's progress or, once `done`, with its result."""

    job: str
    done: bool
    verdict: NotRequired[LiveVerdict]
