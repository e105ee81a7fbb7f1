"""Moving cards, and moving through the game's history."""

from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.features.coach.solver_memory import SolverMemory
from lucas.api.features.switching import Switches
from lucas.api.modes import MOVING_MODES
from lucas.api.protocol import Nothing
from lucas.api.session import Session
from lucas.api.view import PLACE_OF_NAME, MoveView, Place, Undoable, describe_made_move
from lucas.errors import IllegalMoveError
from lucas.playing.automatic import auto_complete_line, safe_line
from lucas.playing.gestures import (
    drop_line,
    drop_targets,
    movable_count,
    tap_line,
    tap_target,
    tapped_count,
)
from lucas.rules.legality import check_place, is_safe_home, replay
from lucas.rules.moves import DRAW, ENDS_OF, HOME, Line, Move
from lucas.rules.position import Position

# The top `count` cards of a place.
Pick = TypedDict("Pick", {"from": Place, "count": NotRequired[int]})


class Drop(Pick):
    to: Place


class Moved(TypedDict, total=False):
    """Every move of the turn, in order."""

    steps: list[MoveView]


class Undone(TypedDict):
    undone: Undoable


@command("draw", MOVING_MODES, moves_cards=True)
def draw(session: Session, request: Nothing) -> Moved:
    return take_turn(session, (DRAW,))


@command("tap", MOVING_MODES, moves_cards=True)
def tap(session: Session, request: Pick) -> Moved:
    source, count = _picked_cards(session, request)
    position, pointed = session.shown.game.position, session.mode.pointed
    if session.moves_runs:
        count = tapped_count(source, count, pointed)
    _check_run(session, source, count, tap_target(position, source, count, pointed))
    return take_turn(session, tap_line(position, source, count, pointed))


@command("move", MOVING_MODES, moves_cards=True)
def move(session: Session, request: Drop) -> Moved:
    source, count = _picked_cards(session, request)
    target = HOME if request["to"].startswith("f") else PLACE_OF_NAME.get(request["to"])
    if target is None or request["to"] == "waste":
        raise IllegalMoveError("not_a_target")
    check_place(session.shown.game.position, target)
    _check_run(session, source, count, target)
    return take_turn(session, drop_line(session.shown.game.position, source, target, count))


@command("undo", MOVING_MODES, moves_cards=True)
def undo(session: Session, request: Nothing) -> Undone:
    """Takes back the last turn, a Restart, or the switch to this game."""
    if Switches.of(session).is_next_to_undo():
        Switches.of(session).undo()
        return {"undone": "game"}
    is_restart = session.shown.undoes_restart
    session.shown.undo(session.now)
    session.after_move()
    return {"undone": "restart" if is_restart else "move"}


@command("redo", MOVING_MODES, moves_cards=True)
def redo(session: Session, request: Nothing) -> Nothing:
    session.shown.game.redo()
    session.after_move()
    return {}


@command("restart", MOVING_MODES, moves_cards=True, replaces_cards=True)
def restart(session: Session, request: Nothing) -> Nothing:
    session.shown.restart(session.now)
    session.after_move()
    return {}


@command("refresh")
def refresh(session: Session, request: Nothing) -> Nothing:
    """Does nothing. The page sends it when the options, which every request carries, change."""
    return {}


def take_turn(session: Session, line: Line, auto_moves: Line = ()) -> Moved:
    """Makes one turn: the player's moves, `auto_moves`, and those that the settings add."""
    live, game = session.shown, session.shown.game
    line = session.mode.limit_turn(line)
    own_moves, first = len(line), game.cursor
    line += auto_moves
    if session.mode.allows_auto_moves and session.options.get("safeHome"):
        line += safe_line(replay(game.position, line))
    if session.mode.allows_auto_moves and session.options.get("autoComplete"):
        line += auto_complete_line(replay(game.position, line)) or ()
    live.take_turn(line, session.now)
    session.after_move()
    steps = []
    for index, made in enumerate(line, first):
        before, after = game.positions[index : index + 2]
        if coach := SolverMemory.of(session).coach:
            coach.follow(before, made, after)
        steps.append(describe_made_move(before, made))
        steps[-1]["automatic"] = index - first >= own_moves
        if index - first < own_moves and _is_safe_move(before, made):
            steps[-1]["safe"] = True
    return {"steps": steps}


def _is_safe_move(position: Position, move: Move) -> bool:
    if move == DRAW:
        return False
    source, target = ENDS_OF[move]
    return target == HOME and is_safe_home(position, position.cards_at(source)[-1])


def _picked_cards(session: Session, request: Pick) -> tuple[int, int]:
    """The place that the cards are taken from, and their number."""
    source, count = PLACE_OF_NAME.get(request["from"], HOME), request.get("count", 1)
    if source == HOME:
        raise IllegalMoveError("stays_home")
    check_place(session.shown.game.position, source)
    return source, count


def _check_run(session: Session, source: int, count: int, target: int | None) -> None:
    """With Move runs off, a run can only go home.

    The refusal has `run` if the setting would have made the move, so that the page can offer it.
    """
    if count <= 1 or session.moves_runs:
        return
    position = session.shown.game.position
    if target == HOME and count <= movable_count(position, source):
        return
    if target in drop_targets(position, source, count):
        raise IllegalMoveError("one_card_at_a_time", run=count)
    raise IllegalMoveError("one_card_at_a_time")
