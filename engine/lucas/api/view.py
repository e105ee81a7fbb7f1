"""A game as the page needs it: where each card is, and everything it may do."""

from typing import cast

from lucas.catalogue import grade_of
from lucas.coach.reasons import Reason
from lucas.errors import LucasError
from lucas.playing.attempt import Attempt, TrackedCard
from lucas.playing.dead_ends import can_only_shuttle
from lucas.playing.gestures import drop_targets, movable_count, tap_target
from lucas.rules.cards import Card, Pile
from lucas.rules.legality import builds_on, foundation_for
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Move
from lucas.rules.position import Position
from lucas.stored.fields import Json

# Places go by their `data-pile` names. "f" stands for whichever foundation takes the card.
NAME_OF_PLACE = {pile: str(pile + 1) for pile in range(WASTE)} | {WASTE: "waste", HOME: "f"}
PLACE_OF_NAME = {name: place for place, name in NAME_OF_PLACE.items()}


def view_of(attempt: Attempt, runs: bool = False) -> Json:
    game, (start, number, day) = attempt.game, attempt.origin
    position, variant = game.position, start.variant.name
    state = "won" if game.won else "stuck" if game.stuck else "playing"
    return {
        "id": attempt.id,
        "variant": variant,
        "deal": number,
        "daily": day.isoformat() if day else None,
        "grade": grade_of(number, variant) if number else None,
        "state": state,
        "blocked": state == "playing" and can_only_shuttle(position),
        "places": _places(position),
        "plays": {NAME_OF_PLACE[s]: _plays(position, s, runs) for s in position.sources},
        "moves": game.cursor,
        "length": len(game.steps),
        "elapsed": attempt.elapsed,
        "inProgress": attempt.in_progress,
        "helped": attempt.helped,
    }


def describe_move(position: Position, move: Move) -> Json:
    """A move by its places. A draw does not name its card, which may not have been seen yet."""
    if move == DRAW:
        return {"from": "stock", "to": "waste", "id": _id(position.stock[0])}
    source, target = ENDS_OF[move]
    card = position.cards_at(source)[-1]
    return {
        "from": NAME_OF_PLACE[source],
        "to": _target_name(position, target, card),
        "id": _id(card),
        "card": card,
    }


def describe_reason(reason: Reason | None) -> Json | None:
    return reason._asdict() if reason else None


def refusal(error: LucasError) -> Json:
    return {"code": error.code, "values": error.values}


def _id(card: Card) -> int:
    return cast(TrackedCard, card).id


def _places(position: Position) -> Json:
    places: Json = {NAME_OF_PLACE[pile]: _linked(position.tableau[pile]) for pile in position.piles}
    places["waste"] = [(_id(card), card) for card in position.waste]
    places["stock"] = [(_id(card),) for card in reversed(position.stock)]
    for number, foundation in enumerate(position.foundations, 1):
        places[f"f{number}"] = [(_id(card), card) for card in foundation]
    return places


def _linked(pile: Pile) -> list[tuple[int, Card, bool]]:
    """Each card, with whether it continues a run from the card under it."""
    return [
        (_id(card), card, height > 0 and builds_on(card, pile[height - 1]))
        for height, card in enumerate(pile)
    ]


def _plays(position: Position, source: int, runs: bool) -> list[Json]:
    """For the top card, then the top two and so on: the legal places and the tap's choice."""
    most = movable_count(position, source)
    plays: list[Json] = []
    for count in range(1, (most if runs else min(1, most)) + 1):
        card, tap = position.cards_at(source)[-count], tap_target(position, source, count)
        places = [_target_name(position, t, card) for t in drop_targets(position, source, count)]
        tap_name = None if tap is None else _target_name(position, tap, card)
        plays.append({"to": places, "tap": tap_name})
    return plays


def _target_name(position: Position, target: int, card: Card) -> str:
    if target == HOME:
        return f"f{cast(int, foundation_for(position, card)) + 1}"
    return NAME_OF_PLACE[target]
