"""Cards, foundations and steps as small integers, and the layout of a search state."""

from collections.abc import Iterable

from lucas.rules.cards import DECK, KING, RANK_OF, SUITS, Card, Pile

# A card is suit * 16 + rank, so the card it builds on is one more, and 0 is no card.
CODE_OF: dict[Card, int] = {card: SUITS.index(card[1]) * 16 + RANK_OF[card] for card in DECK}
_CARD_OF = {code: card for card, code in CODE_OF.items()}
CARD_BITS = 6
CODES = 1 << CARD_BITS
RANK_MASK = 15

# A state is a tuple with a slot for each pile, then for the waste, the foundations and the number
# of cards drawn. A variant with fewer piles leaves the rest of their slots empty.
PILE_SLOTS = 13
WASTE_SLOT, HOME_SLOT, DRAWN_SLOT = range(PILE_SLOTS, PILE_SLOTS + 3)

# A step moves a card or a run between slots: source << 8 | target << 4 | count. A draw is 0.
Step = int
STEP_BITS = 12
DRAW_STEP: Step = 0


def encode_cards(cards: Pile) -> bytes:
    return bytes(map(CODE_OF.__getitem__, cards))


def decode_cards(codes: Iterable[int]) -> Pile:
    return tuple(map(_CARD_OF.__getitem__, codes))


def encode_foundations(foundations: tuple[Pile, ...]) -> bytes:
    """The top cards of eight foundations: the lower and the higher of each suit.

    An unstarted foundation shows rank 0.
    With one deck the higher is taken to be complete, so every card that can go home is safe.
    """
    decks, tops = len(foundations) // len(SUITS), []
    for index, suit in enumerate(SUITS):
        heights = [len(pile) for pile in foundations if pile and pile[0][1] == suit]
        heights += [0] * (decks - len(heights)) + [KING] * (2 - decks)
        tops += [index * 16 + height for height in sorted(heights)]
    return bytes(tops)


def decode_foundations(tops: bytes) -> tuple[Pile, ...]:
    """The foundations of a game with two decks."""
    return tuple(decode_cards(range((top & ~RANK_MASK) + 1, top + 1)) for top in tops)


def decode_step(step: Step) -> tuple[int, int, int]:
    """The source, the target and the number of cards."""
    return step >> 8, step >> 4 & 15, step & 15
