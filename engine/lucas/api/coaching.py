"""Commands that ask the coach: hints, the live verdict, and reviews."""

from lucas.api.dealing import take_up
from lucas.api.moving import take_turn
from lucas.api.session import Command, Request, Session
from lucas.api.thinker import Job, reporting
from lucas.api.view import describe_move, describe_reason
from lucas.coach.review import Review
from lucas.coach.verdicts import FULL_BUDGET
from lucas.playing.attempt import Attempt
from lucas.stored.fields import Json
from lucas.stored.saves import decode_save, encode_save, parse_save

_AHEAD_BUDGET = 2_000


def hint(session: Session, request: Request) -> Json:
    if not session.attempt.game.won:
        session.note_help(session.attempt)
        session.thinker.start("hint", _hint_job(session, request.get("fair", False)))
    return {}


def think_ahead(session: Session, request: Request) -> Json:
    """A short search while the player looks at the table, so that the first hint is ready."""
    if session.thinker.job_name is None:
        session.thinker.start("ahead", _search_job(session, _AHEAD_BUDGET))
    return {}


def follow_solver(session: Session, request: Request) -> Json:
    """Makes the next move of the winning line that the last hint came from, if there is one."""
    line = session.coach.verdicts.lines.get(session.attempt.game.position)
    if not line:
        return {}
    session.attempt.helped = session.attempt.borrowed = True
    return take_turn(session, line[:1])


def find_last_winnable(session: Session, request: Request) -> Json:
    attempt = session.attempt
    session.note_help(attempt)
    session.thinker.start("back", _review_job(session, attempt, attempt.game.cursor))
    return {}


def go_back(session: Session, request: Request) -> Json:
    """Like a run of Undos, so Redo keeps every move."""
    session.attempt.game.seek(request["cursor"])
    session.moved()
    return {}


def review(session: Session, request: Request) -> Json:
    """Reviews the game in `save`, else the one already on show, else the current one."""
    shown = decode_save(parse_save(request["save"])) if "save" in request else session.reviewed
    if shown is None or shown.id == session.attempt.id:
        session.note_help(session.attempt)
        shown = decode_save(parse_save(encode_save(session.attempt)))
    elif shown.win is None:
        session.note_help(shown)
        session.record(shown)
    session.reviewed = shown
    shown.game.seek(request.get("cursor", shown.game.cursor))
    session.thinker.start("review", _review_job(session, shown, len(shown.game.steps)))
    return {}


def peek(session: Session, request: Request) -> Json:
    """Shows the reviewed game after `cursor` moves."""
    if session.reviewed:
        session.reviewed.game.seek(request["cursor"])
    return {}


def play_on(session: Session, request: Request) -> Json:
    if shown := session.reviewed:
        session.note_help(shown)
        take_up(session, shown)
    return {}


def end_review(session: Session, request: Request) -> Json:
    session.reviewed = None
    return cancel(session, request)


def cancel(session: Session, request: Request) -> Json:
    session.thinker.cancel()
    return {}


def keep_verdict_fresh(session: Session) -> None:
    """Works on the live verdict when it is wanted, not known, and nothing else is going on."""
    if session.shows_verdict:
        session.note_help(session.attempt)
    if not session.shows_verdict or session.options.get("hidden"):
        if session.thinker.job_name == "verdict":
            session.thinker.cancel()
    elif session.thinker.job_name is None and session.verdict() is None:
        session.thinker.start("verdict", _search_job(session, FULL_BUDGET))


def _search_job(session: Session, budget: int) -> Job:
    search = session.coach.verdicts.decide(session.attempt.game.position, budget)
    yield from reporting(search, lambda positions: None)
    return {}


def _hint_job(session: Session, fair: bool) -> Job:
    coach, game = session.coach, session.attempt.game
    work = coach.fair_hint(game) if fair else coach.winning_hint(game)
    outlook, move, reason = yield from reporting(work, lambda count: {"positions": count})
    return {
        "outlook": outlook,
        "move": describe_move(game.position, move) if move else None,
        "reason": describe_reason(reason),
    }


def _review_job(session: Session, attempt: Attempt, length: int) -> Job:
    findings = Review(session.coach, attempt.game, length)

    def borders(positions: int) -> Json:
        return {
            "positions": positions,
            "length": length,
            "lastWinnable": findings.last_winnable,
            "firstLost": findings.first_lost,
        }

    yield from reporting(findings.run(), borders)
    result = borders(0) | {"exact": findings.is_exact, "badLuck": findings.bad_luck}
    if findings.suspect and findings.better:
        position = attempt.game.positions[findings.last_winnable]
        result["played"] = describe_move(position, findings.suspect)
        result["better"] = describe_move(position, findings.better)
        result["reason"] = describe_reason(findings.better_reason)
    return result


COMMANDS: dict[str, Command] = {
    "hint": hint,
    "ahead": think_ahead,
    "follow": follow_solver,
    "back": find_last_winnable,
    "goBack": go_back,
    "review": review,
    "peek": peek,
    "playOn": play_on,
    "endReview": end_review,
    "cancel": cancel,
}
