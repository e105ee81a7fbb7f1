"""The page's one door into the engine: JSON requests in, JSON replies and events out.

docs/architecture.md describes the protocol.
"""

import json

from lucas.api.collector import put_off_full_collections
from lucas.api.commands import handler_of
from lucas.api.dealing import opening_views
from lucas.api.live_verdict import keep_verdict_fresh
from lucas.api.protocol.storage import Needs
from lucas.api.session import Session
from lucas.api.storage import NeedsStorageError, hear
from lucas.api.view import refusal
from lucas.errors import LucasError


class Api:
    """Holds one player's session. The module's own functions serve the worker's single one."""

    def __init__(self) -> None:
        self.session = Session()

    def handle(self, text: str) -> str:
        """Carries out a request. A refusal is a reply with `error`, and changes nothing."""
        request, session = json.loads(text), self.session
        try:
            session.begin(request)
            if session.stored and session.is_open:
                hear(session, session.stored)
            answer = handler_of(request["do"])(session, request)
        except NeedsStorageError as need:
            return json.dumps(Needs(needs=need.keys, records=session.library.take_filings()))
        except LucasError as error:
            answer = {"error": refusal(error)}
        keep_verdict_fresh(session)
        return json.dumps({**answer, **session.reply()}, separators=(",", ":"))

    def busy(self) -> bool:
        return self.session.lookout.busy or self.session.thinker.busy

    def think(self, seconds: float) -> str:
        """Works for about this long. Returns an event, or nothing if there is none to tell."""
        if self.session.lookout.busy:
            offer = self.session.lookout.think(seconds)
            return json.dumps(offer) if offer else ""
        event = self.session.thinker.think(seconds)
        keep_verdict_fresh(self.session)
        # Any job may decide the position, and then no other is started to say so.
        if event and (verdict := self.session.live_verdict()):
            event["verdict"] = verdict
        return json.dumps(event) if event else ""


def openings() -> str:
    """Views of proved deals, which a first visit shows before Python is up."""
    return json.dumps(opening_views(), separators=(",", ":"))


_api = Api()
handle, busy = _api.handle, _api.busy


def think(seconds: float) -> str:
    """The worker has its interpreter to itself, so here the collector can be told to wait."""
    event = _api.think(seconds)
    put_off_full_collections(_api.busy())
    return event
