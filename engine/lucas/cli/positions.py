"""Reads positions from a file or a pipe, yielding each as soon as it is complete."""

import io
import json
import re
from collections.abc import Iterator

from lucas.cli.errors import CommandError
from lucas.errors import FormatError, LucasError, excerpt
from lucas.rules.notation import decode_position, has_tableau
from lucas.rules.position import Position
from lucas.stored.json_text import parse_json, unmatched_brackets
from lucas.stored.link_text import parameters_in
from lucas.stored.links import KEYS, MAX_LINK_LENGTH, decode_link

MAX_POSITION_LENGTH = 1_000_000

# A Markdown link opens with a bracket too.
_JSON = re.compile(r'[\s\u200b]*+(\{|\[\s*+([\[\]{"]|\Z))')
_SAVE_OR_EXPORT = re.compile(r'"format"\s*+:\s*+"lucas-(export|game)"')
_WHAT_TO_DO = {
    "export": "this is an export of records, not a position: import it in the game's Records",
    "game": "this is a saved game, not a position: share its link from the game, and solve that",
}


def is_link(text: str) -> bool:
    """Whether the text is meant as a link, valid or not."""
    if _JSON.match(text):
        return False
    return "=" in text.partition("#")[2] or bool(parameters_in(text[:MAX_LINK_LENGTH], KEYS))


def position_in_link(text: str) -> Position:
    """The position that a link opens, or for a whole game, the one that it ends in."""
    origin, game = decode_link(text)
    return game.position if game else origin.start


def read_positions(stream: io.BufferedReader, variant: str | None = None) -> Iterator[Position]:
    """Takes JSON objects, on one line or many, JSON lists of them, and links.

    `variant` is the game of each JSON position that names none.
    """
    found = False
    for line_number, text in _documents(stream):
        try:
            positions = _positions_in(text, variant)
        except (CommandError, LucasError) as error:
            if isinstance(error, LucasError) and error.code == "not_json":
                error.values["line"] = int(error.values["line"]) + line_number - 1
                raise
            raise CommandError(f"line {line_number}: {error}") from None
        found = found or bool(positions)
        yield from positions
    if not found:
        raise FormatError("empty_input")


def _positions_in(text: str, variant: str | None) -> list[Position]:
    if is_link(text):
        return [position_in_link(text)]
    if not _JSON.match(text):
        raise _not_our_format(text)
    if stored := _SAVE_OR_EXPORT.search(text):
        raise CommandError(_WHAT_TO_DO[stored[1]])
    data = parse_json(text, MAX_POSITION_LENGTH)
    items = data if isinstance(data, list) else [data]
    if not all(map(has_tableau, items)):
        raise _not_our_format(text)
    return [decode_position(item, variant) for item in items]


def _not_our_format(text: str) -> CommandError:
    start = excerpt(" ".join(text.split()))
    return CommandError(
        f'"{start}" is not a position in Lucas\'s format, and other '
        'solvers\' boards are not read: write JSON with the keys "tableau", "stock", "waste" and '
        '"foundations", as `lucas deal 1 --json` prints it'
    )


def _documents(stream: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Each document's first line number and its text. One ends when its brackets close."""
    lines = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)))
    pending: list[str] = []
    number = depth = size = 0
    try:
        while line := lines.readline(MAX_POSITION_LENGTH + 1):
            number += 1
            # Files joined with `cat` have a byte-order mark in the middle.
            line = line.lstrip("\ufeff")
            if pending or line.strip():
                pending.append(line)
                depth, size = depth + unmatched_brackets(line), size + len(line)
            if pending and (depth <= 0 or size > MAX_POSITION_LENGTH):
                yield number - len(pending) + 1, "".join(pending)
                pending, depth, size = [], 0, 0
    except UnicodeError:
        raise FormatError("not_text") from None
    if pending:
        yield number - len(pending) + 1, "".join(pending)
