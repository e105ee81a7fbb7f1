"""Putting a game on the table."""

from typing import NotRequired, TypedDict

from lucas.api.protocol.envelope import Refusal
from lucas.api.protocol.table import Origin
from lucas.catalogue import Grade


class DealRequest(TypedDict, total=False):
    """A deal by its `number` as typed, or else at random. `had` lists the ids of past games."""

    variant: str
    number: str
    winnable: bool
    grade: Grade | None
    had: list[str]


class DailyRequest(TypedDict):
    """`saves` are the past games, among which an unfinished try at the date is looked for."""

    date: str
    variant: str
    saves: list[str]


class LinkRequest(TypedDict):
    """With `sure`, the player has agreed to leave the game in progress."""

    link: str
    sure: NotRequired[bool]


class SaveRequest(TypedDict):
    save: str


class OpenRequest(DealRequest, total=False):
    """The deal is for when there is no save, or it cannot be read."""

    save: str
    ticks: int
    link: str


class Dealt(TypedDict, total=False):
    """`ask`: the link would replace a game in progress. `unreadable`: why the save did not open."""

    dealt: bool
    alreadyOpen: bool
    replay: bool
    ask: Origin
    unreadable: Refusal
    error: Refusal
