"""The engine's interface to the page: JSON requests in, JSON replies and events out.

docs/architecture.md describes the protocol. The commands are in `features/`.
"""

import json
from collections.abc import Mapping

from lucas.api.collector import defer_full_collections
from lucas.api.commands import find_command
from lucas.api.features.auto_moves import FinishDetector
from lucas.api.features.coach.live_verdict import LiveVerdict
from lucas.api.features.coach.solver_memory import SolverMemory
from lucas.api.features.deals import opening_views
from lucas.api.features.storage import Storage
from lucas.api.features.switching import Switches
from lucas.api.protocol import Envelope, refusal
from lucas.api.session import Session
from lucas.api.view import view_of
from lucas.errors import LucasError

# The features that have a part in every reply. The others are imported with their first command.
_ALWAYS_ON = (SolverMemory, FinishDetector, LiveVerdict, Switches, Storage)


class Api:
    """Serves one page. The worker calls the module's functions, which use a single instance."""

    def __init__(self) -> None:
        self.session = Session()
        self._features = [feature.of(self.session) for feature in _ALWAYS_ON]

    def handle(self, text: str) -> str:
        """Carries out a request. A refused one gets a reply with `error`, and changes nothing."""
        try:
            answer = self._answer(json.loads(text))
        except LucasError as error:
            answer = {"error": refusal(error)}
        return self._with_update(answer)

    def busy(self) -> bool:
        """Whether there is background work for `run_slice` to do."""
        return bool(self.session.scheduler.running)

    def run_slice(self, seconds: float) -> str:
        """Runs background work for about this long. Returns an event, or "" if there is none."""
        if event := self.session.scheduler.run(seconds):
            return self._with_update(event)
        self._refresh()
        return ""

    def _answer(self, request: Envelope) -> Mapping[str, object]:
        session = self.session
        session.begin_request(request)
        Storage.of(session).apply(request.get("stored"))
        if request["do"] not in session.mode.commands:
            raise LucasError("wrong_mode", mode=session.mode.name)
        command = find_command(request["do"])
        answer = command.handler(session, request)
        if command.job and session.scheduler.is_running(command.job):
            return {**answer, "started": command.job.name}
        return answer

    def _refresh(self) -> None:
        for feature in self._features:
            feature.refresh()

    def _with_update(self, message: Mapping[str, object]) -> str:
        """Adds what every reply and every event carries."""
        self._refresh()
        session = self.session
        update: dict[str, object] = {"jobs": session.scheduler.running}
        for part in (*self._features, session.mode):
            update |= part.update_fields()
        update["view"] = view = {**view_of(session.shown, session.mode, session.moves_runs)}
        for part in (*self._features, session.mode):
            view |= part.view_fields()
        return json.dumps({**message, **update}, separators=(",", ":"))


def openings() -> str:
    """Views of proved deals, which a first visit shows before Python is up."""
    return json.dumps(opening_views(), separators=(",", ":"))


_api = Api()
handle, busy = _api.handle, _api.busy


def handle_as_bytes(request: memoryview) -> bytes:
    """Pyodide copies bytes whole, but converts a string at about 20 bytes a character."""
    return _api.handle(str(request, "utf-8")).encode()


def run_slice(seconds: float) -> str:
    """Also tunes the garbage collector, which is safe as the worker has its own interpreter."""
    event = _api.run_slice(seconds)
    defer_full_collections(_api.busy())
    return event
