"""A game being played or looked at: its cards, and its record, which each change updates."""

from itertools import count

from lucas.playing.game import Game
from lucas.playing.game_record import (
    Branch,
    FirstWin,
    GameRecord,
    MoveHistory,
    Source,
    Win,
    unplayed_record,
)
from lucas.playing.move_letters import count_sent_home, encode_history, replay_history
from lucas.playing.origin import Origin
from lucas.rules.deals import deal
from lucas.rules.moves import Line
from lucas.rules.position import Position

# A game remembers this many Restarts, and this many spare lines.
MAX_KEPT_LINES = 20


class TrackedCard(str):
    """A card that can be told from its twin, so that the page moves the right one."""

    __slots__ = ("id",)
    id: int


class LiveGame:
    def __init__(self, game_id: str, origin: Origin, now: int) -> None:
        self.id = game_id
        self.origin = origin
        self.game = Game(_with_tracked_cards(origin.start))
        self.elapsed = 0
        # Tells the changes made through this object from those made to other copies of the game.
        self.writer = "table"
        # It was put on the table by an import, and has not been played here since.
        self.is_imported = False
        start, number, day = origin
        source = Source(start.variant.name, number, day, None if number else start)
        self._record = unplayed_record(game_id, source, now)

    @property
    def record(self) -> GameRecord:
        return self._record.with_latest(self._latest)

    @property
    def variant(self) -> str:
        return self._record.source.variant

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
        """Whether the clock runs. It waits for the first move, after a Restart too."""
        return (self.game.cursor > 0 or self.elapsed > 0) and not self.game.won

    @property
    def undoes_restart(self) -> bool:
        return self.game.cursor == 0 and bool(self._record.latest.restarts)

    def adopt(self, record: GameRecord) -> None:
        """Takes on a later state of the same game."""
        self.show(record.latest.line)
        self._record = record

    def show(self, line: MoveHistory) -> None:
        """Lays out any line, without recording a change."""
        if line.history != encode_history(self.game.steps):
            game = Game(self.game.positions[0])
            replay_history(game, line.history)
            self.game = game
        self.game.seek(line.cursor)
        self.elapsed = line.elapsed

    def note_help(self, now: int, *, borrowed: bool = False) -> None:
        if not self.game.won:
            self._record = self._record.with_help(now, borrowed=borrowed)

    def take_turn(self, line: Line, now: int) -> None:
        latest, best = self._latest, self._best_line_in_redo()
        self.game.play(*line)
        if best and not encode_history(self.game.steps).startswith(best.history):
            latest = _with_spare(latest, best)
        self._record_change(latest._replace(turns=self.turns + 1, ended=None), now)

    def restart(self, now: int) -> None:
        latest = self._latest
        if latest.cursor or latest.elapsed:
            self.game.restart()
            self.elapsed = 0
            restarts = (*latest.restarts, latest.line)[-MAX_KEPT_LINES:]
            self._record_change(latest._replace(restarts=restarts), now)

    def undo(self, now: int) -> None:
        """Takes back a turn or, at the opening position, a Restart."""
        if self.undoes_restart:
            *restarts, line = self._latest.restarts
            self._change_line(self._latest._replace(restarts=tuple(restarts)), line, now)
        else:
            self.game.undo()
            self.record_cursor(now)

    def play_on(self, line: MoveHistory, now: int) -> None:
        """Goes to a point on any of the game's lines."""
        latest = self._latest
        # Another tab may have gone further along this line since it was put on show.
        if not latest.history.startswith(line.history):
            self._change_line(latest, line, now)
        elif line.cursor != latest.cursor:
            # The next move may leave this line, and Redo will then no longer have it.
            self._record = self._record.with_latest(_with_spare(latest, latest.line))
            self.game.seek(line.cursor)
            self.record_cursor(now)

    def mark_as_played(self, now: int) -> None:
        """Makes this the game that was played last, without a move."""
        self._record_change(self._latest, now)

    def record_cursor(self, now: int) -> None:
        """Brings the record up to date after the game's cursor may have moved."""
        latest, history = self._latest, encode_history(self.game.steps)
        if (history, self.game.cursor) == (latest.history, latest.cursor):
            return
        if latest.cursor == 0 and latest.restarts and latest.restarts[-1].history == history:
            # Redo is bringing back the moves from before a Restart, so their time comes too.
            *restarts, line = latest.restarts
            self.elapsed += line.elapsed
            latest = _with_spare(latest._replace(restarts=tuple(restarts)), line)
        self._record_change(latest, now)

    @property
    def _latest(self) -> Branch:
        return self._record.latest._replace(elapsed=self.elapsed)

    def _best_line_in_redo(self) -> MoveHistory | None:
        """The latest line, if Redo leads to more cards home than the game has had anywhere else.

        One turn that has been undone is a slip, and does not count.
        """
        game = self.game
        if sum(not is_joined for _, is_joined in game.steps[game.cursor :]) < 2:
            return None
        history, *others = (line.history for _, line in self._record.lines())
        rival = max([count_sent_home(history, game.cursor), *map(count_sent_home, others)])
        is_best = count_sent_home(history) > rival
        return MoveHistory(history, len(game.steps), self.elapsed) if is_best else None

    def _change_line(self, latest: Branch, line: MoveHistory, now: int) -> None:
        self.show(line)
        is_contained = line.history.startswith(latest.history)
        self._record_change(latest if is_contained else _with_spare(latest, latest.line), now)

    def _record_change(self, before: Branch, now: int) -> None:
        """Replaces the latest branch by `before`, brought up to the cards as they now lie."""
        record, game = self._record.dated_before(now), self.game
        # A deletion empties the version vector, so the serials start again under another name.
        writer = f"{self.writer}.{record.deletions}" if record.deletions else self.writer
        branch = before._replace(
            writer=writer,
            serial=record.seen.get(writer, 0) + 1,
            played=now,
            history=encode_history(game.steps),
            cursor=game.cursor,
            finished=game.won,
            switches=0,
        )
        record = record.with_latest(branch)._replace(seen=record.seen | {writer: branch.serial})
        if record.first_win is None:
            if record.undone is None and game.cursor < before.cursor:
                record = record._replace(undone=now)
            if branch.turns > 0 and game.won:
                win = FirstWin(now, game.cursor, self.elapsed, branch.history)
                record = record._replace(first_win=win)
        self._record, self.is_imported = record, False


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


def _with_spare(branch: Branch, line: MoveHistory) -> Branch:
    """Keeps a line for reviews, in place of any that are just its start."""
    others = (spare for spare in branch.spares if not line.history.startswith(spare.history))
    return branch._replace(spares=(*others, line)[-MAX_KEPT_LINES:])


def _with_tracked_cards(start: Position) -> Position:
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
