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
from lucas.rules.variants import DEFAULT_VARIANT, VARIANTS, find_variant
from lucas.stored.fields import Fields
from lucas.stored.json_text import parse_json
from lucas.stored.link_text import parameters_in

VERSION = 1
LONGEST_LINK = 50_000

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
    """The variant is named where PLACES may end in a hyphen, which a chat would cut off."""
    variant = position.variant
    subject = f"#start={_pack(position)}"
    return subject if variant.aces_start_home else f"{subject}&variant={variant.name}"


def encode_game_link(origin: Origin, game: Game) -> str:
    """The version comes last, so that a link that was cut short is noticed."""
    history = encode_history(game.steps[: game.cursor])
    return f"{encode_origin_link(origin)}&game={history}&v={VERSION}"


def decode_link(text: str, today: date | None = None) -> Link:
    """Reads a URL or its fragment. Words around it, and parameters not ours, are ignored."""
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
    if len(text) > LONGEST_LINK:
        raise FormatError("too_large", limit=LONGEST_LINK)
    return parameters_in(text, KEYS)


def day_named(text: str, today: date | None) -> date:
    """A date, or ``today``: the one given, else this machine's."""
    return (today or date.today()) if text.lower() == "today" else parse_date(text)


def _origin(parameters: dict[str, str], today: date | None) -> Origin:
    if "position" in parameters:
        return Origin(decode_position(parse_json(parameters["position"], LONGEST_LINK)))
    if "start" in parameters:
        return Origin(_unpack(parameters["start"]))
    variant = find_variant(parameters.get("variant", DEFAULT_VARIANT)).name
    if "daily" in parameters:
        return daily(day_named(parameters["daily"], today), variant)
    if "deal" in parameters:
        return numbered(parse_deal_number(parameters["deal"]), variant)
    raise FormatError("bad_link")


def _pack(position: Position) -> str:
    tops = foundation_tops(position)
    return "-".join(map("".join, (*position.tableau, position.waste, position.stock, tops)))


def _unpack(text: str) -> Position:
    places = [re.findall("..?", place) for place in text.split("-")]
    # The piles, then the waste, the stock and the foundations.
    fitting = [row.name for row in VARIANTS.values() if row.piles + 3 == len(places)]
    if not fitting:
        raise FormatError("damaged", what="link", key="start")
    *tableau, waste, stock, tops = places
    data = {"tableau": tableau, "waste": waste, "stock": stock, "foundations": tops}
    return decode_position(data | {"variant": fitting[0]})
