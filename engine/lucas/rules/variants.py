"""The variants of the game. They share every move, and differ in the pack and how it is dealt."""

from typing import NamedTuple

from lucas.errors import FormatError, excerpt
from lucas.rules.cards import KING, SUITS


class Variant(NamedTuple):
    name: str
    decks: int
    piles: int
    depth: int
    aces_start_home: bool

    @property
    def foundations(self) -> int:
        return len(SUITS) * self.decks

    @property
    def tallest_pile(self) -> int:
        """The longest run, from a King that was dealt on top."""
        return self.depth - 1 + KING - self.aces_start_home


TWO_DECK = Variant("two-deck", decks=2, piles=13, depth=3, aces_start_home=True)
ONE_DECK = Variant("one-deck", decks=1, piles=13, depth=3, aces_start_home=True)
LIMITED = Variant("limited", decks=2, piles=12, depth=3, aces_start_home=False)
FORTY_THIEVES = Variant("forty-thieves", decks=2, piles=10, depth=4, aces_start_home=False)

VARIANTS = {variant.name: variant for variant in (TWO_DECK, ONE_DECK, LIMITED, FORTY_THIEVES)}
DEFAULT_VARIANT = TWO_DECK.name
MOST_PILES = max(variant.piles for variant in VARIANTS.values())

# A position does not name its variant, so no two variants may have the same shape.
_VARIANT_OF_SHAPE = {(variant.piles, variant.foundations): variant for variant in VARIANTS.values()}


def find_variant(name: object) -> Variant:
    """The variant of this name, in any letter case."""
    variant = VARIANTS.get(name.strip().lower()) if isinstance(name, str) else None
    if variant is None:
        raise FormatError("unknown_variant", text=excerpt(name), names=", ".join(VARIANTS))
    return variant


def variant_of_shape(piles: int, foundations: int) -> Variant:
    if variant := _VARIANT_OF_SHAPE.get((piles, foundations)):
        return variant
    for variant in VARIANTS.values():
        if variant.foundations == foundations:
            raise FormatError("pile_count", count=piles, needed=variant.piles)
    raise FormatError("foundation_count", count=foundations)
