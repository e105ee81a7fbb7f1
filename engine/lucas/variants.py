"""The variants of the game. They share every rule and differ only in the deck."""

from typing import NamedTuple

from lucas.errors import FormatError, excerpt


class Variant(NamedTuple):
    name: str
    decks: int

    @property
    def foundations(self) -> int:
        return 4 * self.decks


TWO_DECK = Variant("two-deck", 2)
ONE_DECK = Variant("one-deck", 1)
VARIANTS = {variant.name: variant for variant in (TWO_DECK, ONE_DECK)}
DEFAULT_VARIANT = TWO_DECK.name


def find_variant(name: object) -> Variant:
    """The variant of this name, in any letter case."""
    variant = VARIANTS.get(name.strip().lower()) if isinstance(name, str) else None
    if variant is None:
        raise FormatError("unknown_variant", text=excerpt(name))
    return variant
