"""The coach's moves and plans, in the form that the page needs to point at them and say them."""

from typing import Literal, NotRequired, TypedDict

from lucas.api.view import (
    NAME_OF_PLACE,
    MoveView,
    card_id,
    describe_made_move,
    describe_move,
    target_name,
)
from lucas.coach.aims import Aim, AimKind
from lucas.coach.gains import Gains
from lucas.coach.hints import Hint, Outlook
from lucas.coach.plans import carry_of, steps_of
from lucas.coach.twins import CardReference, Where, refer_to_moved_card, refer_to_target_card
from lucas.playing.gestures import Carry, drop_targets
from lucas.rules.cards import Card
from lucas.rules.effects import shifts
from lucas.rules.legality import has_waste, replay
from lucas.rules.moves import DRAW, HOME, Line
from lucas.rules.position import Position


class NamedCard(TypedDict):
    """`where` tells the card from a twin that is also in play. `other` lies under this one only."""

    id: int
    card: Card
    where: Where
    other: Card | None


class Step(MoveView):
    """The move of a card or of a run. `what` is its bottom card, and `parent` what it goes onto.

    A draw `goes` as a "row" where the stock is dealt onto the piles.
    """

    count: int
    goes: Literal["draw", "row", "home", "empty", "onto"]
    what: NotRequired[NamedCard]
    parent: NotRequired[NamedCard]


class GainsView(TypedDict):
    """`lucas.coach.gains` defines each count."""

    home: int
    empty: int
    waste: int
    order: int


class AimView(TypedDict):
    """`lucas.coach.aims` defines each kind. `id` is that of the card to be freed."""

    kind: AimKind
    card: Card | None
    id: int | None
    spaceBack: bool


class HintView(TypedDict):
    """`plan` has a step for each gesture that the player's settings allow. `move` is the first."""

    outlook: Outlook
    peeks: bool
    move: Step | None
    aim: AimView | None
    gains: GainsView | None
    plan: list[Step]


def next_gesture(position: Position, step: Line, runs: bool) -> Carry | None:
    """The whole of a run's move if one gesture can make it, or else its first card's."""
    whole = carry_of(position, step) if runs else None
    if whole and whole.target in drop_targets(position, whole.source, whole.cards):
        return whole
    return carry_of(position, step[:1])


def gesture_of(position: Position, hint: Hint, runs: bool) -> Carry | None:
    return next_gesture(position, hint.plan.steps[0], runs) if hint.plan else None


def describe_step(position: Position, carry: Carry | None) -> Step:
    """A `carry` of None stands for a draw."""
    if carry is None:
        draw = describe_move(position, DRAW)
        goes: Literal["draw", "row"] = "draw" if has_waste(position) else "row"
        return {"from": "stock", "to": draw["to"], "id": draw["id"], "count": 1, "goes": goes}
    source, target, count = carry
    card = position.cards_at(source)[-count]
    step: Step = {
        "from": NAME_OF_PLACE[source],
        "to": target_name(position, target, card),
        "id": card_id(card),
        "card": card,
        "count": count,
        "goes": "home" if target == HOME else "empty",
        "what": name_card(refer_to_moved_card(position, source, count)),
    }
    if count > 1:
        step["above"] = [card_id(card) for card in position.cards_at(source)[1 - count :]]
    if target != HOME and position.tableau[target]:
        step["goes"], step["parent"] = "onto", name_card(refer_to_target_card(position, target))
    return step


def describe_line(position: Position, line: Line, runs: bool = True) -> list[Step]:
    """A line as far as its first new card. With `runs`, carrying a run is one step."""
    described = []
    for step in steps_of(position, line):
        whole = next_gesture(position, step, runs)
        is_one_gesture = whole is not None and whole.cards > 1
        for moves in [step] if is_one_gesture else [(move,) for move in step]:
            described.append(_describe_with_refill(position, moves))
            position = replay(position, moves)
    return described


def _describe_with_refill(position: Position, moves: Line) -> Step:
    """Adds the card that the waste puts into a cleared pile. One from the stock stays hidden."""
    step = describe_step(position, carry_of(position, moves))
    if len(moves) == 1 and position.waste and len(shifts(position, moves[0])) > 1:
        step["fills"] = describe_made_move(position, moves[0])["fills"]
    return step


def describe_hint(position: Position, hint: Hint, runs: bool) -> HintView:
    outlook, plan, peeks = hint
    steps = describe_line(position, plan.moves, runs) if plan else []
    return {
        "outlook": outlook,
        "peeks": peeks,
        "move": steps[0] if steps else None,
        "aim": _describe_aim(plan.aim) if plan else None,
        "gains": describe_gains(plan.gains) if plan else None,
        "plan": steps,
    }


def describe_gains(gains: Gains) -> GainsView:
    return {"home": gains.home, "empty": gains.empty, "waste": gains.waste, "order": gains.order}


def _describe_aim(aim: Aim) -> AimView:
    kind, card, space_back = aim
    freed = card_id(card) if card and kind == "free" else None
    return {"kind": kind, "card": card, "id": freed, "spaceBack": space_back}


def name_card(which: CardReference) -> NamedCard:
    return {
        "id": card_id(which.card),
        "card": which.card,
        "where": which.where,
        "other": which.other,
    }
