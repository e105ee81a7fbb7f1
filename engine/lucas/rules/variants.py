"""The variants of the game. Each is one row of data: to add one, add its row to VARIANTS."""

from typing import NamedTuple

from lucas.errors import FormatError, excerpt
from lucas.rules.cards import KING, SUITS


class Variant(NamedTuple):
    """A game's rules. `depth` is the number of cards dealt to each pile."""

    name: str
    decks: int
    piles: int
    depth: int
    aces_start_home: bool
    # A run, or its upper part, goes to another pile as one move.
    runs_move: bool = False
    # A pile that a move empties gets the waste's top card at once, or else the stock's.
    refills_spaces: bool = False
    # A draw deals a card onto each pile, and there is no waste.
    deals_rows: bool = False

    @property
    def foundations(self) -> int:
        return len(SUITS) * self.decks

    @property
    def has_lucas_moves(self) -> bool:
        """Whether only the layout differs from Lucas."""
        return not (self.runs_move or self.refills_spaces or self.deals_rows)

    @property
    def tallest_pile(self) -> int:
        """The most cards that a pile can hold: a whole run, on a King that was dealt on top.

        Where rows are dealt onto the piles, the only limit is the number of cards.
        """
        if self.deals_rows:
            return KING * self.foundations
        return self.depth - 1 + KING - self.aces_start_home


TWO_DECK = Variant("two-deck", decks=2, piles=13, depth=3, aces_start_home=True)
ONE_DECK = Variant("one-deck", decks=1, piles=13, depth=3, aces_start_home=True)
LIMITED = Variant("limited", decks=2, piles=12, depth=3, aces_start_home=False)
FORTY_THIEVES = Variant("forty-thieves", decks=2, piles=10, depth=4, aces_start_home=False)
FORTUNES_FAVOR = Variant(
    "fortunes-favor", decks=1, piles=12, depth=1, aces_start_home=True, refills_spaces=True
)
BLOCKADE = Variant(
    "blockade",
    decks=2,
    piles=12,
    depth=1,
    aces_start_home=False,
    runs_move=True,
    refills_spaces=True,
    deals_rows=True,
)
JOSEPHINE = Variant("josephine", decks=2, piles=10, depth=4, aces_start_home=False, runs_move=True)

VARIANTS = {
    variant.name: variant
    for variant in (TWO_DECK, ONE_DECK, LIMITED, FORTY_THIEVES, FORTUNES_FAVOR, BLOCKADE, JOSEPHINE)
}
DEFAULT_VARIANT = TWO_DECK.name

# Lucas itself. Its positions and links are written without naming a variant.
LUCAS_VARIANTS = (TWO_DECK, ONE_DECK)

# What a position that names no variant means, by its numbers of piles and foundations. Programs
# and links rely on this, so a new variant is never added here.
VARIANT_OF_SHAPE = {
    (variant.piles, variant.foundations): variant
    for variant in (TWO_DECK, ONE_DECK, LIMITED, FORTY_THIEVES)
}


def variant_named(name: str) -> Variant | None:
    """The variant of this name, however it is spelled."""
    if name in VARIANTS:
        return VARIANTS[name]
    # Imported late, like all that most visits never need.
    from lucas.rules.variant_names import is_name_of

    return next((row for row in VARIANTS.values() if is_name_of(row.name, name)), None)


def find_variant(name: object) -> Variant:
    """Like `variant_named`, but raises FormatError if there is none."""
    variant = variant_named(name) if isinstance(name, str) else None
    if variant is None:
        raise FormatError("unknown_variant", text=excerpt(name), names=", ".join(VARIANTS))
    return variant


def variant_of_shape(piles: int, foundations: int) -> Variant:
    """The variant of a position that names none. Raises FormatError if no shape fits."""
    if variant := VARIANT_OF_SHAPE.get((piles, foundations)):
        return variant
    for variant in VARIANT_OF_SHAPE.values():
        if variant.foundations == foundations:
            raise FormatError("pile_count", count=piles, needed=variant.piles)
    raise FormatError("foundation_count", count=foundations)
