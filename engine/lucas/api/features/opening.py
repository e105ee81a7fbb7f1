"""The first request of a page, which puts a game on the table."""

from lucas.api.commands import command
from lucas.api.features.deals import DealRequest, deal, resume_unfinished
from lucas.api.features.links import Followed, follow_link
from lucas.api.features.switching import Switches
from lucas.api.protocol import Refusal, refusal
from lucas.api.session import Session
from lucas.errors import LucasError
from lucas.stored.saves import read_save, with_ticks


class OpenRequest(DealRequest, total=False):
    """The deal is for when there is no game to go on with.

    The fields from `save` to `isImported` are as the last update before the reload gave them.
    """

    save: str
    switches: str
    loaded: list[str]
    isImported: bool  # noqa: N815 - named for the page
    # The time played since that update.
    played: int
    link: str


class Opened(Followed, total=False):
    """`unreadable` says why the save did not open, and `error` why the link did not."""

    unreadable: Refusal
    error: Refusal


@command("open", needs=("named", "open"))
def open_table(session: Session, request: OpenRequest) -> Opened:
    """Whatever is wrong with the save or the link, a game is on the table afterwards."""
    answer: Opened = {}
    switches = Switches.of(session)
    if "save" in request:
        try:
            record = with_ticks(read_save(request["save"]), request.get("played", 0))
            switches.reopen(record, request.get("switches", ""))
            session.own.is_imported = request.get("isImported", False)
        except LucasError as error:
            answer["unreadable"] = refusal(error)
    is_new = not (session.is_open or resume_unfinished(session))
    if is_new:
        # With nothing stored, this is a new player.
        request.setdefault("grade", None if "save" in request else "easy")
        deal(session, request)
    if "link" in request:
        try:
            answer = {**answer, **follow_link(session, {"link": request["link"]})}
        except LucasError as error:
            answer["error"] = refusal(error)
    if is_new:
        switches.history.switches = []
    return answer
