"""Watch: the solver plays the player's own game, a move for each request."""

from lucas.api.commands import command
from lucas.api.features.coach.solver_memory import coach_of
from lucas.api.features.moves import Moved, take_turn
from lucas.api.modes import Mode, Playing
from lucas.api.protocol import Nothing
from lucas.api.session import Session


class Watching(Mode):
    name = "watching"

    def after_move(self) -> Mode:
        """Any move ends the mode. After one of its own, the solver enters it again."""
        return Playing()


@command("watch", ("playing",))
def watch(session: Session, request: Nothing) -> Nothing:
    if not session.own.game.won:
        session.enter(Watching())
    return {}


@command("solverMove", ("watching",))
def play_solver_move(session: Session, request: Nothing) -> Moved:
    """Makes the next move of the winning line that the last hint came from, if there is one."""
    line = coach_of(session).verdicts.lines[session.own.game.position]
    if not line:
        return {}
    session.own.note_help(session.now, borrowed=True)
    moved = take_turn(session, line[:1])
    watch(session, request)
    return moved


@command("stopWatching", ("watching",))
def stop_watching(session: Session, request: Nothing) -> Nothing:
    session.return_to_play()
    return {}
