"""Commands about what a player keeps and sends: records, exports and links."""

from binascii import a2b_base64

from lucas import catalogue
from lucas.api.protocol.archive import (
    Exported,
    ExportRequest,
    Gathered,
    Imported,
    Importing,
    ImportRequest,
    Links,
    PastGame,
    Records,
    RecordsRequest,
    Result,
    SavesRequest,
    Shared,
    Surveys,
    VariantRecords,
)
from lucas.api.protocol.envelope import Nothing
from lucas.api.session import Session
from lucas.api.thinker import Job, reporting
from lucas.api.view import refusal
from lucas.errors import LucasError
from lucas.rules.notation import parse_date
from lucas.rules.variants import VARIANTS
from lucas.stored import records
from lucas.stored.exports import decode_export, encode_export
from lucas.stored.json_text import decode_text
from lucas.stored.links import encode_game_link, encode_origin_link, encode_position_link
from lucas.stored.saves import Summary, decode_save, parse_save, record_of


def gather(session: Session, request: SavesRequest) -> Gathered:
    """Puts the current game and the given saves on record, and says which could not be read."""
    session.record(session.attempt)
    readable = []
    for text in request["saves"]:
        try:
            session.record(decode_save(parse_save(text)))
            readable.append(True)
        except LucasError:
            readable.append(False)
    return {"readable": readable}


def summarise(session: Session, request: RecordsRequest) -> Records:
    games, unreadable = records.read_summaries(request["saves"])
    today = parse_date(request["today"])
    variants: dict[str, VariantRecords] = {}
    for variant in VARIANTS:
        own = [game for game in games if game.variant == variant]
        variants[variant] = {
            "totals": records.totals(own),
            "grades": records.totals_by_grade(own),
            "calendar": records.daily_calendar(own, today),
            "games": [_listing(game) for game in reversed(own)],
        }
    return {"variants": variants, "unreadableCount": unreadable}


def export_all(session: Session, request: ExportRequest) -> Exported:
    current = session.attempt.id
    saves = request["saves"]
    if session.attempt.turns == 0:  # Not on record yet, and still part of "everything".
        saves = [*saves, record_of(session.attempt)["save"]]
    return {"text": encode_export(saves, request["settings"], current, request["aside"])}


def import_all(session: Session, request: ImportRequest) -> Nothing:
    session.thinker.start("import", _import_job(a2b_base64(request["base64"])))
    return {}


def share(session: Session, request: Nothing) -> Shared:
    attempt = session.shown
    links: Links = {
        "deal": encode_origin_link(attempt.origin),
        "position": encode_position_link(attempt.game.position),
        "game": encode_game_link(attempt.origin, attempt.game),
    }
    win = attempt.win
    result = Result(moves=win.moves, elapsed=win.elapsed, helped=win.helped) if win else None
    return {"links": links, "win": result}


def describe_catalogue(session: Session, request: Nothing) -> Surveys:
    return {"catalogue": {variant: catalogue.summary(variant) for variant in VARIANTS}}


def _import_job(data: bytes) -> Job[Importing, Imported]:
    try:
        checking = decode_export(decode_text(data))
        games, settings, current, aside = yield from reporting(
            checking, lambda done: Importing(share=done)
        )
    except LucasError as error:
        return {"error": refusal(error)}
    return {"records": games, "settings": settings, "current": current, "aside": aside}


def _listing(game: Summary) -> PastGame:
    return {
        "id": game.id,
        "deal": game.number,
        "daily": game.day.isoformat() if game.day else None,
        "grade": records.grade_of_game(game),
        "outcome": "won" if game.win else "givenUp" if game.given_up else "open",
        "at": records.ended_at(game),
        "moves": game.win.moves if game.win else game.cursor,
        "elapsed": game.win.elapsed if game.win else game.elapsed,
        "helped": game.win.helped if game.win else game.helped,
    }
