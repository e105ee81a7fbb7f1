"""Commands about what a player keeps and sends: records, exports and links."""

from lucas import catalogue
from lucas.api.session import Command, Request, Session
from lucas.api.thinker import Job, reporting
from lucas.api.view import refusal
from lucas.errors import LucasError
from lucas.rules.notation import parse_date
from lucas.rules.variants import VARIANTS
from lucas.stored import records
from lucas.stored.exports import decode_export, encode_export
from lucas.stored.fields import Json
from lucas.stored.links import encode_game_link, encode_origin_link, encode_position_link
from lucas.stored.saves import Summary, decode_save, parse_save, record_of


def gather(session: Session, request: Request) -> Json:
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


def summarise(session: Session, request: Request) -> Json:
    games, unreadable = records.read_summaries(request["saves"])
    today = parse_date(request["today"])
    variants = {}
    for variant in VARIANTS:
        own = [game for game in games if game.variant == variant]
        variants[variant] = {
            "totals": records.totals(own),
            "grades": records.totals_by_grade(own),
            "calendar": records.daily_calendar(own, today),
            "games": [_listing(game) for game in reversed(own)],
        }
    return {"variants": variants, "unreadableCount": unreadable}


def export_all(session: Session, request: Request) -> Json:
    current = session.attempt.id
    saves = request["saves"]
    if session.attempt.turns == 0:  # Not on record yet, and still part of "everything".
        saves = [*saves, record_of(session.attempt)["save"]]
    return {"text": encode_export(saves, request["settings"], current, request["aside"])}


def import_all(session: Session, request: Request) -> Json:
    session.thinker.start("import", _import_job(request["text"]))
    return {}


def share(session: Session, request: Request) -> Json:
    attempt = session.reviewed or session.attempt
    links = {
        "deal": encode_origin_link(attempt.origin),
        "position": encode_position_link(attempt.game.position),
        "game": encode_game_link(attempt.origin, attempt.game),
    }
    return {"links": links, "win": attempt.win._asdict() if attempt.win else None}


def describe_catalogue(session: Session, request: Request) -> Json:
    return {"catalogue": {variant: catalogue.summary(variant) for variant in VARIANTS}}


def _import_job(text: str) -> Job:
    try:
        export = yield from reporting(decode_export(text), lambda done: {"share": done})
    except LucasError as error:
        return {"error": refusal(error)}
    return export._asdict()


def _listing(game: Summary) -> Json:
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


COMMANDS: dict[str, Command] = {
    "gather": gather,
    "records": summarise,
    "export": export_all,
    "import": import_all,
    "share": share,
    "catalogue": describe_catalogue,
}
