"""What the engine holds between requests."""

from datetime import date
from typing import TYPE_CHECKING

from lucas.api.lookout import Lookout
from lucas.api.modes import Mode, Playing
from lucas.api.protocol.envelope import Envelope, Options, Reply
from lucas.api.protocol.storage import Stored
from lucas.api.protocol.table import LiveVerdict
from lucas.api.thinker import Thinker
from lucas.api.view import view_of
from lucas.api.way_back import Change, WayBack
from lucas.catalogue import verdict_of
from lucas.coach.hints import Coach
from lucas.errors import LucasError
from lucas.playing.attempt import Attempt, open_attempt
from lucas.playing.facts import Facts, Run
from lucas.playing.gestures import Carry
from lucas.rules.notation import parse_date
from lucas.stored.library import Library
from lucas.stored.saves import check_moves, encode_save

if TYPE_CHECKING:
    from lucas.puzzles.progress import Progress
    from lucas.stored.exports import Export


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
        self.library = Library()
        self.way_back = WayBack()
        # What the page has sent of its storage with this request, and the games in other tabs.
        self.stored: Stored | None = None
        self.on_other_tables: set[str] = set()
        self.checked_file: Export | None = None
        # The id of a shared game, and the link by which a reload finds it again.
        self.replay = "", ""
        # The game that has followed another table, until the player has it on show and is told.
        self._caught_up = ""
        # The game on the table and when it was last played, as far as the page has been told.
        self._told = "", 0

    def begin(self, request: Envelope) -> None:
        """Takes in what every request carries, and refuses what the mode does not take."""
        self.options = request.get("options", self.options)
        self.now = request.get("now", self.now)
        self.today = parse_date(request["today"]) if "today" in request else self.today
        self.seed = request.get("seed", 0)
        self.stored = request.get("stored")
        if self.is_open and self.attempt.is_timed:
            self.attempt.elapsed += request.get("ticks", 0)
        if request["do"] not in self.mode.commands:
            raise LucasError("wrong_mode", mode=self.mode.name)
        if request["do"] in self.mode.ended_by:
            self.enter(Playing())

    def enter(self, mode: Mode) -> None:
        self.mode, self.pointed = mode, None
        self.stop_thinking()

    def return_to_play(self) -> None:
        self.enter(Playing())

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

    def reopen(self, facts: Facts) -> None:
        """Lays out the game that was on the table before a reload, which is not play."""
        attempt = open_attempt(facts)
        check_moves(facts, sound=[facts.latest.history])
        self._seat(attempt)
        self.library.hold(facts)
        self._told = self._mark

    def switch_to(self, attempt: Attempt, run: Run | None = None, *, can_undo: bool = True) -> None:
        """Puts a game on the table, at `run` if given. One left unfinished is given up."""
        table, came = self.attempt if self.is_open else None, attempt.facts
        self._seat(attempt)
        attempt.adopt(came.resumed(self.now))
        if run:
            attempt.play_on(run, self.now)
            self._caught_up = ""
        self.record(attempt)
        if table and table.id != attempt.id:
            left = self.keep(table.facts.left(self.now))
            if can_undo:
                self.way_back.note(table, left, came, attempt.facts, self.now)

    def take_back(self, change: Change) -> None:
        """Undoes a change of game. It gives nothing up that was not given up before."""
        table, facts = self.attempt, self.library.hold(change.left, is_sound=False)
        self._seat(open_attempt(facts.resumed(self.now) if change.gave_up else facts))
        self.record(self.attempt)
        self.keep(table.facts.left(self.now) if change.was_given_up else table.facts)
        self.way_back.drop_last()

    def catch_up(self) -> None:
        """Brings the table up to date with whatever has been merged into its game."""
        attempt = self.attempt
        facts, own = self.library.hold(attempt.facts), attempt.facts
        if facts == own:
            return
        attempt.adopt(facts)
        if facts.latest.played != own.latest.played:
            self._told = self._mark
        if (facts.latest.history, facts.latest.cursor) != (own.latest.history, own.latest.cursor):
            self._caught_up = attempt.id
            if self.shown is attempt:
                self.return_to_play()

    def moved(self) -> None:
        self.pointed = None
        self.stop_thinking()
        self.shown.touch(self.now)
        self.mode.moved()

    def record(self, attempt: Attempt) -> None:
        self.keep(attempt.facts)

    def keep(self, facts: Facts) -> Facts:
        """Merges news of a game, and has the page store it with the next reply."""
        is_own = facts.id == self.attempt.id
        if is_own:
            self.library.hold(self.attempt.facts)
        facts = self.library.hold(facts)
        if facts.is_played or facts.helped is not None:
            self.library.file(facts.id)
        if is_own:
            self.catch_up()
        return facts

    def note_help(self, attempt: Attempt) -> None:
        if not attempt.helped and not attempt.game.won:
            attempt.note_help(self.now)
            if attempt is self.attempt:
                self.record(attempt)

    def note_themes(self, name: str, themes: list[str]) -> None:
        """Keeps the kinds of mistake that the coach found in a game. That is not play."""
        facts = self.attempt.facts if name == self.attempt.id else self.library.held.get(name)
        if facts:
            self.keep(facts._replace(report=(facts.moment(self.now), tuple(themes))))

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
        if self.shown is self.attempt and self.way_back.is_next(self.attempt):
            view["undo"] = "game"
        change = self.way_back.last(self.attempt)
        reply: Reply = {
            "view": view,
            "save": encode_save(self.attempt.facts),
            "back": self.way_back.encode() if change else None,
            "records": self.library.take_filings(),
            "job": self.thinker.job_name,
        }
        if self.mode.shown and self.mode.shown.id == self.replay[0]:
            reply["replayLink"] = self.replay[1]
        if change and change.gave_up:
            reply["gaveUp"] = True
        if self._told != self._mark:
            reply["isLatest"] = True
        if self.shown is self.attempt:
            if self._caught_up == self.attempt.id:
                reply["caughtUp"] = True
            self._caught_up = ""
        self._told = self._mark
        return reply

    @property
    def _mark(self) -> tuple[str, int]:
        return self.attempt.id, self.attempt.facts.latest.played

    def _seat(self, attempt: Attempt) -> None:
        if self.is_open and attempt.origin not in (self.attempt.origin, self.shown.origin):
            self.coach.forget()
        self.return_to_play()
        attempt.writer = f"{self.seed:x}"
        self.attempt = attempt
