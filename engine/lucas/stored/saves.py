"""A saved game. The same format serves for the game in progress and for each past one."""

import json
import re
from collections.abc import Iterable

from lucas.errors import FormatError
from lucas.playing.game import MAX_MOVES
from lucas.playing.game_record import Branch, FirstWin, GameRecord, MoveHistory, Source, Themes
from lucas.playing.history_check import check_history
from lucas.playing.merging import checksum_of
from lucas.playing.move_letters import count_moves
from lucas.rules.deals import check_deal_number
from lucas.rules.fast_deals import fast_deal
from lucas.rules.notation import decode_position, encode_position, parse_date
from lucas.rules.variants import VARIANTS
from lucas.stored.fields import Fields, Json
from lucas.stored.json_text import parse_json
from lucas.stored.saves_version_1 import migrate_game

FORMAT = "lucas-game"
VERSION = 3
MAX_SAVE_LENGTH = 5_000_000
MAX_ID_LENGTH = 100

_THEME = re.compile("[a-z_]{1,40}")
_MAX_THEMES = 10


def encode_save(record: GameRecord) -> str:
    variant, number, day, position = record.source
    data: Json = {
        "format": FORMAT,
        "version": VERSION,
        "id": record.id,
        "variant": variant,
        "deal": number,
        "daily": day.isoformat() if day else None,
        "position": encode_position(position) if position else None,
        "branches": [_encode_branch(branch) for branch in record.branches],
        "seen": dict(sorted(record.seen.items())),
        "helped": record.helped,
        "borrowed": record.borrowed,
        "undone": record.undone,
        "win": _encode_win(record.first_win, record.latest) if record.first_win else None,
        "report": record.report._asdict() if record.report else None,
        "ended_after": record.ended_after,
        "deletions": record.deletions,
    }
    return json.dumps(data, separators=(",", ":"))


def read_save(text: str) -> GameRecord:
    return decode_save(parse_json(text, MAX_SAVE_LENGTH))


def decode_save(data: object) -> GameRecord:
    """Reads any version. It replays no move, which is left to `check_moves`."""
    fields = Fields(data, "game")
    fields.check_format(FORMAT, VERSION)
    name, source = fields.get("id", str), _decode_source(fields)
    if not 0 < len(name) <= MAX_ID_LENGTH:
        raise fields.damaged("id")
    if fields.data["version"] == 1:
        return migrate_game(fields, name, source)
    branches, seen = tuple(map(_decode_branch, fields.objects("branches"))), fields.inner("seen")
    if not branches:
        raise fields.damaged("branches")
    if any(type(serial) is not int for serial in seen.data.values()) or any(
        seen.number(branch.writer) < branch.serial for branch in branches if seen.has(branch.writer)
    ):
        raise fields.damaged("seen")
    is_version_2 = fields.data["version"] == 2
    record = GameRecord(
        name,
        source,
        branches,
        {writer: seen.get(writer, int) for writer in seen.data},
        helped=fields.optional_timestamp("helped"),
        borrowed=fields.optional_timestamp("borrowed"),
        undone=fields.optional_timestamp("undone"),
        first_win=_decode_win(fields.inner("win"), branches[0]) if fields.has("win") else None,
        ended_after=() if is_version_2 else tuple(fields.items("ended_after", int)),
        deletions=fields.number("deletions"),
    )
    if not fields.has("report"):
        return record
    report = fields.inner("report")
    if not is_version_2:
        return record._replace(report=Themes(report.number("checksum"), _themes(report, "names")))
    # Version 2 dated a report, which held until the game was played again or up to its win.
    last_played = record.first_win.at if record.first_win else record.latest.played
    themes = Themes(checksum_of(record.recorded_history), _themes(report, "themes"))
    return record._replace(report=themes if report.timestamp("at") >= last_played else None)


def with_ticks(record: GameRecord, ticks: int) -> GameRecord:
    """Adds the time that was played after the game was saved, if its clock was running."""
    latest = record.latest
    if latest.finished or not (latest.cursor or latest.elapsed):
        return record
    return record.with_latest(latest._replace(elapsed=latest.elapsed + ticks))


def check_moves(record: GameRecord, valid: Iterable[str] = ()) -> None:
    """Replays every history not known to be valid. Raises FormatError at the first fault."""
    variant, number, _, position = record.source
    start = position or fast_deal(number or 0, VARIANTS[variant])
    lines = [line for own in record.branches for line in (own.line, *own.restarts, *own.spares)]
    if record.first_win:
        lines.append(MoveHistory(record.first_win.history, 0, 0))
    lengths = {history: count_moves(history) for history in valid}
    for history, cursor, _ in lines:
        if history not in lengths:
            lengths[history] = check_history(start, history)
        if cursor > lengths[history]:
            raise Fields({}, "game").damaged("cursor")


def _encode_branch(branch: Branch) -> Json:
    kept = {"restarts": branch.restarts, "spares": branch.spares}
    return branch._asdict() | {
        key: [line._asdict() for line in lines] for key, lines in kept.items()
    }


def _encode_win(win: FirstWin, latest: Branch) -> Json:
    return win._asdict() | ({"history": None} if win.history == latest.history else {})


def _decode_source(fields: Fields) -> Source:
    variant = fields.get("variant", str)
    if variant not in VARIANTS:  # A later version has added it.
        raise FormatError("newer_version", what=fields.what, version=fields.number("version"))
    day = parse_date(fields.data["daily"]) if fields.has("daily") else None
    if fields.has("deal"):
        return Source(variant, check_deal_number(fields.data["deal"]), day, None)
    position = decode_position(fields.get("position", dict))
    if position.variant.name != variant or day:
        raise fields.damaged("position")
    return Source(variant, None, None, position)


def _decode_branch(fields: Fields) -> Branch:
    return Branch(
        fields.get("writer", str),
        fields.number("serial"),
        fields.timestamp("played"),
        *_decode_line(fields),
        turns=fields.number("turns"),
        finished=fields.get("finished", bool),
        restarts=tuple(map(_decode_line, fields.objects("restarts"))),
        spares=tuple(map(_decode_line, fields.objects("spares"))),
        ended=fields.optional_timestamp("ended"),
        switches=fields.number("switches") if "switches" in fields.data else _old_switches(fields),
    )


def _old_switches(fields: Fields) -> int:
    """Version 2 kept `given_up`, and the time at which that was last switched, or 0."""
    return 2 * fields.timestamp("switched") + fields.get("given_up", bool)


def _decode_line(fields: Fields) -> MoveHistory:
    history = fields.get("history", str)
    return MoveHistory(history, fields.number("cursor", MAX_MOVES), fields.number("elapsed"))


def _decode_win(fields: Fields, latest: Branch) -> FirstWin:
    history = fields.get("history", str) if fields.has("history") else latest.history
    moves = fields.number("moves", MAX_MOVES)
    return FirstWin(fields.timestamp("at"), moves, fields.number("elapsed"), history)


def _themes(fields: Fields, key: str) -> tuple[str, ...]:
    themes = fields.items(key, str)
    if len(themes) > _MAX_THEMES or not all(map(_THEME.fullmatch, themes)):
        raise fields.damaged(key)
    return tuple(themes)
