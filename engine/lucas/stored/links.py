"""Links to a deal, a daily, a position or a whole game: the part of a URL after the ``#``."""

import re
from datetime import date
from typing import NamedTuple

from lucas.errors import FormatError
from lucas.playing.game import Game
from lucas.playing.move_letters import encode_history, replay_history
from lucas.playing.origin import Origin, daily, numbered
from lucas.rules.notation import decode_position, foundation_tops, parse_date, parse_deal_number
from lucas.rules.position import Position
from lucas.rules.variants import (
    DEFAULT_VARIANT,
    LUCAS_VARIANTS,
    VARIANT_OF_SHAPE,
    Variant,
    find_variant,
)
from lucas.stored.fields import Fields
from lucas.stored.json_text import parse_json
from lucas.stored.link_text import parameters_in

VERSION = 1
MAX_LINK_LENGTH = 50_000

KEYS = (
    *("deal", "daily", "position", "start", "variant", "game", "v", "beat"),
    *("puzzle", "lesson", "theme", "hinted"),
)


class Link(NamedTuple):
    origin: Origin
    # Present when the link holds a whole game, to be shown as a replay.
    game: Game | None = None


def encode_origin_link(origin: Origin) -> str:
    start, number, day = origin
    if number is None:
        return encode_position_link(start)
    subject = f"#daily={day.isoformat()}" if day else f"#deal={number}"
    variant = start.variant.name
    return subject if variant == DEFAULT_VARIANT else f"{subject}&variant={variant}"


def encode_position_link(position: Position) -> str:
    """A link to the position. Every variant but Lucas is named in it."""
    variant = position.variant
    subject = f"#start={_pack(position)}"
    return subject if variant in LUCAS_VARIANTS else f"{subject}&variant={variant.name}"


def encode_game_link(origin: Origin, game: Game) -> str:
    """A link to a whole game. The version comes last, so that a truncated link is noticed."""
    history = encode_history(game.steps[: game.cursor])
    return f"{encode_origin_link(origin)}&game={history}&v={VERSION}"


def decode_link(text: str, today: date | None = None) -> Link:
    """Reads a URL or its fragment. Surrounding text and unknown parameters are ignored."""
    parameters = link_parameters(text)
    if "game" not in parameters:
        return Link(_origin(parameters, today))
    fields = Fields(parameters, "link")
    if not re.fullmatch("[0-9]{1,9}", fields.get("v", str)):
        raise fields.damaged("v")
    fields.check_version(int(parameters["v"]), VERSION)
    origin = _origin(parameters, today)
    game = Game(origin.start)
    replay_history(game, parameters["game"])
    return Link(origin, game)


def link_parameters(text: str) -> dict[str, str]:
    """The parameters of the first link in the text, as strings."""
    if len(text) > MAX_LINK_LENGTH:
        raise FormatError("too_large", limit=MAX_LINK_LENGTH)
    return parameters_in(text, KEYS)


def day_named(text: str, today: date | None) -> date:
    """Reads a date. The word ``today`` means the given date, or else this machine's."""
    return (today or date.today()) if text.lower() == "today" else parse_date(text)


def _origin(parameters: dict[str, str], today: date | None) -> Origin:
    if "position" in parameters:
        return Origin(decode_position(parse_json(parameters["position"], MAX_LINK_LENGTH)))
    variant = find_variant(parameters.get("variant", DEFAULT_VARIANT))
    if "start" in parameters:
        return Origin(_unpack(parameters["start"], variant))
    if "daily" in parameters:
        return daily(day_named(parameters["daily"], today), variant.name)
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
