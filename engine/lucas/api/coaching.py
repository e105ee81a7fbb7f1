"""Commands that ask the coach: hints, reviews, and watching the solver."""

from lucas.api.dealing import take_up
from lucas.api.live_verdict import search_job
from lucas.api.modes import Playing, Reviewing, Watching
from lucas.api.moving import take_turn
from lucas.api.protocol.coaching import (
    CursorRequest,
    Findings,
    Hint,
    HintRequest,
    Reason,
    ReviewRequest,
    Thinking,
)
from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.moving import Moved
from lucas.api.session import Session
from lucas.api.thinker import Job, reporting
from lucas.api.view import describe_move
from lucas.coach import reasons
from lucas.coach.review import Review
from lucas.errors import LucasError
from lucas.playing.attempt import Attempt
from lucas.stored.saves import decode_save, encode_save, parse_save

_AHEAD_BUDGET = 2_000


def hint(session: Session, request: HintRequest) -> Nothing:
    if not session.attempt.game.won:
        session.note_help(session.attempt)
        session.thinker.start("hint", _hint_job(session, request.get("fair", False)))
    return {}


def think_ahead(session: Session, request: Nothing) -> Nothing:
    """A short search while the player looks at the table, so that the first hint is ready."""
    if session.thinker.job_name is None:
        session.thinker.start("ahead", search_job(session, _AHEAD_BUDGET))
    return {}


def watch(session: Session, request: Nothing) -> Nothing:
    if not session.attempt.game.won:
        session.enter(Watching())
    return {}


def follow_solver(session: Session, request: Nothing) -> Moved:
    """Makes the next move of the winning line that the last hint came from, if there is one."""
    line = session.coach.verdicts.lines.get(session.attempt.game.position)
    if not line:
        return {}
    session.attempt.helped = session.attempt.borrowed = True
    moved = take_turn(session, line[:1])
    if session.attempt.game.won:
        session.enter(Playing())
    return moved


def find_last_winnable(session: Session, request: Nothing) -> Nothing:
    attempt = session.attempt
    session.note_help(attempt)
    session.thinker.start("back", _review_job(session, attempt, attempt.game.cursor))
    return {}


def go_back(session: Session, request: CursorRequest) -> Nothing:
    """Like a run of Undos, so Redo keeps every move."""
    session.attempt.game.seek(request["cursor"])
    session.moved()
    return {}


def review(session: Session, request: ReviewRequest) -> Nothing:
    if request.get("id", session.shown.id) != session.shown.id:
        raise LucasError("wrong_mode", mode=session.mode.name)
    shown = decode_save(parse_save(request["save"])) if "save" in request else session.mode.shown
    if shown is None or shown.id == session.attempt.id:
        session.note_help(session.attempt)
        shown = decode_save(parse_save(encode_save(session.attempt)))
    elif shown.win is None:
        session.note_help(shown)
        session.record(shown)
    session.enter(Reviewing(shown))
    shown.game.seek(request.get("cursor", shown.game.cursor))
    session.thinker.start("review", _review_job(session, shown, len(shown.game.steps)))
    return {}


def peek(session: Session, request: CursorRequest) -> Nothing:
    session.shown.game.seek(request["cursor"])
    return {}


def play_on(session: Session, request: Nothing) -> Nothing:
    session.note_help(session.shown)
    take_up(session, session.shown)
    return {}


def return_to_play(session: Session, request: Nothing) -> Nothing:
    session.enter(Playing())
    return {}


def cancel(session: Session, request: Nothing) -> Nothing:
    session.thinker.cancel()
    return {}


def _hint_job(session: Session, fair: bool) -> Job[Thinking, Hint]:
    coach, game = session.coach, session.attempt.game
    work = coach.fair_hint(game) if fair else coach.winning_hint(game)
    outlook, move, reason = yield from reporting(work, lambda count: Thinking(positions=count))
    return {
        "outlook": outlook,
        "move": describe_move(game.position, move) if move else None,
        "reason": _describe_reason(reason),
    }


def _review_job(session: Session, attempt: Attempt, length: int) -> Job[Findings, Findings]:
    findings = Review(session.coach, attempt.game, length)

    def borders(positions: int) -> Findings:
        return {
            "positions": positions,
            "length": length,
            "lastWinnable": findings.last_winnable,
            "firstLost": findings.first_lost,
        }

    yield from reporting(findings.run(), borders)
    result = borders(0)
    result["exact"], result["badLuck"] = findings.is_exact, findings.bad_luck
    if findings.suspect and findings.better:
        position = attempt.game.positions[findings.last_winnable]
        result["played"] = describe_move(position, findings.suspect)
        result["better"] = describe_move(position, findings.better)
        result["reason"] = _describe_reason(findings.better_reason)
    return result


def _describe_reason(reason: reasons.Reason | None) -> Reason | None:
    return {"code": reason.code, "card": reason.card, "amount": reason.amount} if reason else None
