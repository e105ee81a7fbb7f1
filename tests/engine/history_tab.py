"""A tab that does everything twice, to the engine and to the model, and compares the two."""

from copy import copy
from dataclasses import replace
from typing import NamedTuple

from history_model import Knowledge, Note, State, totals

from lucas.api.features.switch_history import MAX_TURNS_AFTER_SWITCH
from support.device import Device
from support.page import Page


class ModelDevice(Device):
    """A device with a clock of its own, and the model of what it has stored."""

    def __init__(self, world):
        super().__init__()
        self.world, self.known, self.clock_error = world, Knowledge(), 0
        # The game that was last played or chosen here, and the model of each table stored here.
        self.last_game, self.tables = None, {}


class ClockedPage(Page):
    """Each request is a second after the last one on any device, as read by this device's clock."""

    def ask(self, command, **fields):
        world = self.device.world
        world.time += 1000
        self.now = world.time + self.device.clock_error - 1000
        return super().ask(command, **fields)


class Switch(NamedTuple):
    left: State
    gave_up: bool
    arrived: State
    was_given_up: bool


class Tab:
    def __init__(self, device):
        """Opens a new tab."""
        self.device, shared = device, device.shared_table
        self.page = ClockedPage(device=device)
        self.known, self.switches, self.is_imported = device.known.copy(), [], False
        if shared:
            self.state, self.switches, self.is_imported, self.known = device.tables[str(shared)]
            assert self.state.game == device.last_game
            self.sync()
        else:
            self.put_on_table(self.known.last_open_game() or self.dealt_state())
        # Just after start-up, the engine knows only of the games that it needed for that.
        self.knows_endings = False

    def duplicate(self):
        other = copy(self)
        other.page = self.page.duplicate()
        other.sync()
        other.knows_endings = False
        return other

    def reload(self):
        self.page.reload()
        self.sync()
        self.knows_endings = False

    def ask(self, command, **fields):
        self.drop_old_switches()
        return self.page.ask(command, **fields)

    def export(self):
        self.drop_old_switches()
        return self.page.export_file()

    def check(self):
        self.drop_old_switches()
        state, view = self.state, self.page.view
        assert (view["id"], view["mode"], view["moves"]) == (state.game, "playing", state.cursor)
        assert tuple(move for move, _ in self.page.game.steps) == state.moves
        timed = (state.is_won and self.known.first_win(state.game)) or state
        assert view["elapsed"] == timed.elapsed
        assert view["helped"] == bool(self.known.values(state.game, "help"))
        assert view["undo"] == self.undoable()
        model = state, self.switches, self.is_imported, self.known.copy()
        self.device.tables[str(self.page.table)] = model

    # Events

    def record(self, event):
        """The device ignores news from a tab that has yet to learn of a deletion."""
        self.known.add(event)
        if self.known.deletions.get(event.game) == self.device.known.deletions.get(event.game):
            self.device.known.add(event)

    def note_help(self, state):
        if not (self.known.first_win(state.game) or self.known.values(state.game, "help")):
            self.record(Note("help", state, self.page.now))

    def note_ending(self, state):
        """Remembers the endings that this one must be listed after."""
        rows = self.known.rows(state.variant) if self.knows_endings else []
        seen = {(row["id"], row["at"]) for row in rows if row["outcome"] != "open"}
        self.device.world.seen_by[state.game, self.page.now] = seen

    def advance(self, **changes):
        """Changes the cards. All that the tab knows of the game came before this."""
        known, now, game = self.known, self.page.now, self.state.game
        is_won, had_won = self.page.view["state"] == "won", known.first_win(game)
        state = known.next_state(self.state, now, is_won=is_won, **changes)
        state = replace(state, is_first_win=is_won and state.turns > 0 and not had_won)
        for tip in known.tips(game) - {self.state}:
            if tip.time >= now:
                self.record(Note("redated", tip, now - 1))
        if not had_won and min(known.values(game, "help"), default=0) >= now:
            self.record(Note("help", state, now - 1))
        if state.is_first_win:
            self.note_ending(state)
        self.record(state)
        self.state, self.is_imported, self.device.last_game = state, False, game

    def sync(self):
        """Learns what the device has stored. A deleted game on the table keeps its cards."""
        state, was_helped = self.state, self.known.values(self.state.game, "help")
        self.known, self.knows_endings = self.device.known.copy(), True
        if state.game not in self.known.events:
            cleared = {"turns": 0, "restarts": (), "ended": None, "is_first_win": False}
            kept = replace(state, time=self.page.now, parent=None, **cleared)
            self.record(kept)
            if was_helped:
                self.record(Note("help", kept, min(was_helped)))
        self.state = self.known.head(state.game)

    # Moves

    def move(self, move):
        ticks, state = self.device.world.random.randrange(900), self.state
        self.drop_old_switches()
        self.page.play(move, ticks=ticks)
        moves = (*state.moves[: state.cursor], move)
        elapsed = state.elapsed + (ticks if state.cursor or state.elapsed else 0)
        self.advance(
            moves=moves, cursor=len(moves), turns=state.turns + 1, ended=None, elapsed=elapsed
        )

    def seek(self, cursor):
        state, cursor = self.state, min(cursor, len(self.state.moves))
        if cursor == state.cursor:
            return
        if state.cursor == 0 and state.restarts and state.restarts[-1][0] == state.moves:
            elapsed = state.elapsed + state.restarts[-1][2]
            self.advance(cursor=cursor, elapsed=elapsed, restarts=state.restarts[:-1])
        else:
            self.advance(cursor=cursor)

    def redo(self):
        self.ask("redo")
        self.seek(self.state.cursor + 1)

    def restart(self):
        self.ask("restart")
        line = self.state.moves, self.state.cursor, self.state.elapsed
        if any(line[1:]):
            self.advance(cursor=0, elapsed=0, restarts=(*self.state.restarts, line)[-20:])

    def undoable(self):
        state, switch = self.state, self.last_switch()
        if state.cursor == 0:
            return "restart" if state.restarts else "game" if switch else None
        return "game" if switch and switch.arrived is state and not self.page.game.stuck else "move"

    def undo(self):
        kind = self.undoable()
        self.ask("undo")
        if kind == "game":
            self.undo_switch()
        elif kind == "restart":
            *restarts, (moves, cursor, elapsed) = self.state.restarts
            self.advance(moves=moves, cursor=cursor, elapsed=elapsed, restarts=tuple(restarts))
        elif kind:
            self.seek(self.state.cursor - 1)

    def finish_jobs(self):
        """A hint is help once it has been given."""
        self.page.events()
        hint = self.page.results.pop("hint", None)
        if hint and hint["outlook"] != "blocked":
            self.note_help(self.state)

    # Game switches

    def drop_old_switches(self):
        """As the engine does at the end of each request."""
        self.switches = [each for each in self.switches if each.left.game in self.known.events]
        self.last_switch()

    def last_switch(self):
        """The switch that can be undone. Once one cannot be, none can."""
        for switch in self.switches[-1:]:
            arrived = switch.arrived
            was_new = not (arrived.turns or arrived.cursor)
            is_early = was_new and self.state.turns <= MAX_TURNS_AFTER_SWITCH
            if arrived.game == self.state.game and (is_early or arrived is self.state):
                return switch
        self.switches = []
        return None

    def give_up(self, state):
        """Returns whether there was anything to give up."""
        known = self.known
        if not state.turns or known.first_win(state.game) or known.is_given_up(state):
            return False
        if known.ended(state) is None:
            self.note_ending(state)
            self.record(Note("ended", state, self.page.now))
        self.record(Note("switched", state, known.switches(state) + 1))
        return True

    def put_on_table(self, state, resumes=True):
        self.state, self.device.last_game = state, state.game
        if resumes and self.known.is_given_up(state):
            self.record(Note("switched", state, self.known.switches(state) + 1))

    def switch(self, state, can_undo=True, cursor=None):
        """The player puts a game on the table, and gives up any other of its variant."""
        left, before, was_given_up = self.state, self.last_switch(), self.known.is_given_up(state)
        self.put_on_table(state)
        if cursor is not None:
            self.seek(cursor)
        known = self.known
        same_day = [
            game for game in known.events if state.day and known.head(game).day == state.day
        ]
        if not self.state.is_won and any(known.row(game)["helped"] for game in same_day):
            self.note_help(self.state)
        if left.game == state.game:
            return
        self.is_imported = False
        gave_up = left.variant == state.variant and self.give_up(left)
        waiting = [row["id"] for row in known.rows(state.variant) if row["outcome"] == "open"]
        if state.game in waiting[:-1]:
            self.advance()
        if not can_undo:
            return
        if before and before.left.game != state.game and not (left.turns or left.in_progress):
            self.switches = self.switches[:-1]
            left, gave_up = before[:2] if before.left.turns else (left, gave_up)
        self.switches = [*self.switches, Switch(left, gave_up, self.state, was_given_up)][-5:]

    def undo_switch(self):
        (*self.switches, switch), leaving = self.switches, self.state
        self.put_on_table(self.known.head(switch.left.game), resumes=switch.gave_up)
        self.is_imported = False
        if switch.was_given_up:
            self.give_up(leaving)

    def dealt_state(self):
        view = self.page.view
        assert view["id"] not in self.known.events and view["moves"] == 0
        state = State(view["id"], view["variant"], view["deal"], view["daily"], self.page.now)
        self.record(state)
        return state

    def deal_by_name(self, variant, deal, day=None):
        """After a request for one deal, which is dealt unless it is being played."""
        state = self.state
        if (state.variant, state.deal, state.day) == (variant, deal, day) and not state.is_won:
            return self.put_on_table(state)
        can_undo = state.turns or state.in_progress or self.last_switch()
        return self.switch(self.dealt_state(), can_undo)

    def choose_table_after_import(self):
        state, known = self.state, self.known
        is_given_up = known.is_given_up(state)
        if state.in_progress and not (self.is_imported or is_given_up):
            return
        if last := known.last_open_game():
            if last.game != state.game:
                self.put_on_table(last)
        elif is_given_up or (self.is_imported and known.first_win(state.game)):
            self.switch(self.dealt_state())
        self.is_imported |= self.state.game != state.game

    # Records

    def catch_up(self):
        before = self.state
        was_told = self.page.catch_up()
        self.sync()
        assert was_told == ((before.moves, before.cursor) != (self.state.moves, self.state.cursor))

    def check_records(self, variant):
        """Returns the games, oldest first."""
        reply = self.ask("records", variant=variant, count=1000)
        self.sync()
        expected = {row["id"]: row for row in self.known.rows(variant)}
        assert sorted(game["id"] for game in reply["games"]) == sorted(expected)
        rows = [expected[game["id"]] for game in reversed(reply["games"])]
        for game, row in zip(reversed(reply["games"]), rows, strict=True):
            assert {key: game[key] for key in row} == row | {"at": min(row["at"], self.page.now)}
        assert reply["totals"].items() >= totals(rows).items()
        self.check_order([(row["id"], row["at"]) for row in rows if row["outcome"] != "open"])
        return rows

    def check_order(self, endings):
        """An ending comes after each that it had seen. Only that overrules the clock.

        A misdated ending moves up without those that the correcting device had deleted.
        """
        world = self.device.world
        seen_by = world.seen_by
        misdated = {seen for (_, at), all_ in seen_by.items() for seen in all_ if seen[1] > at}
        deleted = {game for tab in world.tabs for game in tab.device.known.deletions}
        for index, ending in enumerate(endings):
            out_of_order = {game for game, _ in seen_by[ending] & {*endings[index + 1 :]}}
            assert out_of_order <= (deleted if ending in misdated else set())
        times = [ending[1] for ending in endings if ending not in misdated]
        assert times == sorted(times)
