"""One file that holds everything a player has, to carry to another device."""

import json
from collections.abc import Generator
from contextlib import suppress
from typing import NamedTuple

from lucas.errors import FormatError
from lucas.playing.game_record import GameRecord
from lucas.puzzles.progress import Progress
from lucas.stored.fields import Fields, Json
from lucas.stored.json_text import parse_json
from lucas.stored.progress import decode_progress
from lucas.stored.saves import LONGEST_SAVE, check_moves, decode_save, encode_save
from lucas.stored.summaries import Summary, key_of, summary_of

FORMAT = "lucas-export"
VERSION = 2
SETTINGS_VERSION = 1
LONGEST_EXPORT = 50_000_000


class ExportedGame(NamedTuple):
    """With all that storing it takes, which is slow to work out for thousands at once."""

    record: GameRecord
    summary: Summary
    key: str
    save: str


class Export(NamedTuple):
    games: list[ExportedGame]
    settings: Json
    # The id of the game that was on the table.
    current: str | None
    # Stored text that could not be read where the file was made, carried along as it was.
    aside: list[str]
    # How far the player is with the puzzles.
    progress: Progress


def encode_export(
    saves: list[str], settings: Json, current: str, aside: list[str], progress: Json | None
) -> str:
    head = {
        "format": FORMAT,
        "version": VERSION,
        "settings": settings,
        "current": current,
        "aside": aside,
        "progress": progress,
    }
    # The saves are JSON already, and go in as they are, one a line.
    return json.dumps(head)[:-1] + ', "games": [\n' + ",\n".join(saves) + "\n]}\n"


def decode_export(text: str) -> Generator[float, None, Export]:
    """Replays every game, yielding the share done. Nothing is returned unless all is sound."""
    fields = Fields(parse_json(text, LONGEST_EXPORT), "export")
    fields.check_format(FORMAT, VERSION)
    settings = fields.inner("settings")
    settings.check_version(settings.number("version"), SETTINGS_VERSION)
    progress = decode_progress(fields.data["progress"]) if fields.has("progress") else Progress()
    listed, games, aside = fields.get("games", list), [], []
    for index, data in enumerate(listed):
        try:
            games.append(_checked(data))
        except FormatError as error:
            error.values["game"] = index + 1
            raise
        yield index / len(listed)
    # An older version puts the games of a newer one aside.
    for value in fields.strings("aside"):
        if game := _game_in(value):
            games.append(game)
        else:
            aside.append(value)
        yield 1.0
    current = fields.get("current", str) if fields.has("current") else None
    return Export(games, settings.data, current, aside, progress)


def _checked(data: object) -> ExportedGame:
    record = decode_save(data)._replace(deletions=0)
    check_moves(record)
    summary, save = summary_of(record), encode_save(record)
    return ExportedGame(record, summary, key_of(summary, save), save)


def _game_in(text: str) -> ExportedGame | None:
    """The game in a save, or in a table's slot."""
    with suppress(FormatError):
        data = parse_json(text, LONGEST_SAVE)
        if isinstance(data, dict) and isinstance(save := data.get("save"), str):
            data = parse_json(save, LONGEST_SAVE)
        return _checked(data)
    return None
