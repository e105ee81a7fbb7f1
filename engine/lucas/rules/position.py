"""A position: where every card lies, and which variant is being played."""

from functools import cache
from typing import Any, NamedTuple

from lucas.errors import FormatError
from lucas.rules.cards import Pile
from lucas.rules.moves import WASTE
from lucas.rules.variants import VARIANT_OF_SHAPE, Variant, find_variant, variant_of_shape


class _Places(NamedTuple):
    tableau: tuple[Pile, ...]
    waste: Pile
    stock: Pile
    foundations: tuple[Pile, ...]


class Position(_Places):
    """An immutable, hashable tuple of the tableau, the waste, the stock and the foundations.

    Piles are listed from bottom to top, and the stock's next card is first. Foundations are in
    suit order, and one that has not been started is empty.

    `variant` is a name or a row. If it is left out, the numbers of piles and foundations choose
    among the first four variants.

    A tuple of four has no room for a fifth value, so each variant has a subclass that holds it.
    That is how `_replace`, and `tuple.__new__(type(position), ...)` in hot loops, keep it.
    """

    __slots__ = ()

    def __new__(
        cls,
        tableau: tuple[Pile, ...],
        waste: Pile,
        stock: Pile,
        foundations: tuple[Pile, ...],
        variant: Variant | str | None = None,
    ) -> "Position":
        if variant is None:
            try:
                cls = _CLASS_OF_SHAPE[len(tableau), len(foundations)]
            except (KeyError, TypeError):
                cls = Position  # It is refused when it is used.
        else:
            cls = _class_of(variant if isinstance(variant, Variant) else find_variant(variant))
        return tuple.__new__(cls, (tableau, waste, stock, foundations))

    @property
    def variant(self) -> Variant:
        """Each subclass replaces this with its row. Raises FormatError if no shape fits."""
        return variant_of_shape(len(self.tableau), len(self.foundations))

    @property
    def piles(self) -> range:
        return range(len(self.tableau))

    @property
    def sources(self) -> tuple[int, ...]:
        """The places that can be played from: the piles, then the waste."""
        return (*range(len(self.tableau)), WASTE)

    def cards_at(self, source: int) -> Pile:
        return self.waste if source == WASTE else self.tableau[source]

    def __eq__(self, other: object) -> bool:
        if type(other) is type(self) or not isinstance(other, Position):
            return tuple.__eq__(self, other)
        return tuple.__eq__(self, other) and _own_variant(self) == _own_variant(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (*self, _own_variant(self))

    def __repr__(self) -> str:
        variant = _own_variant(self)
        return f"{super().__repr__()[:-1]}, variant={variant and variant.name!r})"


@cache
def _class_of(variant: Variant) -> type[Position]:
    return type("Position", (Position,), {"__slots__": (), "variant": variant})


_CLASS_OF_SHAPE = {shape: _class_of(variant) for shape, variant in VARIANT_OF_SHAPE.items()}


def _own_variant(position: Position) -> Variant | None:
    """The variant, or None for a position of an impossible shape that was given no variant."""
    try:
        return position.variant
    except (FormatError, TypeError):
        return None
