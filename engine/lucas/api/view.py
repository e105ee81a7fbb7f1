"""A game as the page needs it: where each card is, and everything it may do."""

from typing import cast

from lucas.api.modes import Mode
from lucas.api.protocol import table
from lucas.api.protocol.envelope import Refusal
from lucas.catalogue import grade_of
from lucas.errors import LucasError
from lucas.playing.attempt import Attempt, TrackedCard
from lucas.playing.automatic import safe_line
from lucas.playing.dead_ends import can_only_shuttle
from lucas.playing.gestures import Carry, drop_targets, movable_count, tap_target, tapped_count
from lucas.playing.move_letters import count_moves
from lucas.playing.origin import Origin
from lucas.rules.cards import Card, Pile
from lucas.rules.legality import builds_on, foundation_for
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Move
from lucas.rules.position import Position

NAME_OF_PLACE = {pile: str(pile + 1) for pile in range(WASTE)} | {WASTE: "waste", HOME: "f"}
PLACE_OF_NAME = {name: place for place, name in NAME_OF_PLACE.items()}


def view_of(
    attempt: Attempt, mode: Mode, runs: bool = False, pointed: Carry | None = None
) -> table.View:
    game, number = attempt.game, attempt.origin.number
    position, is_over = game.position, game.won or game.stuck
    origin, win = describe_origin(attempt.origin), describe_win(attempt)
    movable = position.sources if "move" in mode.commands else ()
    return {
        "variant": origin["variant"],
        "deal": origin["deal"],
        "daily": origin["daily"],
        "id": attempt.id,
        "mode": mode.name,
        "takes": list(mode.commands),
        "grade": grade_of(number, position.variant.name) if number else None,
        "state": "playing" if not is_over else "won" if game.won else "stuck",
        "blocked": not is_over and can_only_shuttle(position),
        "piles": [NAME_OF_PLACE[pile] for pile in position.piles],
        "foundations": [_foundation_name(index) for index in range(len(position.foundations))],
        "places": places_of(position),
        "plays": {
            NAME_OF_PLACE[source]: _plays(position, source, runs, pointed) for source in movable
        },
        "unseen": {card: position.stock.count(card) for card in sorted(set(position.stock))},
        "safe": len(safe_line(position)) if "sendHome" in mode.takes else 0,
        "moves": game.cursor,
        "length": len(game.steps),
        "elapsed": win["elapsed"] if win and game.won else attempt.elapsed,
        "inProgress": attempt.in_progress,
        "isTimed": attempt.is_timed,
        "helped": attempt.helped,
        "undo": "move" if game.cursor else "restart" if attempt.undoes_restart else None,
        "win": win,
        "lines": [
            {"kind": kind, "length": count_moves(run.history)}
            for kind, run in attempt.facts.lines()
        ],
    }


def describe_win(attempt: Attempt) -> table.Result | None:
    if not (win := attempt.win):
        return None
    result: table.Result = {"moves": win.moves, "elapsed": win.elapsed, "helped": win.helped}
    if win.borrowed:
        result["borrowed"] = True
    return result


def describe_origin(origin: Origin) -> table.Origin:
    start, number, day = origin
    return {
        "variant": start.variant.name,
        "deal": number,
        "daily": day.isoformat() if day else None,
    }


def describe_move(position: Position, move: Move) -> table.Move:
    if move == DRAW:
        return {"from": "stock", "to": "waste", "id": card_id(position.stock[0])}
    source, target = ENDS_OF[move]
    card = position.cards_at(source)[-1]
    described: table.Move = {
        "from": NAME_OF_PLACE[source],
        "to": target_name(position, target, card),
        "id": card_id(card),
        "card": card,
    }
    if target != HOME and position.tableau[target]:
        described["onto"] = position.tableau[target][-1]
    return described


def refusal(error: LucasError) -> Refusal:
    return {"code": error.code, "values": error.values}


def card_id(card: Card) -> int:
    return cast(TrackedCard, card).id


def places_of(position: Position) -> dict[table.Place, list[table.CardView]]:
    places = {NAME_OF_PLACE[pile]: _linked(position.tableau[pile]) for pile in position.piles}
    places["waste"] = [(card_id(card), card) for card in position.waste]
    places["stock"] = [(card_id(card),) for card in reversed(position.stock)]
    for index, foundation in enumerate(position.foundations):
        places[_foundation_name(index)] = [(card_id(card), card) for card in foundation]
    return places


def _linked(pile: Pile) -> list[table.CardView]:
    """Each card, with whether it continues a run from the card under it."""
    return [
        (card_id(card), card, height > 0 and builds_on(card, pile[height - 1]))
        for height, card in enumerate(pile)
    ]


def _plays(position: Position, source: int, runs: bool, pointed: Carry | None) -> list[table.Play]:
    """For the top card, then the top two and so on: the legal places and the tap's choice."""
    plays: list[table.Play] = []
    for count in range(1, movable_count(position, source) + 1):
        targets = drop_targets(position, source, count)
        tap = tap_target(
            position, source, tapped_count(source, count, pointed if runs else None), pointed
        )
        if count > 1 and not runs:
            if HOME not in targets:
                break
            targets, tap = [HOME], HOME
        top = position.cards_at(source)[-1]
        places = [target_name(position, target, top) for target in targets]
        plays.append(
            {"to": places, "tap": None if tap is None else target_name(position, tap, top)}
        )
    return plays


def target_name(position: Position, target: int, card: Card) -> str:
    if target == HOME:
        return _foundation_name(cast(int, foundation_for(position, card)))
    return NAME_OF_PLACE[target]


def _foundation_name(index: int) -> table.Place:
    return f"f{index + 1}"
