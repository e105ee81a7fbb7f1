"""Commands that move cards, or move through the game's history."""

from lucas.api.dealing import take_back
from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.moving import Drop, Moved, Pick, Undone
from lucas.api.session import Session
from lucas.api.view import PLACE_OF_NAME, describe_move
from lucas.errors import IllegalMoveError, LucasError
from lucas.playing.automatic import finishing_line, safe_line
from lucas.playing.gestures import drop_line, movable_count, tap_line, tap_target, tapped_count
from lucas.rules.legality import check_place, is_safe_home, replay
from lucas.rules.moves import DRAW, ENDS_OF, HOME, Line, Move
from lucas.rules.position import Position


def draw(session: Session, request: Nothing) -> Moved:
    return take_turn(session, (DRAW,))


def tap(session: Session, request: Pick) -> Moved:
    source, count = _pick(session, request)
    if session.options.get("runs"):
        count = tapped_count(source, count, session.pointed)
    position = session.shown.game.position
    _check_run(session, source, count, tap_target(position, source, count, session.pointed) == HOME)
    return take_turn(session, tap_line(position, source, count, session.pointed))


def move(session: Session, request: Drop) -> Moved:
    source, count = _pick(session, request)
    target = HOME if request["to"].startswith("f") else PLACE_OF_NAME.get(request["to"])
    if target is None or request["to"] == "waste":
        raise IllegalMoveError("not_a_target")
    check_place(session.shown.game.position, target)
    _check_run(session, source, count, target == HOME)
    return take_turn(session, drop_line(session.shown.game.position, source, target, count))


def take_turn(session: Session, line: Line, chores: Line = ()) -> Moved:
    """Makes the player's moves, any chores, and the automatic moves that follow, as one turn."""
    attempt, game = session.shown, session.shown.game
    line = session.mode.cut_short(line)
    own_moves, first = len(line), game.cursor
    line += chores
    if session.mode.plays_along and session.options.get("safeHome"):
        line += safe_line(replay(game.position, line))
    if session.mode.plays_along and session.options.get("autoComplete"):
        line += finishing_line(replay(game.position, line)) or ()
    attempt.take_turn(line, session.now)
    session.moved()
    if attempt is session.attempt and (attempt.turns == 1 or game.won):
        session.record(attempt)
    steps = []
    for index, made in enumerate(line, first):
        before, after = game.positions[index : index + 2]
        session.coach.follow(before, made, after)
        steps.append(describe_move(before, made))
        steps[-1]["automatic"] = index - first >= own_moves
        if index - first < own_moves and _is_safe_move(before, made):
            steps[-1]["safe"] = True
    return {"steps": steps}


def restart(session: Session, request: Nothing) -> Nothing:
    session.shown.restart(session.now)
    session.moved()
    return {}


def undo(session: Session, request: Nothing) -> Undone:
    attempt = session.shown
    if attempt is session.attempt and session.way_back.is_next(attempt):
        take_back(session, request)
        return {"undone": "game"}
    if session.stored:  # It was meant for a change of game, and this one has moved on since.
        raise LucasError("wrong_mode", mode=session.mode.name)
    is_restart = attempt.undoes_restart
    attempt.undo(session.now)
    session.moved()
    return {"undone": "restart" if is_restart else "move"}


def redo(session: Session, request: Nothing) -> Nothing:
    session.shown.game.redo()
    session.moved()
    return {}


def look(session: Session, request: Nothing) -> Nothing:
    """Every request carries the options, so this one passes on a change in them."""
    return {}


def _is_safe_move(position: Position, move: Move) -> bool:
    if move == DRAW:
        return False
    source, target = ENDS_OF[move]
    return target == HOME and is_safe_home(position, position.cards_at(source)[-1])


def _pick(session: Session, request: Pick) -> tuple[int, int]:
    source, count = PLACE_OF_NAME.get(request["from"], HOME), request.get("count", 1)
    if source == HOME:
        raise IllegalMoveError("stays_home")
    check_place(session.shown.game.position, source)
    return source, count


def _check_run(session: Session, source: int, count: int, goes_home: bool) -> None:
    """With Move runs off a run can only go home. `run` tells the page that the cards are one."""
    position = session.shown.game.position
    if count <= 1 or session.options.get("runs"):
        return
    if count > movable_count(position, source):
        raise IllegalMoveError("one_card_at_a_time")
    if not goes_home:
        raise IllegalMoveError("one_card_at_a_time", run=count)
