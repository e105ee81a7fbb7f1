"""The rules in docs/playing.md, stated as simply as they can be.

Everything that happens is an event, and a tab or a device is the set of events that it knows.
Merging is a union, and each figure is read off the events.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True, eq=False)
class State:
    """A game's table after one change. It holds every move, Redo's too."""

    game: str
    deal: int | None
    day: str | None
    time: int
    parent: "State | None" = None
    moves: tuple = ()
    cursor: int = 0
    clock: int = 0
    turns: int = 0
    is_won: bool = False
    restarts: tuple = ()
    ended: int | None = None


@dataclass(frozen=True)
class Note:
    """`kind` is help, left, resumed, or clock, whose `time` is the clock's reading."""

    kind: str
    state: State
    time: int

    @property
    def game(self):
        return self.state.game


class Knowledge:
    def __init__(self):
        self.events = {}

    def add(self, event):
        self.events.setdefault(event.game, set()).add(event)

    def learn(self, other):
        for game, events in other.events.items():
            self.events.setdefault(game, set()).update(events)
        return self

    def played(self):
        kept = Knowledge()
        kept.events = {g: set(events) for g, events in self.events.items() if self.head(g).turns}
        return kept

    def states(self, game):
        return [event for event in self.events[game] if isinstance(event, State)]

    def notes(self, game, *kinds):
        return [e for e in self.events[game] if isinstance(e, Note) and e.kind in kinds]

    def tips(self, game):
        """The states that nobody is known to have played on from."""
        states = self.states(game)
        return set(states) - {state.parent for state in states}

    def head(self, game):
        return max(self.tips(game), key=lambda state: state.time)

    def first_win(self, game):
        wins = [state for state in self.states(game) if state.is_won]
        return min(wins, key=lambda state: state.time, default=None)

    def clock(self, state):
        readings = [note.time for note in self.notes(state.game, "clock") if note.state is state]
        return max([state.clock, *readings])

    def is_given_up(self, state):
        notes = [note for note in self.notes(state.game, "left", "resumed") if note.state is state]
        return bool(notes) and max(notes, key=lambda note: note.time).kind == "left"

    def ended(self, state):
        times = [note.time for note in self.notes(state.game, "left") if note.state is state]
        return min(filter(None, [state.ended, *times]), default=None)

    def next_state(self, state, time, **changes):
        carried = {"clock": self.clock(state), "ended": self.ended(state)}
        return replace(state, parent=state, time=time, **carried | changes)

    def row(self, game):
        head, win = self.head(game), self.first_win(game)
        helps = [note.time for note in self.notes(game, "help")]
        if win:
            facts = "won", win.time, win.cursor, win.clock, any(t <= win.time for t in helps)
        elif self.is_given_up(head):
            facts = "givenUp", self.ended(head), head.cursor, self.clock(head), bool(helps)
        else:
            facts = "open", head.time, head.cursor, self.clock(head), bool(helps)
        row = dict(zip(("outcome", "at", "moves", "elapsed", "helped"), facts, strict=True))
        return row | {
            "id": game,
            "deal": head.deal,
            "daily": head.day,
            "unfinished": not head.is_won,
        }

    def rows(self):
        """Oldest first."""
        rows = [self.row(game) for game in self.events if self.head(game).turns]
        return sorted(rows, key=lambda row: (row["at"], row["id"]))

    def totals(self):
        rows = [row for row in self.rows() if row["deal"]]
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
