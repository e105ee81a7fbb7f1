"""A game on a table: its cards, and the record about it that each change keeps up to date."""

from itertools import count

from lucas.playing.game import Game
from lucas.playing.game_record import (
    Branch,
    FirstWin,
    GameRecord,
    MoveHistory,
    Source,
    Win,
    untouched,
)
from lucas.playing.move_letters import encode_history, replay_history
from lucas.playing.origin import Origin
from lucas.rules.deals import deal
from lucas.rules.moves import Line
from lucas.rules.position import Position

# The most Restarts, and the most spare lines, that a game remembers.
MOST_PUT_BY = 20


class TrackedCard(str):
    """A card that can be told from its twin, so that the page moves the right one."""

    __slots__ = ("id",)
    id: int


class LiveGame:
    def __init__(self, name: str, origin: Origin, now: int) -> None:
        self.id = name
        self.origin = origin
        self.game = Game(_tracked(origin.start))
        self.elapsed = 0
        # Tells the changes made at this table from those made to other copies of the game.
        self.writer = "table"
        start, number, day = origin
        source = Source(start.variant.name, number, day, None if number else start)
        self._record = untouched(name, source, now)

    @property
    def record(self) -> GameRecord:
        return self._record.with_latest(self._latest)

    @property
    def turns(self) -> int:
        return self._record.latest.turns

    @property
    def win(self) -> Win | None:
        return self._record.win

    @property
    def helped(self) -> bool:
        return self._record.helped is not None

    @property
    def in_progress(self) -> bool:
        return (self.turns > 0 or self.game.cursor > 0) and not self.game.won

    @property
    def is_timed(self) -> bool:
        """The clock waits for the first move, after a Restart too."""
        return (self.game.cursor > 0 or self.elapsed > 0) and not self.game.won

    @property
    def undoes_restart(self) -> bool:
        return self.game.cursor == 0 and bool(self._record.latest.restarts)

    def adopt(self, record: GameRecord) -> None:
        """Takes on a later state of the same game."""
        self.show(record.latest.run)
        self._record = record

    def note_help(self, now: int, *, borrowed: bool = False) -> None:
        """`borrowed`: the solver or somebody's link makes some of the moves."""
        moment = self._record.moment(now)
        if not self.helped:
            self._record = self._record._replace(helped=moment)
        if borrowed and self._record.borrowed is None:
            self._record = self._record._replace(borrowed=moment)

    def take_turn(self, line: Line, now: int) -> None:
        self.game.play(*line)
        self._advance(self._latest._replace(turns=self.turns + 1, ended=None), now)

    def restart(self, now: int) -> None:
        latest = self._latest
        if latest.cursor or latest.elapsed:
            self.game.restart()
            self.elapsed = 0
            restarts = (*latest.restarts, latest.run)[-MOST_PUT_BY:]
            self._advance(latest._replace(restarts=restarts), now)

    def undo(self, now: int) -> None:
        """Takes back a turn or, at the opening position, a Restart."""
        if self.undoes_restart:
            *restarts, run = self._latest.restarts
            self._change_line(self._latest._replace(restarts=tuple(restarts)), run, now)
        else:
            self.game.undo()
            self.touch(now)

    def play_on(self, run: MoveHistory, now: int) -> None:
        """Goes to a point on any of the game's lines."""
        latest = self._latest
        # Another table may have gone further along this line since it was put on show.
        if not latest.history.startswith(run.history):
            self._change_line(latest, run, now)
        elif run.cursor != latest.cursor:
            # The next move may leave this line, and Redo will then no longer have it.
            self._record = self._record.with_latest(_with_spare(latest, latest.run))
            self.game.seek(run.cursor)
            self.touch(now)

    def touch(self, now: int) -> None:
        """Brings the record up to date after the game's cursor may have moved."""
        latest, history = self._latest, encode_history(self.game.steps)
        if (history, self.game.cursor) == (latest.history, latest.cursor):
            return
        if latest.cursor == 0 and latest.restarts and latest.restarts[-1].history == history:
            # Redo is bringing back the moves from before a Restart, so their time comes too.
            *restarts, run = latest.restarts
            self.elapsed += run.elapsed
            latest = _with_spare(latest._replace(restarts=tuple(restarts)), run)
        self._advance(latest, now)

    @property
    def _latest(self) -> Branch:
        return self._record.latest._replace(elapsed=self.elapsed)

    def show(self, run: MoveHistory) -> None:
        """Lays out any line, and changes no fact."""
        if run.history != encode_history(self.game.steps):
            game = Game(self.game.positions[0])
            replay_history(game, run.history)
            self.game = game
        self.game.seek(run.cursor)
        self.elapsed = run.elapsed

    def _change_line(self, latest: Branch, run: MoveHistory, now: int) -> None:
        self.show(run)
        is_held = run.history.startswith(latest.history)
        self._advance(latest if is_held else _with_spare(latest, latest.run), now)

    def _advance(self, before: Branch, now: int) -> None:
        """Writes the table as it now stands over the branch that it came from."""
        record, game, moment = self._record, self.game, self._record.moment(now)
        branch = before._replace(
            writer=self.writer,
            serial=record.seen.get(self.writer, 0) + 1,
            played=moment,
            history=encode_history(game.steps),
            cursor=game.cursor,
            finished=game.won,
            switched=0,
            given_up=False,
        )
        record = record.with_latest(branch)._replace(
            seen=record.seen | {self.writer: branch.serial}
        )
        if record.undone is None and game.cursor < before.cursor:
            record = record._replace(undone=moment)
        if record.first_win is None and branch.turns > 0 and game.won:
            win = FirstWin(moment, game.cursor, self.elapsed, branch.history)
            record = record._replace(first_win=win)
        self._record = record


def new_live_game(origin: Origin, token: str, now: int) -> LiveGame:
    return LiveGame(f"{origin.start.variant.name}/{origin.number or 0}/{token}", origin, now)


def open_record(record: GameRecord) -> LiveGame:
    """Replays the latest line. Raises FormatError if a move in it is not legal."""
    live = LiveGame(record.id, origin_of(record.source), 0)
    live.adopt(record)
    return live


def origin_of(source: Source) -> Origin:
    start = source.position or deal(source.number or 0, source.variant)
    return Origin(start, source.number, source.day)


def _with_spare(branch: Branch, run: MoveHistory) -> Branch:
    """Keeps a line within reach of Review, in place of any that are just its start."""
    others = (spare for spare in branch.spares if not run.history.startswith(spare.history))
    return branch._replace(spares=(*others, run)[-MOST_PUT_BY:])


def _tracked(start: Position) -> Position:
    """Ids follow the order of the opening layout, so they give away nothing about the stock."""
    ids = count()

    def track(pile: tuple[str, ...]) -> tuple[str, ...]:
        cards = tuple(map(TrackedCard, pile))
        for card in cards:
            card.id = next(ids)
        return cards

    return Position(
        tuple(map(track, start.tableau)),
        track(start.waste),
        track(start.stock),
        tuple(map(track, start.foundations)),
        variant=start.variant,
    )
