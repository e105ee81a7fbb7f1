"""A saved game. The same format serves for the game in progress and for each past one."""

import json
import re
from collections.abc import Iterable

from lucas.playing.game import MAX_MOVES, Game
from lucas.playing.game_record import Branch, FirstWin, GameRecord, MoveHistory, Source
from lucas.playing.live_game import origin_of
from lucas.playing.move_letters import count_moves, replay_history
from lucas.rules.deals import check_deal_number
from lucas.rules.notation import decode_position, encode_position, parse_date
from lucas.rules.variants import find_variant
from lucas.stored.fields import Fields, Json
from lucas.stored.json_text import parse_json
from lucas.stored.version_1 import migrate_game

FORMAT = "lucas-game"
VERSION = 2
LONGEST_SAVE = 5_000_000
LONGEST_ID = 100

_THEME = re.compile("[a-z_]{1,40}")
_MOST_THEMES = 10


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
        "report": {"at": record.report[0], "themes": record.report[1]} if record.report else None,
        "deletions": record.deletions,
    }
    return json.dumps(data, separators=(",", ":"))


def read_save(text: str) -> GameRecord:
    return decode_save(parse_json(text, LONGEST_SAVE))


def decode_save(data: object) -> GameRecord:
    """Reads any version. It replays no move, which is left to `check_moves`."""
    fields = Fields(data, "game")
    fields.check_format(FORMAT, VERSION)
    name, source = fields.get("id", str), _decode_source(fields)
    if not 0 < len(name) <= LONGEST_ID:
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
    return GameRecord(
        name,
        source,
        branches,
        {writer: seen.get(writer, int) for writer in seen.data},
        helped=fields.moment_if_any("helped"),
        borrowed=fields.moment_if_any("borrowed"),
        undone=fields.moment_if_any("undone"),
        first_win=_decode_win(fields.inner("win"), branches[0]) if fields.has("win") else None,
        report=_decode_report(fields.inner("report")) if fields.has("report") else None,
        deletions=fields.number("deletions"),
    )


def check_moves(record: GameRecord, sound: Iterable[str] = ()) -> None:
    """Replays every history not known to be sound. Raises FormatError at the first fault."""
    start = origin_of(record.source).start
    runs = [run for own in record.branches for run in (own.run, *own.restarts, *own.spares)]
    if record.first_win:
        runs.append(MoveHistory(record.first_win.history, 0, 0))
    lengths = {history: count_moves(history) for history in sound}
    for history, cursor, _ in runs:
        if history not in lengths:
            game = Game(start)
            replay_history(game, history)
            lengths[history] = len(game.steps)
        if cursor > lengths[history]:
            raise Fields({}, "game").damaged("cursor")


def _encode_branch(branch: Branch) -> Json:
    put_by = {"restarts": branch.restarts, "spares": branch.spares}
    return branch._asdict() | {key: [run._asdict() for run in runs] for key, runs in put_by.items()}


def _encode_win(win: FirstWin, latest: Branch) -> Json:
    return win._asdict() | ({"history": None} if win.history == latest.history else {})


def _decode_source(fields: Fields) -> Source:
    variant = find_variant(fields.get("variant", str)).name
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
        fields.moment("played"),
        *_decode_run(fields),
        turns=fields.number("turns"),
        finished=fields.get("finished", bool),
        restarts=tuple(map(_decode_run, fields.objects("restarts"))),
        spares=tuple(map(_decode_run, fields.objects("spares"))),
        ended=fields.moment_if_any("ended"),
        switched=fields.moment("switched"),
        given_up=fields.get("given_up", bool),
    )


def _decode_run(fields: Fields) -> MoveHistory:
    history = fields.get("history", str)
    return MoveHistory(history, fields.number("cursor", MAX_MOVES), fields.number("elapsed"))


def _decode_win(fields: Fields, latest: Branch) -> FirstWin:
    history = fields.get("history", str) if fields.has("history") else latest.history
    moves = fields.number("moves", MAX_MOVES)
    return FirstWin(fields.moment("at"), moves, fields.number("elapsed"), history)


def _decode_report(fields: Fields) -> tuple[int, tuple[str, ...]]:
    themes = fields.strings("themes")
    if len(themes) > _MOST_THEMES or not all(map(_THEME.fullmatch, themes)):
        raise fields.damaged("themes")
    return fields.moment("at"), tuple(themes)
