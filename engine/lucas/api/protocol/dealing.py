"""Putting a game on the table."""

from typing import NotRequired, TypedDict

from lucas.api.protocol.envelope import Refusal
from lucas.api.protocol.storage import TableCopy
from lucas.api.protocol.table import Origin
from lucas.catalogue import Grade


class DealRequest(TypedDict, total=False):
    """A deal by its `number` as typed, or else at random."""

    variant: str
    number: str
    winnable: bool
    grade: Grade | None


class DailyRequest(TypedDict):
    """An unfinished try at the date is taken up where it was left."""

    date: str
    variant: str


class LinkRequest(TypedDict):
    """With `sure`, the player has agreed to leave the game in progress."""

    link: str
    sure: NotRequired[bool]


class GameRequest(TypedDict):
    """A game by its id."""

    game: str


class OpenRequest(DealRequest, total=False):
    """The deal is for when there is no save, or it cannot be read.

    `copies` are other saves of the same game, and `back` is as the last reply gave it.
    """

    save: str
    ticks: int
    back: str | None
    copies: list[TableCopy]
    link: str


class Dealt(TypedDict, total=False):
    """`ask`: the link would replace a game in progress. `unreadable`: why the save did not open.

    `early` is a link's date, if that is still to come. `challenged`: it had a result to beat.
    """

    dealt: bool
    alreadyOpen: bool
    replay: bool
    early: str
    challenged: bool
    ask: Origin
    unreadable: Refusal
    error: Refusal
