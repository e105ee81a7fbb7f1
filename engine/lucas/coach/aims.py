"""The aim of a plan: what its moves achieve. The page puts it into words."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from lucas.coach.natural import natural_moves
from lucas.coach.traces import MAX_LOW_RANK, LineTrace, TracedMove
from lucas.rules.cards import KING, NEXT_UP, RANK_OF, Card
from lucas.rules.legality import builds_on, foundation_for
from lucas.rules.moves import HOME, WASTE
from lucas.rules.position import Position
from lucas.rules.runs import top_run

AimKind = Literal[
    # The pile ends empty, and more piles are empty than before. The card is at its bottom.
    "empty_pile",
    # The last move clears the pile, and the stock refills it. The card is at its bottom.
    "refill",
    # The card lay under others, and ends on top.
    "dig_out",
    # Other moves come first, and then the waste's top card is played; or it refills a pile.
    "place_for",
    # `amount` cards, at least two, leave the waste.
    "thin_waste",
    # The waste ends empty.
    "empty_waste",
    # `amount` cards, at least two, go home.
    "send_home",
    # The last card moved ends in a run of `amount`, at least three and longer than its old one.
    "build_run",
    # The waste's top card is played while there is still a card to be turned onto it.
    "rescue",
    # A foundation ends ready for the card.
    "make_way",
    # The stock is turned: with an empty pile left empty, with a natural move left unmade, or
    # with neither.
    "keep_space",
    "draw_anyway",
    "draw",
]


class Aim(NamedTuple):
    kind: AimKind
    # The place that it is about, or else the one that the last move is made from.
    place: int
    card: Card | None = None
    amount: int = 0


def aim_of_draw(position: Position) -> Aim:
    if () in position.tableau:
        return Aim("keep_space", position.tableau.index(()))
    return Aim("draw_anyway" if natural_moves(position) else "draw", WASTE)


def aims_of(trace: LineTrace, wanted: set[Card]) -> Iterator[tuple[float, Aim]]:
    """Yields each aim that the moves achieve, with a score for how interesting it is.

    `wanted` are the cards that the line goes on to move or build on, before it shows a new card.
    """
    start, end, last = trace.start, trace.end, trace.moves[-1]
    for place, left in trace.min_height.items():
        cards = start.cards_at(place)
        if left == len(cards) or len(end.cards_at(place)) > left:
            continue
        if left:
            if interest := _interest_of_digging(end, cards[left - 1], cards[left], wanted):
                yield interest, Aim("dig_out", place, cards[left - 1])
        elif place == WASTE:
            yield 7, Aim("empty_waste", WASTE)
        elif place == trace.awaits_refill:
            yield 10, Aim("refill", place, cards[0])
        elif trace.empty_piles > start.tableau.count(()):
            yield 13, Aim("empty_pile", place, cards[0])
    yield from _aims_of_last_move(trace, last)


def _interest_of_digging(end: Position, card: Card, cover: Card, wanted: set[Card]) -> float:
    lowness = (KING - RANK_OF[card]) / 4
    if builds_on(cover, card):
        return 2 * (card in wanted)
    if foundation_for(end, card) is not None:
        return 9 + lowness
    return 5 + lowness if card in wanted or RANK_OF[card] <= MAX_LOW_RANK else 2


def _aims_of_last_move(trace: LineTrace, last: TracedMove) -> Iterator[tuple[float, Aim]]:
    start = trace.start
    if WASTE in (last.source, last.refilled_from):
        played = len(start.waste) - len(trace.end.waste)
        if played > 1:
            yield 6 + played, Aim("thin_waste", WASTE, amount=played)
        elif len(trace.moves) > 1 or last.refilled_from:
            yield 9, Aim("place_for", WASTE, start.waste[-1])
        elif start.stock:
            yield 3, Aim("rescue", WASTE, last.card)
    if last.target == HOME:
        if (sent := len(trace.sent_home)) > 1:
            yield 5 + 1.5 * sent, Aim("send_home", last.source, amount=sent)
        if follower := NEXT_UP.get(last.card):
            yield 1, Aim("make_way", last.source, follower)
    else:
        length = len(top_run(trace.end, last.target))
        if length > max(2, len(top_run(start, last.card_id[0]))):
            yield 4, Aim("build_run", last.source, amount=length)
