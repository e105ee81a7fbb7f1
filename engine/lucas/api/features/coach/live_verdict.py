"""The live verdict: whether the player's own game can still be won, kept up to date."""

from typing import Literal, TypedDict

from lucas.api.features.coach.solver_memory import coach_of
from lucas.api.protocol import Nothing
from lucas.api.scheduler import BACKGROUND, TABLE_CHANGES, Job, JobKind, without_progress
from lucas.api.session import Feature

VERDICT_SEARCH = JobKind("verdict", BACKGROUND, TABLE_CHANGES, uses_solver=True)


class VerdictFields(TypedDict, total=False):
    verdict: Literal["winnable", "lost", "unknown", "thinking"]


class LiveVerdict(Feature):
    def refresh(self) -> None:
        session = self.session
        # Another tab may turn the setting on and off again, and a hidden tab has shown nothing.
        verdict = None if session.options.get("hidden") else self.view_fields().get("verdict")
        if verdict in ("winnable", "lost"):
            session.own.note_help(session.now)
        if not verdict:
            session.scheduler.stop(VERDICT_SEARCH)
        elif verdict == "thinking" and not session.scheduler.is_running(VERDICT_SEARCH):
            session.scheduler.start(VERDICT_SEARCH, self._search())

    def view_fields(self) -> VerdictFields:
        """Empty unless the setting is on, and the player's own unwon game is on show."""
        session, game = self.session, self.session.own.game
        if session.mode.shown or not session.options.get("verdict") or game.won:
            return {}
        return {"verdict": coach_of(session).verdicts.of(game.position) or "thinking"}

    def _search(self) -> Job[Nothing, Nothing]:
        position = self.session.own.game.position
        yield from without_progress(coach_of(self.session).verdicts.decide(position))
        return {}
