"""Commands that ask the coach during play: hints, the way back, and watching the solver."""

from lucas.api.advice import describe_findings, describe_hint, gesture_of
from lucas.api.modes import Playing, Watching
from lucas.api.moving import take_turn
from lucas.api.protocol.coaching import CursorRequest, Findings, Hint, HintRequest, Thinking
from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.moving import Moved
from lucas.api.session import Session
from lucas.api.thinker import Job, on_change, reporting
from lucas.coach.turning_point import TurningPoint
from lucas.playing.dead_ends import can_only_shuttle
from lucas.solver.slices import finish

_AHEAD_BUDGET = 2_000
# For learning whether a game that is lost was ever anything else.
_START_BUDGET = 6_000


def hint(session: Session, request: HintRequest) -> Nothing:
    if not session.attempt.game.won:
        session.note_help(session.attempt)
        question = request.get("fair", False), session.options.get("runs", False)
        session.thinker.start("hint", _hint_job(session, *question), question)
    return {}


def think_ahead(session: Session, request: Nothing) -> Nothing:
    """A short search while the player looks at the table, so that the next answer is ready."""
    job = session.thinker.job_name
    # At a dead end it reaches the live verdict too, and tells whether there is a way back.
    if job is None or (job == "verdict" and can_only_shuttle(session.attempt.game.position)):
        session.thinker.start("ahead", _ahead_job(session))
    return {}


def watch(session: Session, request: Nothing) -> Nothing:
    if not session.attempt.game.won:
        session.enter(Watching())
    return {}


def follow_solver(session: Session, request: Nothing) -> Moved:
    """Makes the next move of the winning line that the last hint came from, if there is one."""
    line = session.coach.verdicts.lines[session.attempt.game.position]
    if not line:
        return {}
    session.attempt.note_help(session.now, borrowed=True)
    moved = take_turn(session, line[:1])
    if session.attempt.game.won:
        session.enter(Playing())
    return moved


def find_last_winnable(session: Session, request: Nothing) -> Nothing:
    game = session.attempt.game
    session.note_help(session.attempt)
    session.thinker.start(
        "back", _back_job(session, TurningPoint(session.coach, game, game.cursor))
    )
    return {}


def go_back(session: Session, request: CursorRequest) -> Nothing:
    """Like a run of Undos, so Redo keeps every move. A search for the losing move goes on."""
    if session.thinker.job_name != "back":
        session.stop_thinking()
    session.attempt.game.seek(request["cursor"])
    session.attempt.touch(session.now)
    point_the_way(session)
    return {}


def point_the_way(session: Session) -> None:
    """At a turning point, whose advice has been worked out already."""
    position, session.pointed = session.attempt.game.position, None
    if session.coach.has_advised(position):
        advice = finish(session.coach.advice(position))
        session.pointed = gesture_of(position, advice, session.options.get("runs", False))


def return_to_play(session: Session, request: Nothing) -> Nothing:
    session.enter(Playing())
    return {}


def cancel(session: Session, request: Nothing) -> Nothing:
    session.thinker.cancel()
    return {}


def _hint_job(session: Session, fair: bool, runs: bool) -> Job[Thinking, Hint]:
    coach, game = session.coach, session.attempt.game
    work = coach.fair_hint(game) if fair else coach.winning_hint(game)
    found = yield from reporting(work, lambda count: Thinking(positions=count))
    if found.outlook in ("lost", "blocked"):
        yield from reporting(
            coach.verdicts.decide(game.positions[0], _START_BUDGET), lambda _: None
        )
    session.pointed = gesture_of(game.position, found, runs)
    return describe_hint(game.position, found, runs)


def _ahead_job(session: Session) -> Job[Nothing, Nothing]:
    verdicts, game = session.coach.verdicts, session.attempt.game
    verdict = yield from reporting(verdicts.decide(game.position, _AHEAD_BUDGET), lambda _: None)
    if verdict == "lost":
        yield from reporting(verdicts.decide(game.positions[0], _START_BUDGET), lambda _: None)
    return {}


def _back_job(session: Session, search: TurningPoint) -> Job[Findings, Findings]:
    def describe() -> Findings:
        return describe_findings(search, session.options.get("runs", False))

    yield from reporting(search.run(), on_change(lambda: search.progress, describe))
    return describe()
