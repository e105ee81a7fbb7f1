"""The coach's moves and plans, in the form that the page needs to point at them and say them."""

from typing import Literal, NotRequired, TypedDict

from lucas.api.view import NAME_OF_PLACE, MoveView, Place, card_id, describe_move, target_name
from lucas.coach.aims import Aim, AimKind
from lucas.coach.gains import Gains
from lucas.coach.hints import Hint, Outlook
from lucas.coach.plans import carry_of, steps_of
from lucas.coach.traces import LineTrace
from lucas.coach.twins import CardReference, Where, refer_to_moved_card, refer_to_target_card
from lucas.playing.gestures import Carry, drop_targets
from lucas.rules.cards import RANK_OF, Card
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
    """`lucas.coach.aims` defines each kind. `id` is the card's, if it is face up."""

    kind: AimKind
    place: Place
    card: Card | None
    id: int | None
    amount: int


class HintView(TypedDict):
    """`move` is the next gesture: the plan's first step, or the first move of that step."""

    outlook: Outlook
    move: Step | None
    aim: AimView | None
    plan: list[Step]


def next_gesture(position: Position, step: Line, runs: bool) -> Carry | None:
    """The whole of a run's move if one gesture can make it, or else its first card's."""
    whole = carry_of(position, step) if runs else None
    if whole and whole.target in drop_targets(position, whole.source, whole.cards):
        return whole
    return carry_of(position, step[:1])


def gesture_of(position: Position, hint: Hint, runs: bool) -> Carry | None:
    if hint.move is None:
        return None
    return next_gesture(position, hint.plan.steps[0] if hint.plan else (hint.move,), runs)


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
    if target != HOME and position.tableau[target]:
        step["goes"], step["parent"] = "onto", name_card(refer_to_target_card(position, target))
    return step


def describe_steps(position: Position, steps: tuple[Line, ...]) -> list[Step]:
    described = []
    for step in steps:
        carry = carry_of(position, step)
        if carry is None and len(step) > 1:
            # The remaining moves of a run that is partly moved. Its bottom card stands for it.
            traced = LineTrace(position, step).moves
            last = max(reversed(traced), key=lambda move: RANK_OF[move.card])
            described.append(describe_step(last.before, Carry(last.source, last.target)))
            described[-1]["count"] = len({move.card_id for move in traced})
        else:
            described.append(describe_step(position, carry))
        position = replay(position, step)
    return described


def describe_line(position: Position, line: Line) -> list[Step]:
    return describe_steps(position, steps_of(position, line))


def describe_hint(position: Position, hint: Hint, runs: bool) -> HintView:
    outlook, move, plan = hint
    return {
        "outlook": outlook,
        "move": describe_step(position, gesture_of(position, hint, runs)) if move else None,
        "aim": _describe_aim(position, plan.aim) if plan else None,
        "plan": describe_steps(position, plan.steps) if plan else [],
    }


def describe_gains(gains: Gains) -> GainsView:
    return {"home": gains.home, "empty": gains.empty, "waste": gains.waste, "order": gains.order}


def _describe_aim(position: Position, aim: Aim) -> AimView:
    kind, place, card, amount = aim
    return {
        "kind": kind,
        "place": NAME_OF_PLACE[place],
        "card": card,
        "id": card_id(card) if card and kind != "make_way" else None,
        "amount": amount,
    }


def name_card(which: CardReference) -> NamedCard:
    return {
        "id": card_id(which.card),
        "card": which.card,
        "where": which.where,
        "other": which.other,
    }
