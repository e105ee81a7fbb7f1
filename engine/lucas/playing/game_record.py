"""Everything that is known about one game, as plain values. `merging.py` merges copies of it.

Durations are in milliseconds. A timestamp is a reading of the device's clock, which may be wrong.
So timestamps only order changes that were made without knowledge of each other.
"""

from datetime import date
from typing import Literal, NamedTuple

from lucas.rules.position import Position

# The last millisecond of the year 9999, so that any timestamp can be shown as a date.
MAX_TIMESTAMP = 253_402_300_799_999

LineKind = Literal["latest", "won", "restarted", "other"]


class Source(NamedTuple):
    """Where a game starts, without the cost of dealing it. It has a number or a position."""

    variant: str
    number: int | None
    day: date | None
    position: Position | None


class MoveHistory(NamedTuple):
    """Some moves as letters, how many of them have been made, and the time played."""

    history: str
    cursor: int
    elapsed: int


class Branch(NamedTuple):
    """The game as one tab left it.

    `writer` is the id that the tab had for the game, and `serial` counts that writer's changes.
    """

    writer: str
    serial: int
    played: int
    history: str = ""
    cursor: int = 0
    elapsed: int = 0
    # Turns ever taken, undone ones too. A game counts as played from its first.
    turns: int = 0
    # Whether the cursor is at a win.
    finished: bool = False
    # The line played before each Restart, which Undo brings back.
    restarts: tuple[MoveHistory, ...] = ()
    # Lines that were left in other ways. A review can still show them.
    spares: tuple[MoveHistory, ...] = ()
    # When it was first given up after its last turn.
    ended: int | None = None
    # Rises by one each time that it is given up or continued. Odd means given up.
    switches: int = 0

    @property
    def line(self) -> MoveHistory:
        return MoveHistory(self.history, self.cursor, self.elapsed)

    @property
    def given_up(self) -> bool:
        return self.switches % 2 == 1


class FirstWin(NamedTuple):
    """`history` is empty if the winning moves were not kept."""

    at: int
    moves: int
    elapsed: int
    history: str


class Win(NamedTuple):
    """The first win, and what came before it."""

    at: int
    moves: int
    elapsed: int
    helped: bool
    borrowed: bool
    undone: bool


class Themes(NamedTuple):
    """The kinds of mistake that the coach found, in the line that has this checksum."""

    checksum: int
    names: tuple[str, ...]


class GameRecord(NamedTuple):
    id: str
    source: Source
    # The one that opens comes first. There are more only if copies have been played apart.
    branches: tuple[Branch, ...]
    # A version vector: for each writer, the last serial that this copy has taken in.
    seen: dict[str, int]
    # When there was first help, a move by the solver or from a link, and an Undo or a Restart.
    helped: int | None = None
    borrowed: int | None = None
    undone: int | None = None
    first_win: FirstWin | None = None
    report: Themes | None = None
    # The timestamps of other games that had ended before this one did, and yet are dated later.
    ended_after: tuple[int, ...] = ()
    # How often the player has deleted it. A copy from before a deletion counts for nothing.
    deletions: int = 0

    @property
    def latest(self) -> Branch:
        return self.branches[0]

    @property
    def win(self) -> Win | None:
        if not self.first_win:
            return None
        at, moves, elapsed, _ = self.first_win
        firsts = self.helped, self.borrowed, self.undone
        return Win(at, moves, elapsed, *(first is not None and first <= at for first in firsts))

    @property
    def is_played(self) -> bool:
        return self.latest.turns > 0

    @property
    def recorded_history(self) -> str:
        """The moves of the first win if they were kept, or else those of the latest line."""
        return (self.first_win and self.first_win.history) or self.latest.history

    def lines(self) -> list[tuple[LineKind, MoveHistory]]:
        """The latest line, then every other that is not just the start of one before it."""
        found: list[tuple[LineKind, MoveHistory]] = [("latest", self.latest.line)]
        others: list[tuple[LineKind, MoveHistory]] = []
        if win := self.first_win:
            others.append(("won", MoveHistory(win.history, win.moves, win.elapsed)))
        others += (("other", branch.line) for branch in self.branches[1:])
        for branch in self.branches:
            others += (("restarted", line) for line in reversed(branch.restarts))
            others += (("other", line) for line in reversed(branch.spares))
        for kind, line in others:
            if not any(known.history.startswith(line.history) for _, known in found):
                found.append((kind, line))
        return found

    def with_latest(self, branch: Branch) -> "GameRecord":
        return self._replace(branches=(branch, *self.branches[1:]))

    def without_clock(self) -> "GameRecord":
        """For comparing copies that may differ only in the time spent thinking."""
        return self._replace(branches=tuple(each._replace(elapsed=0) for each in self.branches))

    def dated_before(self, now: int) -> "GameRecord":
        """Moves future times of play, and of help before a win, to just before `now`.

        A change made at `now` then follows all that this copy has seen, whatever the clock has
        done. A merge keeps the earlier of two timestamps, so the correction spreads.
        """
        past = max(0, now - 1)
        branches = tuple(each._replace(played=min(each.played, past)) for each in self.branches)
        if self.first_win:  # Its help is settled.
            return self._replace(branches=branches)
        helped, borrowed, undone = (
            None if first is None else min(first, past)
            for first in (self.helped, self.borrowed, self.undone)
        )
        return self._replace(branches=branches, helped=helped, borrowed=borrowed, undone=undone)

    def with_help(self, now: int, *, borrowed: bool = False) -> "GameRecord":
        """Notes help, unless the game is won. `borrowed`: the solver or a link makes moves."""
        if self.first_win:
            return self
        record = self._replace(helped=now) if self.helped is None else self
        return record._replace(borrowed=now) if borrowed and self.borrowed is None else record

    def given_up(self, now: int) -> "GameRecord":
        """Gives the game up, unless it is unplayed or won."""
        latest = self.latest
        if self.first_win or latest.given_up or not self.is_played:
            return self
        ended = now if latest.ended is None else latest.ended
        return self.with_latest(latest._replace(ended=ended, switches=latest.switches + 1))

    def resumed(self) -> "GameRecord":
        """Takes back giving up. Given up again with no new turn, it ends when it did before."""
        if not self.latest.given_up:
            return self
        return self.with_latest(self.latest._replace(switches=self.latest.switches + 1))

    def deleted(self, now: int, deletions: int) -> "GameRecord":
        """What a tab keeps of a deleted game: its cards, which count again from the next turn."""
        branch = Branch("deleted", now, now, *self.latest.line, finished=self.latest.finished)
        return self._replace(
            branches=(branch,),
            seen={branch.writer: branch.serial},
            first_win=None,
            report=None,
            ended_after=(),
            deletions=deletions,
        )


def unplayed_record(game_id: str, source: Source, now: int) -> GameRecord:
    return GameRecord(game_id, source, (Branch("", 1, now),), {"": 1})
