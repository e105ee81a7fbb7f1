"""The rules of docs/playing/records.md, stated as simply as they can be.

Everything that happens is an event, and a tab or a device is the set of events that it knows.
Merging is a union, and each figure is read off the events.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True, eq=False)
class State:
    """A game after one change. `moves` includes those that Redo would make."""

    game: str
    variant: str
    deal: int
    day: str | None
    time: int
    parent: "State | None" = None
    moves: tuple = ()
    cursor: int = 0
    elapsed: int = 0
    turns: int = 0
    is_won: bool = False
    # It is won, and its tab knew of no win before it.
    is_first_win: bool = False
    restarts: tuple = ()
    ended: int | None = None

    @property
    def in_progress(self):
        return bool(self.turns or self.cursor) and not self.is_won


@dataclass(frozen=True)
class Note:
    """Something that happened to a state without changing its cards.

    | kind | value |
    | help, ended | the time |
    | switched | how often it has been given up or continued |
    | redated | a time by which it is known to have been played, whatever its own clock said |
    """

    kind: str
    state: State
    value: int

    @property
    def game(self):
        return self.state.game


class Knowledge:
    def __init__(self):
        # By game: its events since it was last deleted, and how often it has been.
        self.events, self.deletions = {}, {}

    def copy(self):
        other = Knowledge()
        other.events = {game: set(events) for game, events in self.events.items()}
        other.deletions = dict(self.deletions)
        return other

    def add(self, event):
        self.events.setdefault(event.game, set()).add(event)

    def delete(self, game):
        del self.events[game]
        self.deletions[game] = self.deletions.get(game, 0) + 1

    def take_file(self, file):
        """An import brings deleted games back, and deletes none."""
        for game, events in file.events.items():
            if file.head(game).turns or file.values(game, "help"):
                self.events.setdefault(game, set()).update(events)

    def states(self, game):
        return [event for event in self.events[game] if isinstance(event, State)]

    def values(self, game, kind, state=None):
        notes = (e for e in self.events[game] if isinstance(e, Note) and e.kind == kind)
        return [note.value for note in notes if state in (None, note.state)]

    def tips(self, game):
        """The states that nobody is known to have played on from."""
        states = self.states(game)
        return set(states) - {state.parent for state in states}

    def played_at(self, state):
        return min([state.time, *self.values(state.game, "redated", state)])

    def head(self, game):
        """The state that opens."""
        return max(self.tips(game), key=lambda state: (state.turns > 0, self.played_at(state)))

    def first_win(self, game):
        wins = [state for state in self.states(game) if state.is_first_win]
        return min(wins, key=lambda state: state.time, default=None)

    def switches(self, state):
        return max(self.values(state.game, "switched", state), default=0)

    def is_given_up(self, state):
        return self.switches(state) % 2 == 1

    def ended(self, state):
        times = [state.ended, *self.values(state.game, "ended", state)]
        return min(filter(None, times), default=None)

    def next_state(self, state, time, **changes):
        return replace(state, parent=state, time=time, **{"ended": self.ended(state)} | changes)

    def row(self, game):
        """The game as Records lists it."""
        head, win, helps = self.head(game), self.first_win(game), self.values(game, "help")
        if win:
            facts = "won", win.time, win.cursor, win.elapsed, any(t <= win.time for t in helps)
        elif self.is_given_up(head):
            facts = "givenUp", self.ended(head), head.cursor, head.elapsed, bool(helps)
        else:
            facts = "open", self.played_at(head), head.cursor, head.elapsed, bool(helps)
        row = dict(zip(("outcome", "at", "moves", "elapsed", "helped"), facts, strict=True))
        return row | {
            "id": game,
            "deal": head.deal,
            "daily": head.day,
            "unfinished": not head.is_won,
        }

    def rows(self, variant=None):
        """The played games, in the clock's order."""
        heads = map(self.head, self.events)
        rows = [self.row(h.game) for h in heads if h.turns and variant in (None, h.variant)]
        return sorted(rows, key=lambda row: (row["at"], row["id"]))

    def last_open_game(self, variant=None):
        games = [row["id"] for row in self.rows(variant) if row["outcome"] == "open"]
        return self.head(games[-1]) if games else None


def totals(rows):
    streak = best = 0
    for row in rows:
        streak = {"won": streak + 1, "givenUp": 0, "open": streak}[row["outcome"]]
        best = max(best, streak)
    wins = [row for row in rows if row["outcome"] == "won"]
    unaided = [row for row in wins if not row["helped"]]
    return {
        "played": len(rows),
        "won": len(wins),
        "unaided": len(unaided),
        "rate": len(wins) / len(rows) if rows else None,
        "streak": streak,
        "bestStreak": best,
        "bestTime": min((row["elapsed"] for row in unaided), default=None),
        "fewestMoves": min((row["moves"] for row in unaided), default=None),
    }
