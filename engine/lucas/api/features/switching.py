"""Putting another game on the table, and undoing that."""

from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.features.coach.solver_memory import coach_of
from lucas.api.features.storage import Storage
from lucas.api.features.switch_history import SwitchHistory
from lucas.api.protocol import Nothing
from lucas.api.session import Feature, Session
from lucas.api.view import Undoable
from lucas.errors import LucasError
from lucas.playing.game_record import GameRecord, MoveHistory
from lucas.playing.live_game import LiveGame, open_record
from lucas.stored.saves import check_moves


class SwitchFields(TypedDict, total=False):
    undo: Undoable


class SwitchUpdate(TypedDict):
    """`back` is the history, for a reload. `gaveUp`: undoing the switch resumes a given-up game."""

    back: str | None
    gaveUp: NotRequired[bool]


class Switches(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.history = SwitchHistory()
        self._storage = Storage.of(session)

    def reopen(self, record: GameRecord) -> None:
        """Lays out the game that was on the table before a reload, which is not play."""
        live = open_record(record)
        check_moves(record, sound=[record.latest.history])
        self._put_on_table(live)
        self._storage.library.hold(record)
        self._storage.mark_reported()

    def switch_to(
        self, live: LiveGame, line: MoveHistory | None = None, *, can_undo: bool = True
    ) -> None:
        """Puts a game on the table, at `line` if given. One left unfinished is given up."""
        session, storage = self.session, self._storage
        previous, arriving = session.own if session.is_open else None, live.record
        self._put_on_table(live)
        live.adopt(arriving.resumed(session.now))
        if line:
            live.play_on(line, session.now)
            storage.caught_up = ""
        storage.store(live.record)
        if previous and previous.id != live.id:
            left = storage.store(previous.record.left(session.now))
            if can_undo:
                self.history.note(previous, left, arriving, live.record, session.now)

    def is_next_to_undo(self) -> bool:
        return self.session.shown is self.session.own and self.history.is_next(self.session.own)

    def undo(self) -> None:
        """Undoes the last switch. It gives up no game that was not given up before."""
        session, storage = self.session, self._storage
        switch = self.history.last(session.own)
        if switch is None:
            raise LucasError("no_such_game")
        storage.require_loaded([switch.left.id])
        leaving, record = session.own.record, storage.library.hold(switch.left, is_sound=False)
        self._put_on_table(open_record(record.resumed(session.now) if switch.gave_up else record))
        storage.store(session.own.record)
        storage.store(leaving.left(session.now) if switch.was_given_up else leaving)
        self.history.drop_last()

    def view_fields(self) -> SwitchFields:
        return {"undo": "game"} if self.is_next_to_undo() else {}

    def update_fields(self) -> SwitchUpdate:
        switch = self.history.last(self.session.own)
        update = SwitchUpdate(back=self.history.encode() if switch else None)
        if switch and switch.gave_up:
            update["gaveUp"] = True
        return update

    def _put_on_table(self, live: LiveGame) -> None:
        session = self.session
        if session.is_open and live.origin not in (session.own.origin, session.shown.origin):
            coach_of(session).forget()
        session.return_to_play()
        live.writer = f"{session.seed:x}"
        session.own = live


@command("undoSwitch")
def undo_switch(session: Session, request: Nothing) -> Nothing:
    """Goes back to the game that was left, even if a few turns have been taken in this one."""
    Switches.of(session).undo()
    return {}
