"""Commands that move cards, or move through the game's history."""

from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.moving import Drop, Kin, KinRequest, Moved, Pick, Relative
from lucas.api.session import Session
from lucas.api.view import PLACE_OF_NAME, describe_move, places_of
from lucas.errors import IllegalMoveError
from lucas.playing.automatic import finishing_line, safe_line
from lucas.playing.gestures import drop_line, tap_line
from lucas.rules.legality import builds_on, check_place, replay
from lucas.rules.moves import DRAW, HOME, Line


def draw(session: Session, request: Nothing) -> Moved:
    return take_turn(session, (DRAW,))


def tap(session: Session, request: Pick) -> Moved:
    source, count = _pick(session, request)
    return take_turn(session, tap_line(session.shown.game.position, source, count, session.pointed))


def move(session: Session, request: Drop) -> Moved:
    source, count = _pick(session, request)
    target = HOME if request["to"].startswith("f") else PLACE_OF_NAME.get(request["to"])
    if target is None or request["to"] == "waste":
        raise IllegalMoveError("not_a_target")
    check_place(session.shown.game.position, target)
    return take_turn(session, drop_line(session.shown.game.position, source, target, count))


def take_turn(session: Session, line: Line) -> Moved:
    """Makes the player's moves, and the automatic ones that they set off, as one turn."""
    attempt, game = session.shown, session.shown.game
    own_moves, first = len(line), game.cursor
    if session.options.get("safeHome"):
        line += safe_line(replay(game.position, line))
    if session.options.get("autoComplete"):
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
    return {"steps": steps}


def restart(session: Session, request: Nothing) -> Nothing:
    session.shown.restart(session.now)
    session.moved()
    return {}


def undo(session: Session, request: Nothing) -> Nothing:
    session.shown.game.undo()
    session.moved()
    return {}


def redo(session: Session, request: Nothing) -> Nothing:
    session.shown.game.redo()
    session.moved()
    return {}


def look(session: Session, request: Nothing) -> Nothing:
    """Every request carries the options, so this one passes on a change in them."""
    return {}


def find_kin(session: Session, request: KinRequest) -> Kin:
    """A card's twin, and its neighbours in suit, among the cards that are face up."""
    places = places_of(session.shown.game.position)
    face_up = {
        card[0]: (card[1], place)
        for place, cards in places.items()
        for card in cards
        if len(card) != 1
    }
    own, _ = face_up.pop(request["id"], ("", ""))
    kin: list[Relative] = [
        {
            "id": key,
            "card": card,
            "place": place,
            "relation": "twin" if card == own else "neighbour",
        }
        for key, (card, place) in face_up.items()
        if card == own or builds_on(card, own) or builds_on(own, card)
    ]
    return {"kin": kin}


def _pick(session: Session, request: Pick) -> tuple[int, int]:
    source, count = PLACE_OF_NAME.get(request["from"], HOME), request.get("count", 1)
    if source == HOME:
        raise IllegalMoveError("stays_home")
    check_place(session.shown.game.position, source)
    if count > 1 and not session.options.get("runs"):
        raise IllegalMoveError("one_card_at_a_time")
    return source, count
