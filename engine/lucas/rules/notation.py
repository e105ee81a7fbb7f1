"""Writes positions, and reads cards and positions in lenient forms."""

from collections import Counter
from contextlib import suppress
from datetime import date

from lucas.errors import FormatError, excerpt
from lucas.rules.cards import DECK, RANK_OF, RANKS, SUITS, Card, Pile
from lucas.rules.legality import has_waste, run_length
from lucas.rules.position import Position
from lucas.rules.variants import (
    LUCAS_VARIANTS,
    TWO_DECK,
    Variant,
    find_variant,
    variant_of_shape,
)

# Filled and hollow symbols; emoji keyboards add a variation selector after them.
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\u200b\ufeff")


def parse_card(text: object) -> Card:
    """Reads ``TH``, ``10h`` or ``10♥``."""
    if isinstance(text, str):
        if text in RANK_OF:
            return text
        card = "".join(text.translate(_SUIT_LETTERS).split()).upper().replace("10", "T")
        if card in RANK_OF:
            return card
    raise FormatError("not_a_card", text=excerpt(text))


def parse_date(text: object) -> date:
    """Reads an ISO date that a program wrote. `typed_values` reads what people type."""
    if isinstance(text, str):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise FormatError("bad_date", text=excerpt(text))


def encode_position(position: Position) -> dict[str, object]:
    """The position as a JSON object. Every variant but Lucas is named in it."""
    variant = position.variant
    return {
        **({} if variant in LUCAS_VARIANTS else {"variant": variant.name}),
        "tableau": [list(pile) for pile in position.tableau],
        "waste": list(position.waste),
        "stock": list(position.stock),
        "foundations": list(foundation_tops(position)),
    }


def foundation_tops(position: Position) -> Pile:
    """The top card of each foundation that has been started."""
    return tuple(foundation[-1] for foundation in position.foundations if foundation)


def has_tableau(data: object) -> bool:
    """Whether a JSON value is meant as a position, valid or not."""
    return isinstance(data, dict) and "tableau" in _known_fields(data)


def decode_position(data: object, variant: str | None = None) -> Position:
    """The position in a JSON object. Raises FormatError if it is malformed or impossible.

    `variant` is the game of a position that names none.
    """
    if not isinstance(data, dict):
        raise FormatError("not_a_position")
    fields = _known_fields(data)
    if "tableau" not in fields:
        raise FormatError("missing_key", key="tableau")
    piles = _piles(fields["tableau"], "tableau")
    tops = _cards(fields.get("foundations", []), "foundations")
    rules = _variant(fields.get("variant", variant), len(piles), tops)
    _check_pile_count(len(piles), rules)
    position = Position(
        tableau=piles,
        waste=_cards(fields.get("waste", []), "waste"),
        stock=_cards(fields.get("stock", []), "stock"),
        foundations=_foundations(tops, rules),
        variant=rules,
    )
    _check_cards(position)
    return position


def validate_position(position: object) -> Position:
    """A caller's Position, copied into tuples. Raises FormatError if it is impossible."""
    if not isinstance(position, list | tuple) or len(position) != len(Position._fields):
        raise FormatError("not_a_position_tuple", text=excerpt(position))
    tableau, waste, stock, foundations = position
    valid = Position(
        _piles(tableau, "tableau"),
        _cards(waste, "waste"),
        _cards(stock, "stock"),
        _piles(foundations, "foundations"),
        variant=position.variant if isinstance(position, Position) else None,
    )
    variant = valid.variant
    _check_pile_count(len(valid.tableau), variant)
    if (count := len(valid.foundations)) != variant.foundations:
        raise FormatError(
            "variant_foundations", count=count, name=variant.name, needed=variant.foundations
        )
    for number, pile in enumerate(valid.foundations, 1):
        in_order = pile == _foundation(pile[-1][1], len(pile)) if pile else True
        if not in_order or (variant.aces_start_home and not pile):
            raise FormatError("bad_foundation", number=number)
    _check_cards(valid)
    return valid


def _known_fields(data: dict[object, object]) -> dict[object, object]:
    """Normalises the case and spacing of keys, preferring exact ones, and drops null values."""
    loose: dict[object, object] = {str(key).strip().lower(): value for key, value in data.items()}
    return {key: value for key, value in (loose | data).items() if value is not None}


def _list(value: object, key: str) -> list[object]:
    if not isinstance(value, list | tuple):
        raise FormatError("not_a_list", key=key)
    return list(value)


def _cards(value: object, key: str) -> Pile:
    return tuple(map(parse_card, _list(value, key)))


def _piles(value: object, key: str) -> tuple[Pile, ...]:
    return tuple(_cards(pile, f"{key} {n}") for n, pile in enumerate(_list(value, key), 1))


def _variant(name: object, piles: int, tops: Pile) -> Variant:
    """The variant that a JSON position names. Lucas has one deck or two by its foundations."""
    if name is None and piles != TWO_DECK.piles:
        raise FormatError("unnamed_variant", count=piles, needed=TWO_DECK.piles)
    variant = TWO_DECK if name is None else find_variant(name)
    if variant.aces_start_home and not tops:
        raise FormatError("missing_key", key="foundations")
    return variant_of_shape(variant.piles, len(tops)) if variant in LUCAS_VARIANTS else variant


def _foundations(tops: Pile, variant: Variant) -> tuple[Pile, ...]:
    """Whole piles from their tops, in suit order, so that equal positions compare equal."""
    for top in tops:
        count = sum(other[1] == top[1] for other in tops)
        if count > variant.decks or (count < variant.decks and variant.aces_start_home):
            raise FormatError("foundation_suits", card=top, count=count, needed=variant.decks)
    foundations: list[Pile] = []
    for suit in SUITS:
        heights = sorted((RANK_OF[top] for top in tops if top[1] == suit), reverse=True)
        heights += [0] * (variant.decks - len(heights))
        foundations += (_foundation(suit, height) for height in heights)
    return tuple(foundations)


def _foundation(suit: str, height: int) -> Pile:
    return tuple(rank + suit for rank in RANKS[:height])


def _check_pile_count(count: int, variant: Variant) -> None:
    if count != variant.piles:
        raise FormatError("pile_count", count=count, needed=variant.piles)


def _check_cards(position: Position) -> None:
    _check_pack(position)
    _check_heights(position)
    if position.waste and not has_waste(position):
        raise FormatError("no_waste")


def _check_heights(position: Position) -> None:
    """Refuses a pile that is too tall. Its run counts as one card, so play never makes one."""
    limit = position.variant.tallest_pile
    for number, pile in enumerate(position.tableau, 1):
        if len(pile) > limit and len(pile) - run_length(pile) >= limit:
            raise FormatError("pile_too_tall", pile=number, count=len(pile), limit=limit)


def _check_pack(position: Position) -> None:
    """Refuses a position that does not hold each card exactly once for each deck."""
    places = (*position.tableau, position.waste, position.stock, *position.foundations)
    counts = Counter(card for place in places for card in place)
    needed = position.variant.decks
    extra = next((card for card in DECK if counts[card] > needed), None)
    missing = next((card for card in DECK if counts[card] < needed), None)
    if extra and missing:
        raise FormatError("swapped_card", card=extra, count=counts[extra], onto=missing)
    if extra:
        raise FormatError("extra_card", card=extra, count=counts[extra], needed=needed)
    if missing:
        raise FormatError("missing_card", card=missing)
