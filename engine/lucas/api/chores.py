"""Commands that make, in one turn, moves that call for no decision. None of them is help."""

from lucas.api.moving import take_turn
from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.moving import Moved
from lucas.api.session import Session
from lucas.errors import IllegalMoveError
from lucas.playing.automatic import safe_line


def send_home(session: Session, request: Nothing) -> Moved:
    line = safe_line(session.shown.game.position)
    if not line:
        raise IllegalMoveError("nothing_safe")
    return take_turn(session, (), line)


def finish(session: Session, request: Nothing) -> Moved:
    session.look_out()
    line = session.lookout.finishing_line()
    if not line:
        raise IllegalMoveError("not_routine")
    return take_turn(session, (), line)
