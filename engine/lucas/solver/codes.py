"""Cards and steps as small numbers, which is how the search handles them."""

from collections.abc import Iterable

from lucas.rules.cards import DECK, KING, RANK_OF, SUITS, Card, Pile

# A card is suit * 16 + rank, so the card it builds on is one more, and 0 is no card.
CODE_OF: dict[Card, int] = {card: SUITS.index(card[1]) * 16 + RANK_OF[card] for card in DECK}
_CARD_OF = {code: card for card, code in CODE_OF.items()}
CARD_BITS = 6
CODES = 1 << CARD_BITS
RANK_MASK = 15

# A step moves a card or a run: source << 8 | target << 4 | count. Nothing else is 0, a draw.
Step = int
STEP_BITS = 12
DRAW_STEP: Step = 0


def encode_cards(cards: Pile) -> bytes:
    return bytes(map(CODE_OF.__getitem__, cards))


def decode_cards(codes: Iterable[int]) -> Pile:
    return tuple(map(_CARD_OF.__getitem__, codes))


def encode_homes(foundations: tuple[Pile, ...]) -> bytes:
    """Eight top cards: the lower and the higher of each suit.

    An unstarted foundation shows rank 0.
    With one deck the higher is taken to be complete, so every card that can go home is safe.
    """
    decks, tops = len(foundations) // len(SUITS), []
    for index, suit in enumerate(SUITS):
        heights = [len(pile) for pile in foundations if pile and pile[0][1] == suit]
        heights += [0] * (decks - len(heights)) + [KING] * (2 - decks)
        tops += [index * 16 + height for height in sorted(heights)]
    return bytes(tops)


def decode_homes(tops: bytes) -> tuple[Pile, ...]:
    """The foundations of a game with two decks."""
    return tuple(decode_cards(range((top & ~RANK_MASK) + 1, top + 1)) for top in tops)


def decode_step(step: Step) -> tuple[int, int, int]:
    """The source, the target and the number of cards."""
    return step >> 8, step >> 4 & 15, step & 15
