"""All that is known of one game, as plain values that copies of it can merge.

Times are in milliseconds, moments count from 1970, and a history is in move letters.
"""

from datetime import date
from typing import Literal, NamedTuple

from lucas.rules.position import Position

# The last millisecond of the year 9999, so that any moment can be shown as a date.
LAST_MOMENT = 253_402_300_799_999

LineKind = Literal["latest", "won", "restarted", "other"]


class Source(NamedTuple):
    """Where a game starts, without the cost of dealing it. It has a number or a position."""

    variant: str
    number: int | None
    day: date | None
    position: Position | None


class MoveHistory(NamedTuple):
    """Some moves, how many of them were made, and the clock."""

    history: str
    cursor: int
    elapsed: int


class Branch(NamedTuple):
    """The game as one table left it. `writer` and `serial` name that table and that change."""

    writer: str
    serial: int
    played: int
    history: str = ""
    cursor: int = 0
    elapsed: int = 0
    # Turns ever taken, undone ones too. A game is on record from its first.
    turns: int = 0
    finished: bool = False
    # What each Restart put by, for Undo.
    restarts: tuple[MoveHistory, ...] = ()
    # Lines that were put by in other ways. Review still reaches them.
    spares: tuple[MoveHistory, ...] = ()
    # When it was first given up after its last turn, and when `given_up` last changed.
    ended: int | None = None
    switched: int = 0
    given_up: bool = False

    @property
    def run(self) -> MoveHistory:
        return MoveHistory(self.history, self.cursor, self.elapsed)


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


class GameRecord(NamedTuple):
    id: str
    source: Source
    # The one that opens comes first. There are more only if copies have been played apart.
    branches: tuple[Branch, ...]
    # For each writer, the last serial that this copy has taken in.
    seen: dict[str, int]
    # The first moment of help, of a move made by the solver or a link, and of Undo or Restart.
    helped: int | None = None
    borrowed: int | None = None
    undone: int | None = None
    first_win: FirstWin | None = None
    # When the coach last reported on the game, and the kinds of mistake that it found.
    report: tuple[int, tuple[str, ...]] | None = None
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

    def lines(self) -> list[tuple[LineKind, MoveHistory]]:
        """The latest line, then every other that is not just the start of one before it."""
        found: list[tuple[LineKind, MoveHistory]] = [("latest", self.latest.run)]
        others: list[tuple[LineKind, MoveHistory]] = []
        if win := self.first_win:
            others.append(("won", MoveHistory(win.history, win.moves, win.elapsed)))
        others += (("other", branch.run) for branch in self.branches[1:])
        for branch in self.branches:
            others += (("restarted", run) for run in reversed(branch.restarts))
            others += (("other", run) for run in reversed(branch.spares))
        for kind, run in others:
            if not any(known.history.startswith(run.history) for _, known in found):
                found.append((kind, run))
        return found

    def with_latest(self, branch: Branch) -> "GameRecord":
        return self._replace(branches=(branch, *self.branches[1:]))

    def moment(self, now: int) -> int:
        """`now`, or later if need be: what happens next must come after all that is known."""
        moments = [self.helped, self.borrowed, self.undone, self.report and self.report[0]]
        moments += (max(branch.played, branch.switched) for branch in self.branches)
        moments.append(self.first_win and self.first_win.at)
        return min(LAST_MOMENT, max(now, *((moment or 0) + 1 for moment in moments)))

    def left(self, now: int) -> "GameRecord":
        """Another game has taken its place, which gives it up unless it has been won."""
        if self.first_win or self.latest.given_up or not self.is_played:
            return self
        moment = self.moment(now)
        ended = moment if self.latest.ended is None else self.latest.ended
        return self.with_latest(self.latest._replace(ended=ended, switched=moment, given_up=True))

    def resumed(self, now: int) -> "GameRecord":
        """It is on the table again. Left without another turn, it ends when it did before."""
        if not self.latest.given_up:
            return self
        return self.with_latest(self.latest._replace(switched=self.moment(now), given_up=False))

    def deleted(self, now: int) -> "GameRecord":
        """Off the record. A table that shows it keeps its cards, and counts from the next turn."""
        moment, (history, cursor, elapsed) = self.moment(now), self.latest.run
        branch = Branch("deleted", moment, moment, history, cursor, elapsed)
        return self._replace(
            branches=(branch._replace(finished=self.latest.finished),),
            seen={branch.writer: branch.serial},
            first_win=None,
            report=None,
            deletions=self.deletions + 1,
        )


def untouched(name: str, source: Source, now: int) -> GameRecord:
    return GameRecord(name, source, (Branch("", 1, now),), {"": 1})
