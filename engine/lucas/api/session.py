"""What the engine holds between requests: the player's game, the mode, and each feature's state."""

from datetime import date
from typing import Self, cast

from lucas.api.modes import Mode, Playing
from lucas.api.protocol import Contributor, Envelope, Options
from lucas.api.scheduler import Scheduler
from lucas.playing.live_game import LiveGame
from lucas.rules.legality import runs_move_as_one
from lucas.rules.notation import parse_date


class Session:
    # The player's own game. The first request, `open`, sets it.
    own: LiveGame

    def __init__(self) -> None:
        self.mode: Mode = Playing()
        self.scheduler = Scheduler()
        self.features: dict[type[Feature], Feature] = {}
        # From the latest request: see `Envelope`.
        self.options: Options = {}
        self.now = 0
        self.today: date | None = None
        self.seed = 0

    @property
    def is_open(self) -> bool:
        return hasattr(self, "own")

    @property
    def shown(self) -> LiveGame:
        """The game on screen."""
        return self.mode.shown or self.own

    @property
    def moves_runs(self) -> bool:
        """Whether a gesture can move a run: by the rules, or by the Move runs setting."""
        return self.options.get("runs", False) or runs_move_as_one(self.shown.game.position)

    def begin_request(self, request: Envelope) -> None:
        """Takes in what every request carries. Time passes even if the request is refused."""
        self.options = request.get("options", self.options)
        self.now = request.get("now", self.now)
        self.today = parse_date(request["today"]) if "today" in request else self.today
        self.seed = request.get("seed", 0)
        if self.is_open and self.own.is_timed:
            self.own.elapsed += request.get("ticks", 0)

    def enter(self, mode: Mode) -> None:
        self.mode, mode.pointed = mode, None
        self.scheduler.cancel("mode")

    def return_to_play(self) -> None:
        self.enter(Playing())

    def after_move(self) -> None:
        """To be called after any change to the cards on show."""
        self.mode.pointed = None
        self.scheduler.cancel("move")
        self.shown.record_cursor(self.now)
        if (mode := self.mode.after_move()) is not self.mode:
            self.enter(mode)


class Feature(Contributor):
    """The state that one feature keeps between requests. A session has one of each subclass."""

    def __init__(self, session: Session) -> None:
        self.session = session

    @classmethod
    def of(cls, session: Session) -> Self:
        if cls not in session.features:
            session.features[cls] = cls(session)
        return cast(Self, session.features[cls])

    def refresh(self) -> None:
        """Starts or stops background work to suit the session, after each request and slice.

        Only the features in `lucas.api._ALWAYS_ON` are asked.
        """
