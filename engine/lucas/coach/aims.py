"""The aim of a plan: what there is to say about it besides its gains."""

from typing import Literal, NamedTuple

from lucas.coach.gains import Gains
from lucas.coach.natural import natural_moves
from lucas.coach.traces import LineTrace
from lucas.rules.cards import NEXT_UP, RANK_OF, Card
from lucas.rules.legality import builds_on, has_waste
from lucas.rules.moves import ENDS_OF, HOME, WASTE
from lucas.rules.position import Position

AimKind = Literal[
    # The card lies under one that does not build on it. The plan uncovers it, and then moves it.
    "free",
    # The plan's only move sends a card home, and that foundation then takes this card.
    "opens_way",
    # The last move clears a pile, and the stock refills it.
    "new_card",
    # The gains say all that there is to say.
    "gain",
    # The moves gain nothing, but must be made before the next draw.
    "prepare",
    # The stock is turned: with natural moves that can all still be made afterwards, with one that
    # cannot, with none but an empty pile to fill, or with none at all.
    "can_wait",
    "draw_anyway",
    "keep_space",
    "draw",
]


class Aim(NamedTuple):
    kind: AimKind
    card: Card | None = None
    # A card is left in an empty pile, and another pile is emptied, so that none is lost or gained.
    gets_space_back: bool = False


def aim_of(trace: LineTrace, gains: Gains) -> Aim:
    if not trace.moves:
        return _aim_of_draw(trace.start)
    first = trace.moves[0]
    space_back = gains.empty == 0 and any(
        move.target != HOME and move.onto is None for move in trace.moves
    )
    if trace.awaits_refill is not None:
        return Aim("new_card")
    if not gains.has_any:
        return Aim("prepare")
    if freed := _freed_cards(trace):
        return Aim("free", freed[0], space_back)
    if len(trace.moves) == 1 and first.target == HOME and first.card in NEXT_UP:
        return Aim("opens_way", NEXT_UP[first.card])
    return Aim("gain", None, space_back)


def _aim_of_draw(position: Position) -> Aim:
    if not (unmade := natural_moves(position)):
        return Aim("keep_space" if () in position.tableau else "draw")
    draw_spoils_one = not has_waste(position) or any(ENDS_OF[move][0] == WASTE for move in unmade)
    return Aim("draw_anyway" if draw_spoils_one else "can_wait")


def _freed_cards(trace: LineTrace) -> list[Card]:
    """The buried cards that are played: those that go home and then the others, lowest first."""
    freed = []
    for move in trace.moves:
        place, height = move.card_id
        cards = trace.start.cards_at(place)[height:]
        is_buried = len(cards) > 1 and (place == WASTE or not builds_on(cards[1], cards[0]))
        if is_buried and (move.target == HOME or move.onto):
            freed.append((move.target != HOME, RANK_OF[move.card], move.card))
    return [card for _, _, card in sorted(freed, key=lambda entry: entry[:2])]
