"""Finds the game in what earlier versions stored: a bare save, or the slot that each tab had."""

from contextlib import suppress

from lucas.errors import FormatError
from lucas.playing.game_record import GameRecord
from lucas.stored.fields import Fields
from lucas.stored.json_text import parse_json
from lucas.stored.saves import (
    MAX_SAVE_LENGTH,
    check_moves,
    decode_save,
    encode_save,
    read_save,
    with_ticks,
)

# A slot is a tab's table. The page may have quarantined one of the current version too.
_TABLE_VERSION = 3


def game_in(text: str) -> tuple[GameRecord, str]:
    """The game and its save. Raises FormatError if the text is neither a save nor a slot."""
    fields = Fields(parse_json(text, MAX_SAVE_LENGTH), "game")
    if not fields.has("save"):
        return decode_save(fields.data), text
    fields.check_version(fields.number("version"), _TABLE_VERSION)
    record = read_save(fields.get("save", str))
    check_moves(record)
    with suppress(FormatError):
        record = with_ticks(record, fields.number("ticks"))
    return record, encode_save(record)


def version_2_switches(text: str) -> list[tuple[GameRecord, Fields]]:
    """The game switches that a slot could undo, each with the whole game that was left.

    Those games were stored elsewhere too, so damaged text gives none.
    """
    try:
        switches = Fields(parse_json(text, MAX_SAVE_LENGTH), "game").objects("changes")
        return [(read_save(switch.get("save", str)), switch) for switch in switches]
    except FormatError:
        return []
