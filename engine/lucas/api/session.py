"""What the engine holds between requests."""

from datetime import date
from typing import TYPE_CHECKING

from lucas.api.lookout import Lookout
from lucas.api.modes import Mode, Playing
from lucas.api.protocol.envelope import Envelope, Options, Reply
from lucas.api.protocol.table import LiveVerdict
from lucas.api.thinker import Thinker
from lucas.api.view import view_of
from lucas.catalogue import verdict_of
from lucas.coach.hints import Coach
from lucas.errors import LucasError
from lucas.playing.attempt import Attempt
from lucas.playing.gestures import Carry
from lucas.rules.notation import parse_date
from lucas.stored.saves import GameRecord, encode_save, record_of

if TYPE_CHECKING:
    from lucas.puzzles.progress import Progress


class Session:
    attempt: Attempt

    def __init__(self) -> None:
        self.coach = Coach()
        self.thinker = Thinker(self.coach.verdicts)
        self.lookout = Lookout()
        self.mode: Mode = Playing()
        # What the coach points at on the table as it is now. A tap on that card follows it.
        self.pointed: Carry | None = None
        self.options: Options = {}
        self.now = 0
        self.today: date | None = None
        self.seed = 0
        self.progress: Progress | None = None
        self.dealt: list[str] = []
        self._records: list[GameRecord] = []

    def begin(self, request: Envelope) -> None:
        """Takes in what every request carries, and refuses what the mode does not take."""
        self.options = request.get("options", self.options)
        self.now = request.get("now", self.now)
        self.today = parse_date(request["today"]) if "today" in request else self.today
        self.seed = request.get("seed", 0)
        if self.is_open:
            self.attempt.elapsed += request.get("ticks", 0)
        if request["do"] not in self.mode.commands:
            raise LucasError("wrong_mode", mode=self.mode.name)
        if request["do"] in self.mode.ended_by:
            self.enter(Playing())

    def enter(self, mode: Mode) -> None:
        self.mode, self.pointed = mode, None
        self.stop_thinking()

    def stop_thinking(self) -> None:
        """Drops any work on what was on the table. An import is about something else."""
        if self.thinker.job_name != "import":
            self.thinker.cancel()

    @property
    def shown(self) -> Attempt:
        return self.mode.shown or self.attempt

    @property
    def is_open(self) -> bool:
        return hasattr(self, "attempt")

    def switch_to(self, attempt: Attempt) -> None:
        """Puts another game on the table. One left unfinished is given up, and stays on record."""
        if self.is_open and self.attempt.id != attempt.id and self.attempt.turns > 0:
            self.attempt.given_up = self.attempt.win is None
            self.attempt.touch(self.now)
            self.record(self.attempt)
        if self.is_open and attempt.origin not in (self.attempt.origin, self.shown.origin):
            self.coach.forget()
        self.enter(Playing())
        self.attempt = attempt
        self.dealt.append(attempt.id)

    def moved(self) -> None:
        self.pointed = None
        self.stop_thinking()
        self.shown.touch(self.now)
        self.mode.moved()

    def record(self, attempt: Attempt) -> None:
        """Hands the attempt to the page with the next reply, to be kept in the records."""
        if attempt.turns > 0:
            self._records.append(record_of(attempt))

    def note_help(self, attempt: Attempt) -> None:
        if not attempt.helped and not attempt.game.won:
            attempt.helped = True
            attempt.touch(self.now)

    def live_verdict(self) -> LiveVerdict | None:
        """None unless the player wants it, and is looking at their own game, not yet won."""
        if self.mode.shown or not self.options.get("verdict") or self.attempt.game.won:
            return None
        return self.coach.verdicts.of(self.attempt.game.position) or "thinking"

    def look_out(self) -> None:
        """Turns the search for a Finish to the table as it is now."""
        is_wanted = self.options.get("offerFinish") and "finish" in self.mode.takes
        game = self.shown.game
        self.lookout.watch(self.shown.id, game.position if is_wanted and not game.won else None)

    def _was_lost_from_the_start(self) -> bool:
        start, number, _ = self.attempt.origin
        listed = verdict_of(number, start.variant.name) if number else None
        return "lost" in (listed, self.coach.verdicts.of(start))

    def reply(self) -> Reply:
        view = view_of(self.shown, self.mode, self.options.get("runs", False), self.pointed)
        self.mode.describe(view)
        if verdict := self.live_verdict():
            view["verdict"] = verdict
        self.look_out()
        if self.lookout.is_offered:
            view["finish"] = True
        if self.mode.shown is None and self.attempt.game.cursor > 0:
            view["wayBack"] = not self._was_lost_from_the_start()
        records, self._records = self._records, []
        save = encode_save(self.attempt)
        return {"view": view, "save": save, "records": records, "job": self.thinker.job_name}
