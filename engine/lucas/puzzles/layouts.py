"""Positions as the puzzle search holds them: bytes, which are quick to copy, sort and hash."""

from collections.abc import Iterator

from lucas.rules.cards import DECK, KING, RANK_OF, SUITS, Pile
from lucas.rules.legality import home_heights
from lucas.rules.moves import DRAW, HOME, MOVE_BETWEEN, WASTE, Move
from lucas.rules.position import Position

# The next higher card of a suit is code + 1. Rank 0 stands for an empty foundation.
SUIT_SPAN = KING + 1
CODE_OF = {card: SUITS.index(card[1]) * SUIT_SPAN + RANK_OF[card] for card in DECK}

# The piles, the waste, the stock, and the top of each foundation.
Layout = tuple[tuple[bytes, ...], bytes, bytes, bytes]


def layout_of(position: Position) -> Layout:
    homes = bytes(
        index * SUIT_SPAN + height
        for index, suit in enumerate(SUITS)
        for height in home_heights(position, suit)
    )
    piles = tuple(map(_codes, position.tableau))
    return piles, _codes(position.waste), _codes(position.stock), homes


def key_of(layout: Layout) -> bytes:
    """The same for any order of the piles. The foundations follow from the rest."""
    piles, waste, stock, _ = layout
    return b"\0".join((*sorted(piles), waste, stock))


def steps_from(layout: Layout) -> Iterator[tuple[Move, Layout]]:
    """Every legal move and its result, but for those that differ only in which pile is empty."""
    piles, waste, stock, homes = layout
    places = [*piles, waste]
    tops: dict[int, list[int]] = {}
    for index, pile in enumerate(piles):
        tops.setdefault(pile[-1] if pile else 0, []).append(index)
    vacant = tops.get(0, [])[:1]
    for index, cards in enumerate(places):
        if not cards:
            continue
        source = index if index < len(piles) else WASTE
        code, card = cards[-1], cards[-1:]
        lifted = places.copy()
        lifted[index] = cards[:-1]
        if code - 1 in homes:
            raised = homes.replace(bytes((code - 1,)), card, 1)
            yield MOVE_BETWEEN[source, HOME], (tuple(lifted[:-1]), lifted[-1], stock, raised)
        targets = tops.get(code + 1, [])
        for target in targets + vacant if len(cards) > 1 or source == WASTE else targets:
            after = lifted[:-1]
            after[target] += card
            yield MOVE_BETWEEN[source, target], (tuple(after), lifted[-1], stock, homes)
    if stock:
        yield DRAW, (piles, waste + stock[:1], stock[1:], homes)


def _codes(cards: Pile) -> bytes:
    return bytes(map(CODE_OF.__getitem__, cards))
