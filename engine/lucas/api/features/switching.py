"""Putting another game on the table, and undoing that."""

from contextlib import suppress
from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.features.coach.solver_memory import SolverMemory
from lucas.api.features.storage import Storage
from lucas.api.features.switch_history import Switch, SwitchHistory, link_if_unplayed, version_of
from lucas.api.protocol import Nothing
from lucas.api.session import Feature, Session
from lucas.api.view import Undoable
from lucas.errors import FormatError, LucasError
from lucas.playing.game_record import GameRecord, MoveHistory
from lucas.playing.live_game import LiveGame, open_record
from lucas.playing.origin import Origin
from lucas.stored.links import decode_link
from lucas.stored.migrations import version_2_switches
from lucas.stored.saves import check_moves


class SwitchFields(TypedDict, total=False):
    undo: Undoable


class SwitchUpdate(TypedDict):
    # The switches that can be undone, which the page gives back to `open` after a reload.
    switches: str
    # The ids of the games to keep loaded: the player's, the one on show, and those for Undo.
    loaded: list[str]
    # Another game was given up for this one, and undoing the switch would continue it.
    gaveUp: NotRequired[bool]
    # See `LiveGame.is_imported`. The page gives this back to `open` too.
    isImported: NotRequired[bool]


class Switches(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.history = SwitchHistory()
        self._storage = Storage.of(session)

    def reopen(self, record: GameRecord, switches: str) -> None:
        """Lays out the game that was on the table before a reload."""
        live = open_record(record)
        check_moves(record, valid=[record.latest.history])
        self._put_on_table(live)
        self.history.decode(switches)
        self._migrate_switches(switches)
        self._storage.catch_up()

    def switch_to(
        self,
        live: LiveGame,
        line: MoveHistory | None = None,
        *,
        can_undo: bool = True,
        by_player: bool = True,
        is_agreed: bool = False,
    ) -> None:
        """Puts a game on the table, at `line` if given.

        A switch that is not `by_player` gives up no game. Otherwise see `gives_up_for`.
        `is_agreed`: the player has agreed to give up their game, although it is hidden.
        """
        session, storage = self.session, self._storage
        previous = session.own if session.is_open else None
        gives_up = by_player and self.gives_up_for(live.origin, is_agreed=is_agreed)
        was_given_up = live.record.latest.given_up
        self._put_on_table(live)
        live.adopt(live.record.resumed())
        if line:
            live.play_on(line, session.now)
        if self._has_had_help_as_daily(live):
            live.note_help(session.now)
        storage.note_choice()
        storage.caught_up = ""
        if previous is None or previous.id == live.id:
            return
        record = previous.record
        left = record.given_up(session.now) if gives_up else record
        storage.store(left)
        if by_player and self._is_behind_another(live):
            live.mark_as_played(session.now)
        if can_undo and by_player:
            is_new = not live.turns and live.game.cursor == 0
            arrival = live.id, version_of(live.record), session.now, is_new, was_given_up
            switch = Switch(left.id, left != record, link_if_unplayed(left), *arrival)
            self.history.add(previous, switch)

    def gives_up_for(self, origin: Origin, *, is_agreed: bool = False) -> bool:
        """Whether the player's game, if it is unfinished, is given up for one from this origin.

        Each variant keeps its own game in progress, and a game waits while it is hidden behind a
        puzzle or the review of another game.
        """
        session = self.session
        if not session.is_open or (session.shown.id != session.own.id and not is_agreed):
            return False
        return session.own.variant == origin.start.variant.name

    def is_next_to_undo(self) -> bool:
        return self.session.shown is self.session.own and self.history.is_next(self.session.own)

    def undo(self) -> None:
        """Undoes the last switch. It gives up no game that was not given up before."""
        session, storage = self.session, self._storage
        switch = self.history.last(session.own)
        if switch is None:
            raise LucasError("no_such_game")
        if switch.link and not storage.library.load(switch.left):
            live = LiveGame(switch.left, decode_link(switch.link).origin, session.now)
        else:
            record = storage.find_game(switch.left)
            live = open_record(record.resumed() if switch.gave_up else record)
        leaving = session.own.record
        self._put_on_table(live)
        storage.note_choice()
        storage.store(leaving.given_up(session.now) if switch.was_given_up else leaving)
        self.history.switches.pop()

    def refresh(self) -> None:
        """Keeps loaded the games that Undo can bring back. It does not bring back a deleted one."""
        library = self._storage.library
        self.history.switches = [
            switch
            for switch in self.history.switches
            if library.load(switch.left) or not library.deletions(switch.left)
        ]

    def view_fields(self) -> SwitchFields:
        return {"undo": "game"} if self.is_next_to_undo() else {}

    def update_fields(self) -> SwitchUpdate:
        own = self.session.own
        last = self.history.last(own)
        left = (switch.left for switch in self.history.switches)
        loaded = list(dict.fromkeys([own.id, self.session.shown.id, *left]))
        update = SwitchUpdate(switches=self.history.encode(), loaded=loaded)
        if last and last.gave_up:
            update["gaveUp"] = True
        if own.is_imported:
            update["isImported"] = True
        return update

    def _put_on_table(self, live: LiveGame) -> None:
        session = self.session
        coach = SolverMemory.of(session).coach
        if coach and live.origin not in (session.own.origin, session.shown.origin):
            coach.forget()
        session.return_to_play()
        # The seed is new with each request, so no two tabs or page loads share a writer.
        live.writer = f"{session.seed:x}"
        session.own = live

    def _has_had_help_as_daily(self, live: LiveGame) -> bool:
        """A daily can also be dealt by its number. Help in either counts in both."""
        _, number, day = live.origin
        return any(
            game.helped and (game.variant, game.number) == (live.variant, number)
            for game in self._storage.library.summaries.values()
            if day or game.day
        )

    def _is_behind_another(self, live: LiveGame) -> bool:
        """Whether choosing its variant would open another unfinished game, played more recently."""
        library = self._storage.library
        own = library.summaries[live.id]
        games = library.ledgers[live.variant].games() if own.outcome == "open" else []
        return any(game.outcome == "open" and game > own for game in games)

    def _migrate_switches(self, text: str) -> None:
        """Version 2 kept whole games in its history, and knew the game that came by its time.

        Only their ids are taken. Each has a row of its own, unless it has been deleted.
        """
        switches = version_2_switches(text)
        arrivals = {record.id: record for record, _ in switches}
        arrivals[self.session.own.id] = self.session.own.record
        with suppress(FormatError):
            for left, fields in switches:
                game_id, at = fields.get("arrived", str), fields.number("played")
                came = arrivals.get(game_id)
                version = version_of(came) if came and came.latest.played == at else ""
                flags = fields.get("was_new", bool), fields.get("was_given_up", bool)
                leaving = left.id, fields.get("gave_up", bool), link_if_unplayed(left)
                self.history.switches.append(Switch(*leaving, game_id, version, at, *flags))


@command("undoSwitch", replaces_cards=True)
def undo_switch(session: Session, request: Nothing) -> Nothing:
    """Goes back to the game that was left, even if a few turns have been taken in this one."""
    Switches.of(session).undo()
    return {}
