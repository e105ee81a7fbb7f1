"""The page's one door into the engine: JSON requests in, JSON replies and events out.

docs/architecture.md describes the protocol.
"""

import json

from lucas.api import archive, coaching, dealing, moving
from lucas.api.session import Command, Session
from lucas.api.view import refusal
from lucas.errors import LucasError

COMMANDS: dict[str, Command] = {
    **dealing.COMMANDS,
    **moving.COMMANDS,
    **coaching.COMMANDS,
    **archive.COMMANDS,
}


class Api:
    """Holds one player's session. The module's own functions serve the worker's single one."""

    def __init__(self) -> None:
        self.session = Session()

    def handle(self, text: str) -> str:
        """Carries out a request. A refusal is a reply with `error`, and changes nothing."""
        request, session = json.loads(text), self.session
        session.begin(request)
        try:
            reply = COMMANDS[request["do"]](session, request)
        except LucasError as error:
            reply = {"error": refusal(error)}
        coaching.keep_verdict_fresh(session)
        return json.dumps(reply | session.snapshot(), separators=(",", ":"))

    def busy(self) -> bool:
        return self.session.thinker.busy

    def think(self, seconds: float) -> str:
        """Works for about this long. Returns an event, or nothing if there is none to tell."""
        event = self.session.thinker.think(seconds)
        coaching.keep_verdict_fresh(self.session)
        # Any job may decide the position, and then no other is started to say so.
        return json.dumps(event | self.session.live_verdict()) if event else ""


def openings() -> str:
    """Views of proved deals, which a first visit shows before Python is up."""
    return json.dumps(dealing.opening_views(), separators=(",", ":"))


_api = Api()
handle, busy, think = _api.handle, _api.busy, _api.think
