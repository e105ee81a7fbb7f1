"""A saved game. The same format serves for the game in progress and for each past one."""

import json
from datetime import date
from typing import NamedTuple, TypedDict

from lucas.playing.attempt import Attempt, Win
from lucas.playing.game import MOST_MOVES
from lucas.playing.origin import Origin, numbered
from lucas.rules.deals import check_deal_number
from lucas.rules.notation import decode_position, encode_position, parse_date
from lucas.rules.variants import find_variant
from lucas.stored.fields import Fields, Json
from lucas.stored.json_text import parse_json
from lucas.stored.move_letters import encode_history, replay_history

FORMAT = "lucas-game"
VERSION = 1
LONGEST_SAVE = 100_000

_LONGEST_ID = 100
# The last millisecond of the year 9999, so that any stored time can be shown as a date.
_LATEST_TIME = 253_402_300_799_999


class Summary(NamedTuple):
    """What the records need of a save. Reading it takes no replay."""

    id: str
    variant: str
    number: int | None
    day: date | None
    updated: int
    elapsed: int
    cursor: int
    turns: int
    helped: bool
    given_up: bool
    win: Win | None


class GameRecord(TypedDict):
    id: str
    rank: str
    save: str


def encode_save(attempt: Attempt) -> str:
    start, number, day = attempt.origin
    data: Json = {
        "format": FORMAT,
        "version": VERSION,
        "id": attempt.id,
        "variant": start.variant.name,
        "deal": number,
        "daily": day.isoformat() if day else None,
        "position": None if number else encode_position(start),
        "history": encode_history(attempt.game.steps),
        "cursor": attempt.game.cursor,
        "turns": attempt.turns,
        "updated": attempt.updated,
        "elapsed": attempt.elapsed,
        "shelved": attempt.shelved,
        "helped": attempt.helped,
        "borrowed": attempt.borrowed,
        "given_up": attempt.given_up,
        "win": attempt.win._asdict() if attempt.win else None,
    }
    return json.dumps(data, separators=(",", ":"))


def parse_save(text: str) -> object:
    return parse_json(text, LONGEST_SAVE)


def decode_summary(data: object) -> Summary:
    fields = Fields(data, "game")
    fields.check_format(FORMAT, VERSION)
    name = fields.get("id", str)
    if not 0 < len(name) <= _LONGEST_ID:
        raise fields.damaged("id")
    return Summary(
        id=name,
        variant=find_variant(fields.get("variant", str)).name,
        number=check_deal_number(fields.data["deal"]) if fields.has("deal") else None,
        day=parse_date(fields.data["daily"]) if fields.has("daily") else None,
        updated=fields.number("updated", _LATEST_TIME),
        elapsed=fields.number("elapsed"),
        cursor=fields.number("cursor", MOST_MOVES),
        turns=fields.number("turns"),
        helped=fields.get("helped", bool),
        given_up=fields.get("given_up", bool),
        win=_decode_win(fields.inner("win")) if fields.has("win") else None,
    )


def decode_save(data: object) -> Attempt:
    """A fresh attempt, with every move replayed. Raises FormatError if any part is wrong."""
    summary, fields = decode_summary(data), Fields(data, "game")
    attempt = Attempt(summary.id, _decode_origin(summary, fields), summary.updated)
    replay_history(attempt.game, fields.get("history", str))
    attempt.game.seek(fields.number("cursor", len(attempt.game.steps)))
    attempt.turns = summary.turns
    attempt.elapsed = summary.elapsed
    attempt.shelved = fields.number("shelved")
    attempt.helped = summary.helped
    attempt.borrowed = fields.get("borrowed", bool)
    attempt.given_up = summary.given_up
    attempt.win = summary.win
    return attempt


def record_of(attempt: Attempt) -> GameRecord:
    """The save, with a rank: of two copies of one attempt, the records keep the higher.

    A won copy beats any other, and the copy made at the first win beats later ones, whose moves
    may have been undone. Among the rest, the one played furthest wins.
    """
    if attempt.win:
        order = (1, _LATEST_TIME - attempt.win.at, max(0, _LATEST_TIME - attempt.updated))
    else:
        order = (0, attempt.turns, attempt.updated)
    rank = ".".join(f"{part:016}" for part in order)
    return {"id": attempt.id, "rank": rank, "save": encode_save(attempt)}


def _decode_origin(summary: Summary, fields: Fields) -> Origin:
    if summary.number:
        return numbered(summary.number, summary.variant)._replace(day=summary.day)
    start = decode_position(fields.get("position", dict))
    if start.variant.name != summary.variant or summary.day:
        raise fields.damaged("position")
    return Origin(start)


def _decode_win(fields: Fields) -> Win:
    return Win(
        at=fields.number("at", _LATEST_TIME),
        moves=fields.number("moves", MOST_MOVES),
        elapsed=fields.number("elapsed"),
        helped=fields.get("helped", bool),
        borrowed=fields.get("borrowed", bool),
    )
