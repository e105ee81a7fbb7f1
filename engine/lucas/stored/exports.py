"""One file that holds everything a player has, to carry to another device."""

import json
from collections.abc import Generator
from typing import NamedTuple

from lucas.errors import FormatError
from lucas.playing.game_record import GameRecord
from lucas.puzzles.progress import Progress
from lucas.stored.fields import Fields, Json
from lucas.stored.json_stream import JsonStream
from lucas.stored.json_text import check_nesting, cleaned_json
from lucas.stored.migrations import game_in
from lucas.stored.progress import decode_progress
from lucas.stored.saves import MAX_SAVE_LENGTH, check_moves, decode_save, encode_save
from lucas.stored.summaries import Summary, summary_of

FORMAT = "lucas-export"
VERSION = 3
SETTINGS_VERSION = 1
MAX_EXPORT_LENGTH = 20_000_000


class ExportedGame(NamedTuple):
    summary: Summary
    save: str


class Export(NamedTuple):
    games: list[ExportedGame]
    settings: Json
    # Stored text that could not be read where the file was made, carried along as it was.
    unreadable: list[str]
    # How far the player is with the puzzles.
    progress: Progress


def encode_frame(
    current: GameRecord, settings: Json, unreadable: list[str], progress: Json | None
) -> tuple[str, str]:
    """The start and the end of a file. Any number of `encode_games` go between them."""
    head = {
        "format": FORMAT,
        "version": VERSION,
        "settings": settings,
        "current": current.id,
        "aside": unreadable,
        "progress": progress,
    }
    return json.dumps(head)[:-1] + ', "games": [\n', encode_save(current) + "\n]}\n"


def encode_games(saves: list[str]) -> str:
    """The saves are JSON already, and go in as they are, one a line."""
    return "".join(f"{save},\n" for save in saves)


def decode_export(text: str) -> Generator[float, None, Export]:
    """Replays every game, yielding the share done. Nothing is returned unless all is valid."""
    text = cleaned_json(text, MAX_EXPORT_LENGTH)
    yield from (0.0 for _ in check_nesting(text))
    stream, games, unreadable = JsonStream(text), [], []
    # A fault in the file as a whole, such as a newer version, is reported before one in a game.
    bad_game: FormatError | None = None
    for data, save in stream.items("games"):
        try:
            if not bad_game:
                games.append(_checked(decode_save(data), save))
        except FormatError as error:
            bad_game = error
            error.values["game"] = len(games) + 1
        yield stream.offset / len(text)
    fields = Fields(stream.members, "export")
    fields.check_format(FORMAT, VERSION)
    settings = fields.inner("settings")
    settings.check_version(settings.number("version"), SETTINGS_VERSION)
    progress = decode_progress(fields.data["progress"]) if fields.has("progress") else Progress()
    fields.get("games", list)
    if bad_game:
        raise bad_game
    # An older version cannot read the games of a newer one, and lists them here.
    for value in fields.items("aside", str):
        try:
            games.append(_checked(*game_in(value)))
        except FormatError:
            unreadable.append(value)
        yield 1.0
    return Export(games, settings.data, unreadable, progress)


def _checked(record: GameRecord, save: str) -> ExportedGame:
    """Replays the game. Its save is kept as it is, if it is fit to store and to export again."""
    check_moves(record)
    if record.deletions or "\n" in save or len(save) > MAX_SAVE_LENGTH:
        record = record._replace(deletions=0)
        save = encode_save(record)
    return ExportedGame(summary_of(record), save)
