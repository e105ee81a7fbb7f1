"""What the page keeps for the engine, and hands back when it is asked."""

from typing import NotRequired, TypedDict

from lucas.stored.library import Filing


class TableCopy(TypedDict):
    """The game on another tab's table, and the time played since it was saved."""

    save: str
    ticks: int


class Stored(TypedDict):
    """`added` and `removed` are keys, since the engine was last told. With `more`, others follow.

    `saves` are those asked for, null if gone. `failed`: the database could not be read.
    """

    added: list[str]
    removed: list[str]
    saves: dict[str, str | None]
    tables: list[TableCopy]
    more: NotRequired[bool]
    failed: NotRequired[bool]


class Needs(TypedDict):
    """In place of a reply: store `records`, and ask again with the saves under these keys."""

    needs: list[str]
    records: list[Filing]


class CatchingUp(TypedDict):
    """`more`: ask again, once anything urgent has been done."""

    more: bool


class TablesRequest(TypedDict):
    tables: list[TableCopy]


class Gathered(TypedDict):
    readable: list[bool]
