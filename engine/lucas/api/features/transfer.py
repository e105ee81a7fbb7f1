"""Export and import: everything that a player has, in one file."""

from binascii import a2b_base64
from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.learn.progress import ProgressRequest, StoredProgress, progress_to_export
from lucas.api.features.storage import NeedsStorageError, Storage
from lucas.api.features.switching import Switches
from lucas.api.protocol import Nothing, Refusal, refusal
from lucas.api.scheduler import SOON, Job, JobKind, with_progress
from lucas.api.session import Feature, Session
from lucas.errors import LucasError
from lucas.playing.live_game import open_record
from lucas.stored.exports import Export, ExportedGame, decode_export, encode_export
from lucas.stored.fields import Json
from lucas.stored.json_text import decode_text
from lucas.stored.library import Library
from lucas.stored.saves import encode_save
from lucas.stored.summaries import is_key_of, summary_of


class ExportRequest(ProgressRequest):
    settings: Json
    aside: list[str]


class Exported(TypedDict):
    """Unless `isWhole`, the database could not be read and games may be missing."""

    text: str
    games: int
    isWhole: bool


class ImportRequest(TypedDict):
    """The file's bytes."""

    base64: str


class Importing(TypedDict):
    share: float


class Checked(TypedDict, total=False):
    """Without an `error`, the file is ready for `merge`."""

    error: Refusal


class Imported(TypedDict):
    """`brought`: the file's game in progress has come to the table."""

    games: int
    changed: int
    settings: Json
    aside: list[str]
    brought: bool
    hadProgress: bool


FILE_CHECK = JobKind("import", SOON, progress=Importing, result=Checked)


class Import(Feature):
    # The file that has been checked, and not yet merged.
    file: Export | None = None


@command("export")
def export_all(session: Session, request: ExportRequest) -> Exported:
    storage = Storage.of(session)
    library, is_whole = storage.library, storage.require_loaded()
    given = storage.stored["saves"] if storage.stored else {}
    names = {game.id for ledger in library.ledgers.values() for game in ledger.games()}
    keys = [key for name in names - library.held.keys() for key in library.keys_to_read(name)]
    if is_whole and any(key not in given for key in keys):
        raise NeedsStorageError(keys)
    read = {key: save for key in sorted(keys) if (save := given.get(key))}
    intact = {key: save for key, save in read.items() if is_key_of(key, save)}
    library.take_saves({key: save for key, save in read.items() if key not in intact})
    held = [game for game in library.held.values() if game.is_played]
    count = len(intact) + len(held)
    if not session.own.turns:  # Not on record, and still part of "everything".
        held.append(session.own.record)
    progress, unreadable = progress_to_export(session, request)
    text = encode_export(
        [*intact.values(), *map(encode_save, held)],
        request["settings"],
        session.own.id,
        [*request["aside"], *library.unreadable.values(), *unreadable],
        progress,
    )
    return {"text": text, "games": count, "isWhole": is_whole}


@command("import", job=FILE_CHECK)
def check_file(session: Session, request: ImportRequest) -> Nothing:
    session.scheduler.start(FILE_CHECK, _check_job(session, a2b_base64(request["base64"])))
    return {}


@command("merge")
def merge_file(session: Session, request: Nothing) -> Imported:
    """Takes in the file that has just been checked."""
    file, library = Import.of(session).file, Storage.of(session).library
    if file is None:
        raise LucasError("no_such_game")
    known = library.ids()
    differing = [
        game.record.id for game in file.games if not library.has_key(game.summary, game.key)
    ]
    Storage.of(session).require_loaded([*known.intersection(differing), file.current or ""])
    Import.of(session).file = None
    StoredProgress.of(session).merge(file.progress)
    changed = {game.record.id for game in file.games if _merge_game(library, game, file.current)}
    played = {game.record.id for game in file.games if game.record.is_played}
    Storage.of(session).catch_up()
    was_brought = _bring_to_table(session, file)
    return {
        "games": len(played),
        "changed": len(changed & played),
        "settings": _settings_to_take(session, file.settings),
        "aside": file.aside,
        "brought": was_brought,
        "hadProgress": bool(file.progress.puzzles or file.progress.lessons),
    }


def _check_job(session: Session, data: bytes) -> Job[Importing, Checked]:
    try:
        checking = decode_export(decode_text(data))
        Import.of(session).file = yield from with_progress(
            checking, lambda done: Importing(share=done)
        )
    except LucasError as error:
        return {"error": refusal(error)}
    return {}


def _merge_game(library: Library, game: ExportedGame, current: str | None) -> bool:
    """Whether the file had news of the game."""
    record, held = game.record, library.held.get(game.record.id)
    if held is None and (library.has_key(game.summary, game.key) or not record.is_played):
        return False
    if held is None and record.id != current:
        library.add(game.summary, game.key, game.save, [])
        return True
    # Deleting is a matter for one device, and an import is how a deleted game comes back.
    merged = library.hold(record._replace(deletions=held.deletions if held else 0))
    if merged != held:
        library.file(merged.id)
    return merged != held


def _bring_to_table(session: Session, file: Export) -> bool:
    """The file's game in progress comes if there is none here."""
    record = Storage.of(session).library.held.get(file.current or "")
    if session.own.in_progress or not record or summary_of(record).outcome != "open":
        return False
    Switches.of(session).switch_to(open_record(record), can_undo=False)
    return True


def _settings_to_take(session: Session, settings: Json) -> Json:
    """The live verdict is help, which a file must not force on a game being played in any tab."""
    held = Storage.of(session).library.held
    others = [summary_of(held[name]) for name in Storage.of(session).in_other_tabs & held.keys()]
    if session.own.helped and all(game.helped for game in others if game.outcome == "open"):
        return settings
    return {name: value for name, value in settings.items() if name != "verdict"}
