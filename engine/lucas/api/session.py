"""What the engine holds between requests."""

from collections.abc import Callable
from typing import Any

from lucas.api.thinker import Thinker
from lucas.api.view import view_of
from lucas.coach.hints import Coach
from lucas.playing.attempt import Attempt
from lucas.solver import Verdict
from lucas.stored.fields import Json
from lucas.stored.saves import encode_save, record_of

# Requests are written by our own page. The text that they carry is checked where it is read.
Request = dict[str, Any]


class Session:
    attempt: Attempt

    def __init__(self) -> None:
        self.coach = Coach()
        self.thinker = Thinker(self.coach.verdicts)
        # The game on show in a review: a copy, so that stepping through it changes nothing.
        self.reviewed: Attempt | None = None
        self.options: Request = {}
        self.now = 0
        self.dealt: list[str] = []
        self._records: list[Json] = []

    def begin(self, request: Request) -> None:
        self.options = request.get("options", self.options)
        self.now = request.get("now", self.now)
        if self.is_open:
            self.attempt.elapsed += request.get("ticks", 0)

    @property
    def is_open(self) -> bool:
        return hasattr(self, "attempt")

    def switch_to(self, attempt: Attempt) -> None:
        """Puts another game on the table. One left unfinished is given up, and stays on record."""
        if self.is_open and self.attempt.id != attempt.id and self.attempt.turns > 0:
            self.attempt.given_up = self.attempt.win is None
            self.attempt.touch(self.now)
            self.record(self.attempt)
        if self.is_open and self.attempt.origin != attempt.origin:
            self.coach.forget()
        self.thinker.cancel()
        self.attempt, self.reviewed = attempt, None
        self.dealt.append(attempt.id)

    def moved(self) -> None:
        """The position has changed, so any thinking about the old one is of no use."""
        if self.thinker.job_name != "import":
            self.thinker.cancel()
        self.reviewed = None
        self.attempt.touch(self.now)

    def record(self, attempt: Attempt) -> None:
        """Hands the attempt to the page with the next reply, to be kept in the records."""
        if attempt.turns > 0:
            self._records.append(record_of(attempt))

    def note_help(self, attempt: Attempt) -> None:
        if not attempt.helped and not attempt.game.won:
            attempt.helped = True
            attempt.touch(self.now)

    def verdict(self) -> Verdict | None:
        return self.coach.verdicts.of(self.attempt.game.position)

    @property
    def shows_verdict(self) -> bool:
        return bool(self.options.get("verdict")) and self.reviewed is None

    def live_verdict(self) -> Json:
        """The field that views and events carry while the player wants it."""
        return {"verdict": self.verdict() or "thinking"} if self.shows_verdict else {}

    def snapshot(self) -> Json:
        """What every reply carries."""
        view = view_of(self.reviewed or self.attempt, runs=self.options.get("runs", False))
        if self.reviewed:
            view |= {"reviewing": True, "plays": {}}
        view |= self.live_verdict()
        records, self._records = self._records, []
        save = encode_save(self.attempt)
        return {"view": view, "save": save, "records": records, "job": self.thinker.job_name}


Command = Callable[[Session, Request], Json]
