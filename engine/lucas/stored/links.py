"""Links to a deal, a daily, a position or a whole game: the part of a URL after the ``#``."""

import re
from datetime import date
from typing import NamedTuple

from lucas.errors import FormatError
from lucas.playing.game import Game
from lucas.playing.move_letters import encode_history, replay_history
from lucas.playing.origin import Origin, daily, numbered
from lucas.rules.cards import SUITS
from lucas.rules.notation import decode_position, foundation_tops
from lucas.rules.position import Position
from lucas.rules.typed_values import parse_deal_number, parse_typed_date
from lucas.rules.variants import (
    DEFAULT_VARIANT,
    LUCAS_VARIANTS,
    VARIANT_OF_SHAPE,
    VARIANTS,
    Variant,
    find_variant,
)
from lucas.stored.fields import Fields
from lucas.stored.json_text import parse_json

# Version 2 added the variants that their shape does not identify. Only their links carry it.
VERSION = 2
# A reader of version 1 checks the version only if there is a ``game``. So a link of version 2
# that holds no moves has this in their place, and that reader calls it newer instead of damaged.
_NO_GAME = "new"
MAX_LINK_LENGTH = 50_000
_START_OF_A_DATE = re.compile(r"\d{1,4}(-\d?|-\d\d(-\d?)?)?")

KEYS = (
    *("deal", "daily", "position", "start", "variant", "game", "v", "beat"),
    *("puzzle", "lesson", "theme", "hinted"),
)


class Link(NamedTuple):
    origin: Origin
    # Present when the link holds a whole game, to be shown as a replay.
    game: Game | None = None


def encode_origin_link(origin: Origin) -> str:
    """A link to the deal, the daily or the position that a game starts from."""
    subject, version = _subject(origin), _version_needed(origin)
    return subject if version == 1 else f"{subject}&game={_NO_GAME}&v={version}"


def encode_position_link(position: Position) -> str:
    return encode_origin_link(Origin(position))


def encode_game_link(origin: Origin, game: Game) -> str:
    """A link to a whole game. The version comes last, so that a truncated link is noticed."""
    history = encode_history(game.steps[: game.cursor])
    return f"{_subject(origin)}&game={history}&v={_version_needed(origin)}"


def _subject(origin: Origin) -> str:
    """The origin, and its variant unless that goes without saying."""
    start, number, day = origin
    if number is None:
        subject, is_implied = f"#start={_pack(start)}", start.variant in LUCAS_VARIANTS
    else:
        subject = f"#daily={day.isoformat()}" if day else f"#deal={number}"
        is_implied = start.variant.name == DEFAULT_VARIANT
    return subject if is_implied else f"{subject}&variant={start.variant.name}"


def _version_needed(origin: Origin) -> int:
    return 1 if origin.start.variant in VARIANT_OF_SHAPE.values() else VERSION


def decode_link(text: str, today: date | None = None) -> Link:
    """Reads a URL or its fragment. Surrounding text and unknown parameters are ignored."""
    parameters = link_parameters(text)
    if _is_cut_short(text, parameters):
        raise FormatError("link_cut_short")
    if "game" in parameters:
        fields = Fields(parameters, "link")
        if not re.fullmatch("[0-9]{1,9}", fields.get("v", str)):
            raise fields.damaged("v")
        fields.check_version(int(parameters["v"]), VERSION)
    try:
        origin = _origin(parameters, today)
    except FormatError as error:
        if error.code == "unknown_variant":
            raise FormatError("unknown_link_variant", text=error.values["text"]) from None
        if list(parameters)[-1:] == ["start"] and not _has_every_place(parameters["start"]):
            raise FormatError("link_cut_short") from None
        raise
    if parameters.get("game", _NO_GAME) == _NO_GAME:
        return Link(origin)
    game = Game(origin.start)
    replay_history(game, parameters["game"])
    return Link(origin, game)


def link_parameters(text: str) -> dict[str, str]:
    """The parameters of the first link in the text, as strings."""
    # Imported late, as its many patterns would delay the first move of every visit.
    from lucas.stored.link_text import parameters_in

    if len(text) > MAX_LINK_LENGTH:
        raise FormatError("too_large", limit=MAX_LINK_LENGTH)
    return parameters_in(text, KEYS)


def _is_cut_short(text: str, parameters: dict[str, str]) -> bool:
    """Whether the link stops within a parameter that it needs, or before a game's version."""
    if not parameters:
        return False
    key, value = next(reversed(parameters.items()))
    if name := re.search("&([a-z]+)$", text):
        return "variant".startswith(name[1]) or "game".startswith(name[1])
    if key == "game":
        return "v" not in parameters
    if not value and text.rstrip().endswith("="):
        return key in ("deal", "daily", "position", "start", "variant", "v")
    if key == "variant" and value:
        return value not in VARIANTS and any(name.startswith(value) for name in VARIANTS)
    if key == "daily":
        return bool(_START_OF_A_DATE.fullmatch(value))
    return key == "position" and value.count("{") > value.count("}")


def _has_every_place(start: str) -> bool:
    """Whether a ``start`` that ends its link is all there. Only Lucas's has nothing after it."""
    *places, tops = start.split("-")
    suits = sorted(tops[1::2])
    return any(
        len(places) == variant.piles + 2 and suits == sorted(SUITS * variant.decks)
        for variant in LUCAS_VARIANTS
    )


def _origin(parameters: dict[str, str], today: date | None) -> Origin:
    if "position" in parameters:
        data = parse_json(parameters["position"], MAX_LINK_LENGTH)
        return Origin(decode_position(data, parameters.get("variant")))
    variant = find_variant(parameters.get("variant", DEFAULT_VARIANT))
    if "start" in parameters:
        return Origin(_unpack(parameters["start"], variant))
    if "daily" in parameters:
        return daily(parse_typed_date(parameters["daily"], today), variant.name)
    if "deal" in parameters:
        return numbered(parse_deal_number(parameters["deal"]), variant.name)
    raise FormatError("bad_link")


def _pack(position: Position) -> str:
    tops = foundation_tops(position)
    return "-".join(map("".join, (*position.tableau, position.waste, position.stock, tops)))


def _unpack(text: str, named: Variant) -> Position:
    """Reads the piles, the waste, the stock and the foundations' tops.

    Among the variants that their shape identifies, the number of piles overrides the name.
    """
    places = [re.findall("..?", place) for place in text.split("-")]
    candidates = VARIANT_OF_SHAPE.values() if named in VARIANT_OF_SHAPE.values() else [named]
    fitting = [variant for variant in candidates if variant.piles + 3 == len(places)]
    if not fitting:
        raise FormatError("damaged", what="link", key="start")
    *tableau, waste, stock, tops = places
    data = {"tableau": tableau, "waste": waste, "stock": stock, "foundations": tops}
    return decode_position(data | {"variant": fitting[0].name})
