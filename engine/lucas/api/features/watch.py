"""Watch: the solver plays the player's own game, a move for each request."""

from lucas.api.commands import command
from lucas.api.features.coach.advice import gesture_of
from lucas.api.features.coach.solver_memory import coach_of
from lucas.api.features.moves import Moved, take_turn
from lucas.api.modes import Mode, Playing
from lucas.api.protocol import Nothing
from lucas.api.session import Session
from lucas.playing.gestures import drop_line
from lucas.rules.moves import DRAW
from lucas.slices import run_to_end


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
    """Makes the move of the last winning hint, if it was for the cards on the table."""
    coach, position = coach_of(session), session.own.game.position
    if not coach.has_advised(position):
        return {}
    carry = gesture_of(position, run_to_end(coach.advice(position)), session.moves_runs)
    session.own.note_help(session.now, borrowed=True)
    moved = take_turn(session, drop_line(position, *carry) if carry else (DRAW,))
    watch(session, request)
    return moved


@command("stopWatching", ("watching",))
def stop_watching(session: Session, request: Nothing) -> Nothing:
    session.return_to_play()
    return {}
