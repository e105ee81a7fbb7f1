"""The coach's moves and plans, as the page needs them to point and to speak."""

from lucas.api.protocol import coaching
from lucas.api.view import NAME_OF_PLACE, card_id, target_name
from lucas.coach.aims import Aim
from lucas.coach.hints import Hint
from lucas.coach.plans import carry_of, steps_of
from lucas.coach.traces import Trace
from lucas.coach.turning_point import TurningPoint
from lucas.coach.twins import Which, which_moves, which_takes
from lucas.playing.gestures import Carry, drop_targets
from lucas.rules.cards import RANK_OF
from lucas.rules.legality import replay
from lucas.rules.moves import HOME, Line
from lucas.rules.position import Position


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


def describe_step(position: Position, carry: Carry | None) -> coaching.Step:
    """No carry is a draw."""
    if carry is None:
        top = card_id(position.stock[0])
        return {"from": "stock", "to": "waste", "id": top, "count": 1, "goes": "draw"}
    source, target, count = carry
    card = position.cards_at(source)[-count]
    step: coaching.Step = {
        "from": NAME_OF_PLACE[source],
        "to": target_name(position, target, card),
        "id": card_id(card),
        "card": card,
        "count": count,
        "goes": "home" if target == HOME else "empty",
        "what": _named(which_moves(position, source, count)),
    }
    if target != HOME and position.tableau[target]:
        step["goes"], step["seat"] = "onto", _named(which_takes(position, target))
    return step


def describe_steps(position: Position, steps: tuple[Line, ...]) -> list[coaching.Step]:
    described = []
    for step in steps:
        carry = carry_of(position, step)
        if carry is None and len(step) > 1:
            # The rest of a run that is on its way: the card at its bottom stands for it.
            hops = Trace(position, step).hops
            last = max(reversed(hops), key=lambda hop: RANK_OF[hop.card])
            described.append(describe_step(last.before, Carry(last.source, last.target)))
            described[-1]["count"] = len({hop.spot for hop in hops})
        else:
            described.append(describe_step(position, carry))
        position = replay(position, step)
    return described


def describe_line(position: Position, line: Line) -> list[coaching.Step]:
    return describe_steps(position, steps_of(position, line))


def describe_hint(position: Position, hint: Hint, runs: bool) -> coaching.Hint:
    outlook, move, plan = hint
    return {
        "outlook": outlook,
        "move": describe_step(position, gesture_of(position, hint, runs)) if move else None,
        "aim": _describe_aim(position, plan.aim) if plan else None,
        "plan": describe_steps(position, plan.steps) if plan else [],
    }


def describe_findings(search: TurningPoint, runs: bool) -> coaching.Findings:
    findings: coaching.Findings = {
        "length": search.length,
        "lastWinnable": search.last_winnable,
        "firstLost": search.first_lost,
        "exact": search.is_exact,
        "final": search.is_final,
        "share": search.share,
        "badLuck": search.bad_luck,
    }
    if search.suspect and search.advice:
        position = search.position
        findings["played"] = describe_step(position, carry_of(position, (search.suspect,)))
        findings["better"] = describe_hint(position, search.advice, runs)
    return findings


def _describe_aim(position: Position, aim: Aim) -> coaching.Aim:
    kind, place, card, amount = aim
    return {
        "kind": kind,
        "place": NAME_OF_PLACE[place],
        "card": card,
        "id": card_id(card) if card and kind != "make_way" else None,
        "amount": amount,
    }


def _named(which: Which) -> coaching.NamedCard:
    return {
        "id": card_id(which.card),
        "card": which.card,
        "where": which.where,
        "other": which.other,
    }
