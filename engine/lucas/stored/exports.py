"""One file that holds everything a player has, to carry to another device."""

import json
from collections.abc import Generator
from typing import NamedTuple

from lucas.errors import FormatError
from lucas.stored.fields import Fields, Json
from lucas.stored.json_text import parse_json
from lucas.stored.saves import GameRecord, decode_save, decode_summary, parse_save, record_of

FORMAT = "lucas-export"
VERSION = 1
SETTINGS_VERSION = 1
LONGEST_EXPORT = 50_000_000


class Export(NamedTuple):
    records: list[GameRecord]
    settings: Json
    # The save of the game that was on the table.
    current: str | None
    # Stored text that could not be read where the file was made, carried along as it was.
    aside: list[str]


def encode_export(saves: list[str], settings: Json, current: str, aside: list[str]) -> str:
    """`current` is an attempt's id. Saves that cannot be read join those set aside."""
    games, unreadable = [], []
    for text in saves:
        try:
            decode_summary(parse_save(text))
            games.append(text)
        except FormatError:
            unreadable.append(text)
    head = {
        "format": FORMAT,
        "version": VERSION,
        "settings": settings,
        "current": current,
        "aside": [*aside, *unreadable],
    }
    # The saves are JSON already, and go in as they are, one a line.
    return json.dumps(head)[:-1] + ', "games": [\n' + ",\n".join(games) + "\n]}\n"


def decode_export(text: str) -> Generator[float, None, Export]:
    """Replays every game, yielding the share done. Nothing is returned unless all is sound."""
    fields = Fields(parse_json(text, LONGEST_EXPORT), "export")
    fields.check_format(FORMAT, VERSION)
    settings = fields.inner("settings")
    settings.check_version(settings.number("version"), SETTINGS_VERSION)
    aside, games = fields.get("aside", list), fields.get("games", list)
    if not all(isinstance(item, str) for item in aside):
        raise fields.damaged("aside")
    records, current = [], None
    for index, data in enumerate(games):
        try:
            record = record_of(decode_save(data))
        except FormatError as error:
            error.values["game"] = index + 1
            raise
        records.append(record)
        if record["id"] == fields.data.get("current"):
            current = record["save"]
        yield index / len(games)
    return Export(records, settings.data, current, aside)
