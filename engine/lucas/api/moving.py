"""Commands that move cards, or move through the game's history."""

from collections.abc import Callable

from lucas.api.session import Command, Request, Session
from lucas.api.view import PLACE_OF_NAME, describe_move
from lucas.errors import IllegalMoveError
from lucas.playing.automatic import finishing_line, safe_line
from lucas.playing.game import Game
from lucas.playing.gestures import drop_line, tap_line
from lucas.rules.legality import replay
from lucas.rules.moves import DRAW, HOME, Line
from lucas.stored.fields import Json


def draw(session: Session, request: Request) -> Json:
    return take_turn(session, (DRAW,))


def tap(session: Session, request: Request) -> Json:
    return take_turn(session, tap_line(session.attempt.game.position, *_pick(session, request)))


def move(session: Session, request: Request) -> Json:
    source, count = _pick(session, request)
    target = HOME if request["to"].startswith("f") else PLACE_OF_NAME.get(request["to"])
    if target is None or request["to"] == "waste":
        raise IllegalMoveError("not_a_target")
    return take_turn(session, drop_line(session.attempt.game.position, source, target, count))


def take_turn(session: Session, line: Line) -> Json:
    """Makes the player's moves, and the automatic ones that they set off, as one turn."""
    attempt, game = session.attempt, session.attempt.game
    own_moves, first = len(line), game.cursor
    if session.options.get("safeHome"):
        line += safe_line(replay(game.position, line))
    if session.options.get("autoComplete"):
        line += finishing_line(replay(game.position, line)) or ()
    attempt.take_turn(line, session.now)
    session.moved()
    if attempt.turns == 1 or game.won:
        session.record(attempt)
    steps = []
    for index, made in enumerate(line, first):
        before, after = game.positions[index : index + 2]
        session.coach.follow(before, made, after)
        steps.append(describe_move(before, made) | {"automatic": index - first >= own_moves})
    return {"steps": steps}


def restart(session: Session, request: Request) -> Json:
    session.attempt.restart(session.now)
    session.moved()
    return {}


def _travel(step: Callable[[Game], None]) -> Command:
    def command(session: Session, request: Request) -> Json:
        step(session.attempt.game)
        session.moved()
        return {}

    return command


def _pick(session: Session, request: Request) -> tuple[int, int]:
    source, count = PLACE_OF_NAME.get(request["from"], HOME), request.get("count", 1)
    if source == HOME:
        raise IllegalMoveError("stays_home")
    if count > 1 and not session.options.get("runs"):
        raise IllegalMoveError("one_card_at_a_time")
    return source, count


COMMANDS: dict[str, Command] = {
    "draw": draw,
    "tap": tap,
    "move": move,
    "undo": _travel(Game.undo),
    "redo": _travel(Game.redo),
    "restart": restart,
    "look": lambda session, request: {},
}
