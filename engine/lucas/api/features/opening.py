"""The first request of a page, which puts a game on the table."""

from contextlib import suppress

from lucas.api.commands import command
from lucas.api.features.deals import DealRequest, deal
from lucas.api.features.links import Followed, follow_link
from lucas.api.features.storage import Storage, read_table
from lucas.api.features.switching import Switches
from lucas.api.protocol import Refusal, TableCopy, refusal
from lucas.api.session import Session
from lucas.errors import FormatError, LucasError


class OpenRequest(DealRequest, total=False):
    """The deal is for when there is no save, or it cannot be read.

    `copies` are other saves of the same game, and `back` is as the last reply gave it.
    """

    save: str
    ticks: int
    back: str | None
    copies: list[TableCopy]
    link: str


class Opened(Followed, total=False):
    """`unreadable` says why the save did not open, and `error` why the link did not."""

    unreadable: Refusal
    error: Refusal


@command("open")
def open_table(session: Session, request: OpenRequest) -> Opened:
    """Whatever is wrong with the save or the link, a game is on the table afterwards."""
    answer: Opened = {}
    if "save" in request:
        try:
            _reopen(session, request)
        except LucasError as error:
            answer["unreadable"] = refusal(error)
    # Not read from the session, since a link may need storage and bring this request again.
    is_first = "save" not in request or "unreadable" in answer
    if is_first:
        # With nothing stored, this is a new player.
        request.setdefault("grade", None if "save" in request else "easy")
        deal(session, request)
    if "link" in request:
        try:
            answer = {**answer, **follow_link(session, {"link": request["link"]})}
        except LucasError as error:
            answer["error"] = refusal(error)
    if is_first:
        Switches.of(session).history.clear()
    return answer


def _reopen(session: Session, request: OpenRequest) -> None:
    switches, storage = Switches.of(session), Storage.of(session)
    switches.reopen(read_table({"save": request["save"], "ticks": request.get("ticks", 0)}))
    switches.history.decode(request.get("back") or "")
    for table in request.get("copies", ()):
        with suppress(FormatError):
            storage.library.hold(read_table(table), is_sound=False)
    storage.catch_up()
