"""A tab that does everything twice, to the engine and to the model, and compares the two."""

from typing import NamedTuple

from history_model import Knowledge, Note, State

from lucas.api.features.switch_history import SLIP_TURNS
from support.page import Page

VARIANT = "one-deck"


class Change(NamedTuple):
    left: State
    gave_up: bool
    came: State
    was_given_up: bool


class Tab:
    def __init__(self, world, device, known):
        self.world, self.device_knows = world, known
        self.page, self.known, self.changes = Page(device=device), Knowledge(), []
        self.state = State(self.page.view["id"], 7, None, 0)
        self.happen(self.state)

    def happen(self, event):
        self.known.add(event)
        self.device_knows.add(event)

    def note(self, kind, state=None):
        self.happen(Note(kind, state or self.state, self.now))

    def ask(self, command, **fields):
        self.page.now, self.now = self.world.now, self.world.tick()
        ticks, clock = self.world.random.randrange(900), self.known.clock(self.state)
        if (self.state.cursor or clock) and not self.state.is_won:
            self.happen(Note("clock", self.state, clock + ticks))
        return self.page.ask(command, ticks=ticks, **fields)

    def advance(self, **changes):
        is_won = self.page.view["state"] == "won"
        self.state = self.known.next_state(self.state, self.now, is_won=is_won, **changes)
        self.happen(self.state)

    def hear(self):
        self.known = Knowledge().learn(self.device_knows)
        self.state = self.known.head(self.state.game)

    def check(self):
        state, view, game = self.state, self.page.view, self.page.game
        assert (view["id"], view["mode"], game.cursor) == (state.game, "playing", state.cursor)
        assert tuple(move for move, _ in game.steps) == state.moves
        assert self.page.api.session.own.elapsed == self.known.clock(state)
        assert view["helped"] == bool(self.known.notes(state.game, "help"))
        assert view["undo"] == self.undoable()
        self.last_change()

    # Moves

    def move(self, move):
        source, _, target = move.replace("w", "waste").partition("-")
        reply = self.ask("move", **{"from": source, "to": target}) if target else self.ask("draw")
        assert "error" not in reply
        moves = (*self.state.moves[: self.state.cursor], move)
        self.advance(moves=moves, cursor=len(moves), turns=self.state.turns + 1, ended=None)

    def seek(self, cursor):
        state, cursor = self.state, min(cursor, len(self.state.moves))
        if cursor == state.cursor:
            return
        if state.cursor == 0 and state.restarts and state.restarts[-1][0] == state.moves:
            clock = self.known.clock(state) + state.restarts[-1][2]
            self.advance(cursor=cursor, clock=clock, restarts=state.restarts[:-1])
        else:
            self.advance(cursor=cursor)

    def redo(self):
        self.ask("redo")
        self.seek(self.state.cursor + 1)

    def restart(self):
        self.ask("restart")
        run = self.state.moves, self.state.cursor, self.known.clock(self.state)
        if any(run[1:]):
            self.advance(cursor=0, clock=0, restarts=(*self.state.restarts, run)[-20:])

    def undoable(self):
        state, change = self.state, self.last_change()
        if state.cursor == 0:
            return "restart" if state.restarts else "game" if change else None
        return "game" if change and change.came is state and not self.page.game.stuck else "move"

    def undo(self):
        kind = self.undoable()
        self.ask("undo")
        if kind == "game":
            self.hear()
            if self.undoable() == "game":
                self.went_back()
        elif kind == "restart":
            *restarts, (moves, cursor, clock) = self.state.restarts
            self.advance(moves=moves, cursor=cursor, clock=clock, restarts=tuple(restarts))
        elif kind:
            self.seek(self.state.cursor - 1)

    def hint(self):
        self.ask("hint")
        if not self.state.is_won:
            self.note("help")

    # Changes of game

    def last_change(self):
        for change in self.changes[-1:]:
            is_early = not change.came.turns and self.state.turns <= SLIP_TURNS
            if change.came.game == self.state.game and (is_early or change.came is self.state):
                return change
        self.changes = []
        return None

    def leave(self, state):
        """Whether that gives the game up."""
        known = self.known
        gives_up = state.turns and not known.first_win(state.game) and not known.is_given_up(state)
        if gives_up:
            self.note("left", state)
        return bool(gives_up)

    def take_up(self, state):
        self.state = state
        if self.known.is_given_up(state):
            self.note("resumed")

    def switch(self, state, can_undo=True, cursor=None):
        left, before, was_given_up = self.state, self.last_change(), self.known.is_given_up(state)
        self.take_up(state)
        if cursor is not None:
            self.seek(cursor)
        if left.game == state.game:
            return
        gave_up = self.leave(left)
        if can_undo and before and before.left.game != state.game and not left.turns:
            self.changes.pop()
            left, gave_up = before[:2] if before.left.turns else (left, gave_up)
        if can_undo:
            self.changes = [*self.changes, Change(left, gave_up, self.state, was_given_up)][-5:]

    def went_back(self):
        change, state = self.changes.pop(), self.state
        self.state = self.known.head(change.left.game)
        if change.gave_up:
            self.take_up(self.state)
        if change.was_given_up:
            self.leave(state)

    def dealt(self, is_asked_for=True):
        view = self.page.view
        if view["id"] == self.state.game:
            assert not self.state.is_won
            return self.take_up(self.state)
        state = State(view["id"], view["deal"], view["daily"], self.now)
        self.happen(state)
        return self.switch(state, not is_asked_for or self.state.turns or self.last_change())

    # Storage

    def catch_up(self):
        before = self.state
        self.page.now = self.world.tick()
        was_told = self.page.catch_up()
        self.world.now = self.page.now
        self.hear()
        assert was_told == ((before.moves, before.cursor) != (self.state.moves, self.state.cursor))

    def reload(self):
        self.page.now = self.world.tick()
        self.page.reload()
        self.world.now = self.page.now
        self.hear()

    def check_records(self):
        reply = self.ask("records", variant=VARIANT, count=1000)
        self.hear()
        rows = [game | {"at": game["at"] // 1000 * 1000} for game in reversed(reply["games"])]
        rows.sort(key=lambda row: (row["at"], row["id"]))
        assert [{k: row[k] for k in row if k != "grade"} for row in rows] == self.known.rows()
        assert reply["totals"] == self.known.totals()
        return rows
