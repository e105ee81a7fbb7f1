"""Send home and Finish: moves that call for no decision, made as one turn. Neither is help."""

from collections.abc import Generator
from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.moves import Moved, take_turn
from lucas.api.modes import OWN_GAME_MODES
from lucas.api.protocol import Nothing
from lucas.api.scheduler import URGENT, Job, JobKind
from lucas.api.session import Feature, Session
from lucas.errors import IllegalMoveError
from lucas.playing.automatic import safe_line
from lucas.rules.moves import Line
from lucas.rules.position import Position
from lucas.slices import run_to_end

FINISH_SEARCH = JobKind("finish", URGENT)


class AutoMovesFields(TypedDict, total=False):
    """Whether Finish is on offer, and how many cards Send home would send."""

    finish: bool
    safe: int


class FinishDetector(Feature):
    """Checks each new position for a Finish, between requests.

    An offer stands while the next position is being checked, so that its button does not blink.
    """

    _is_offered = False
    _game_id = ""
    _position: Position | None = None

    def refresh(self) -> None:
        session, live = self.session, self.session.shown
        is_wanted = session.options.get("offerFinish") and "finish" in session.mode.commands
        position = live.game.position if is_wanted and not live.game.won else None
        if (live.id, position) == (self._game_id, self._position):
            return
        if position is None or live.id != self._game_id:
            self._is_offered = False
        self._game_id, self._position = live.id, position
        if position:
            session.scheduler.start(FINISH_SEARCH, self._check(position))
        else:
            session.scheduler.stop(FINISH_SEARCH)

    def view_fields(self) -> AutoMovesFields:
        can_send = "sendHome" in self.session.mode.commands
        safe = len(safe_line(self.session.shown.game.position)) if can_send else 0
        return {"finish": self._is_offered, "safe": safe}

    def _check(self, position: Position) -> Job[Nothing, Nothing | None]:
        """The page gets an event only if the offer has come or gone."""
        was_offered = self._is_offered
        self._is_offered = bool((yield from _search_finish(position)))
        return None if self._is_offered == was_offered else Nothing()


@command("sendHome", OWN_GAME_MODES, moves_cards=True)
def send_home(session: Session, request: Nothing) -> Moved:
    line = safe_line(session.shown.game.position)
    if not line:
        raise IllegalMoveError("nothing_safe")
    return take_turn(session, (), line)


@command("finish", ("playing",), moves_cards=True)
def finish_game(session: Session, request: Nothing) -> Moved:
    line = run_to_end(_search_finish(session.shown.game.position))
    if not line:
        raise IllegalMoveError("not_routine")
    return take_turn(session, (), line)


def _search_finish(position: Position) -> Generator[None, None, Line | None]:
    # Imported late, since the first move does not need it.
    from lucas.playing.routine import search_finish

    return (yield from search_finish(position))
