"""Export and import: everything that a player has, in one file.

The page sends a file in parts, has it checked, and then has its games merged a batch at a time.
An export is also made in batches, so that Python never holds more than a small part of it.
"""

from binascii import a2b_base64
from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.features.deals import deal, resume_unfinished
from lucas.api.features.learn.progress import ProgressRequest, StoredProgress, progress_to_export
from lucas.api.features.storage import Storage
from lucas.api.protocol import Nothing, Refusal, refusal
from lucas.api.scheduler import URGENT, Job, JobKind, with_progress
from lucas.api.session import Feature, Session
from lucas.errors import LucasError
from lucas.stored.exports import Export, ExportedGame, decode_export, encode_frame, encode_games
from lucas.stored.fields import Json
from lucas.stored.json_text import decode_text
from lucas.stored.library import Library
from lucas.stored.saves import read_save
from lucas.stored.summaries import Summary

# A request or a reply is copied several times, and Python's heap never shrinks.
_GAMES_IN_A_BATCH = 150


class Games(TypedDict):
    games: list[str]


class RowIds(TypedDict):
    rowIds: list[str]


class ExportRequest(ProgressRequest, RowIds):
    """`rowIds` is the answer of `listUnreadable`."""

    settings: Json


class Exported(TypedDict):
    """Unless `isWhole`, the database could not be read and games may be missing."""

    gameCount: int
    isWhole: bool


class ExportFrame(Exported):
    """The file is `start`, the text of `exportGames` for each of the batches, and `end`."""

    start: str
    batches: list[list[str]]
    end: str


class ExportedGames(Exported):
    text: str


class FilePart(TypedDict):
    """Some of the file's bytes. An `offset` of 0 starts a new file."""

    offset: int
    base64: str


class Importing(TypedDict):
    share: float


class Checked(TypedDict, total=False):
    """Without an `error`, the file is ready for `merge`."""

    error: Refusal


class MergeRequest(TypedDict):
    """The `next` of the last answer. The first request has none."""

    games: list[str]


class Imported(TypedDict):
    # The played games in the file, and how many of them were new here or further on.
    gameCount: int
    changed: int
    # The variant of the latest of those.
    variant: str | None
    settings: Json
    # Another game is on the table.
    switched: bool
    hadProgress: bool


class Merged(TypedDict):
    """Until the file is `imported`, `next` has the ids of the games that the next request needs.

    They are a batch to merge or, last of all, the unfinished games, to choose the table from.
    """

    next: list[str]
    share: float
    imported: NotRequired[Imported]


FILE_CHECK = JobKind("import", URGENT, progress=Importing, result=Checked)


class Import(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.start()

    def start(self) -> None:
        """Forgets any file."""
        self.data = bytearray()
        self.file: Export | None = None
        # How many of its games have been merged, and those that brought news.
        self.merged_count = 0
        self.changed: dict[str, Summary] = {}
        self.is_merged = False


@command("listUnreadable", needs=("summaries",))
def list_unreadable(session: Session, request: Nothing) -> RowIds:
    """The unreadable rows, by their own ids, since a damaged summary may name the wrong game.

    Naming them to `export` makes the page send their saves.
    """
    return {"rowIds": sorted(Storage.of(session).library.unreadable)}


@command("export", needs=("summaries", "named"))
def start_export(session: Session, request: ExportRequest) -> ExportFrame:
    storage, own = Storage.of(session), session.own
    library = storage.library
    progress, unreadable_progress = progress_to_export(session, request)
    unreadable = [library.saves[row] for row in sorted(library.unreadable & library.saves.keys())]
    aside = list(dict.fromkeys([*unreadable, *unreadable_progress]))
    start, end = encode_frame(own.record, request["settings"], aside, progress)
    ids = sorted(library.summaries.keys() - {own.id})
    return {
        "start": start,
        "end": end,
        "batches": [
            ids[at : at + _GAMES_IN_A_BATCH] for at in range(0, len(ids), _GAMES_IN_A_BATCH)
        ],
        "gameCount": int(own.turns > 0),
        "isWhole": storage.is_complete,
    }


@command("exportGames", needs=("summaries", "named"))
def export_games(session: Session, request: Games) -> ExportedGames:
    storage, named = Storage.of(session), set(request["games"])
    library = storage.library
    games = [game for game in library.games_with_saves() if game.id in named]
    saves = [library.saves.get(row, "") for game in games for row in library.rows_of(game.id)]
    return {
        "text": encode_games([*filter(None, saves)]),
        "gameCount": sum(game.outcome != "unplayed" for game in games),
        "isWhole": storage.is_complete,
    }


@command("importPart", keeps_state=True)
def take_part(session: Session, request: FilePart) -> Nothing:
    state = Import.of(session)
    if request["offset"] == 0:
        state.start()
    elif request["offset"] != len(state.data):
        raise LucasError("not_importing")
    state.data += a2b_base64(request["base64"])
    return {}


@command("import", job=FILE_CHECK)
def check_file(session: Session, request: Nothing) -> Nothing:
    session.scheduler.start(FILE_CHECK, _check_job(Import.of(session)))
    return {}


@command("merge", needs=("summaries", "named"), keeps_state=True)
def merge_batch(session: Session, request: MergeRequest) -> Merged:
    state, storage = Import.of(session), Storage.of(session)
    file, start = state.file, state.merged_count
    if file is None:
        raise LucasError("not_importing")
    if state.is_merged:
        imported = _finish_import(session, state, file)
        state.start()
        return {"next": [], "share": 1, "imported": imported}
    state.merged_count += len(request["games"])
    for game in file.games[start : state.merged_count]:
        if news := _merge_game(storage.library, game):
            state.changed[news.id] = news
    storage.catch_up()
    batch = file.games[state.merged_count : state.merged_count + _GAMES_IN_A_BATCH]
    if batch:
        share = state.merged_count / len(file.games)
        return {"next": [game.summary.id for game in batch], "share": share}
    state.is_merged = True
    games = storage.library.summaries.values()
    return {"next": [game.id for game in games if game.outcome == "open"], "share": 1}


def _check_job(state: Import) -> Job[Importing, Checked]:
    try:
        checking = decode_export(decode_text(state.data))
        state.data = bytearray()
        state.file = yield from with_progress(checking, lambda done: Importing(share=done))
    except LucasError as error:
        state.start()
        return {"error": refusal(error)}
    return {}


def _merge_game(library: Library, game: ExportedGame) -> Summary | None:
    """Returns the game's summary if the file had news of it, other than of its clock."""
    game_id = game.summary.id
    if game.summary.outcome == "unplayed" and not game.summary.helped:
        return None
    if game_id not in library.summaries:
        library.add(game.summary, game.save)
        return game.summary
    if library.has_row(game.summary, game.save):
        return None
    before = library.load(game_id)
    # Deleting is a matter for one device, and an import is how a deleted game comes back.
    after = library.store(read_save(game.save)._replace(deletions=library.deletions(game_id)))
    is_news = not before or after.without_clock()._replace(report=before.report) != (
        before.without_clock()
    )
    return library.summaries[after.id] if is_news else None


def _finish_import(session: Session, state: Import, file: Export) -> Imported:
    StoredProgress.of(session).merge(file.progress)
    for text in file.unreadable:
        Storage.of(session).library.keep_unreadable(text)
    before = session.own
    _choose_table(session)
    changed = [game for game in state.changed.values() if game.outcome != "unplayed"]
    return {
        "gameCount": len({g.summary.id for g in file.games if g.summary.outcome != "unplayed"}),
        "changed": len(changed),
        "variant": max(changed).variant if changed else None,
        "settings": _settings_to_take(session, file.settings),
        "switched": session.own is not before,
        "hadProgress": bool(file.progress.puzzles or file.progress.lessons),
    }


def _choose_table(session: Session) -> None:
    """A game in progress here stays. Any other gives way to the open game that was played last.

    That game is chosen from all the records, so the order of several imports does not matter.
    A puzzle or a review is not interrupted for it.
    """
    own = session.own
    is_given_up = own.record.latest.given_up
    is_busy = session.mode.shown or (own.in_progress and not own.is_imported)
    if is_busy and not is_given_up:
        return
    is_over = is_given_up or (own.is_imported and own.win)
    if not resume_unfinished(session, by_player=False) and is_over:
        deal(session, {"variant": own.variant})
    session.own.is_imported |= session.own is not own


def _settings_to_take(session: Session, settings: Json) -> Json:
    """The live verdict is help, which a file must not force on an unfinished game in any tab."""
    games = Storage.of(session).library.summaries.values()
    if session.own.helped and all(game.helped for game in games if game.outcome == "open"):
        return settings
    return {name: value for name, value in settings.items() if name != "verdict"}
