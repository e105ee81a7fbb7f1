"""The command behind the habits in Records. Each game is reported on once, when first wanted."""

from lucas.api.protocol.envelope import Nothing
from lucas.api.protocol.habits import Habits, HabitsRequest
from lucas.api.records import ledger_of
from lucas.api.session import Session
from lucas.api.storage import game_named
from lucas.api.thinker import Job, reporting
from lucas.coach.habits import WINDOW, habits
from lucas.coach.report import Report
from lucas.errors import LucasError
from lucas.playing.attempt import Attempt, open_attempt
from lucas.playing.facts import Facts, Run

# A game given up sooner had no time to go wrong, and would make every habit look rarer.
_FEWEST_MOVES = 15
# Work that nobody is waiting for, and that starts again by itself.
_CAN_WAIT = (None, "ahead", "verdict", "habits")


def find_habits(session: Session, request: HabitsRequest) -> Habits:
    ended = [
        game
        for game in ledger_of(session, request["variant"]).games()
        if game.outcome in ("won", "givenUp") and game.moves >= _FEWEST_MOVES
    ][-WINDOW:]
    reports = [game.themes for game in ended if game.themes is not None]
    unread = [game.id for game in ended if game.themes is None]
    while unread and session.thinker.job_name in _CAN_WAIT:
        try:
            attempt = _as_recorded(game_named(session, unread[-1]))
        except LucasError:
            unread.pop()  # Records says so if the player tries to open it.
        else:
            session.thinker.start("habits", _report_job(session, attempt))
            break
    return {
        "habits": [
            {"theme": t, "games": games, "trend": trend} for t, games, trend in habits(reports)
        ],
        "read": len(reports),
        "unread": len(unread),
    }


def _as_recorded(facts: Facts) -> Attempt:
    """A won game is read as it was first won, whatever has been played in it since."""
    attempt = open_attempt(facts)
    if (win := facts.first_win) and win.history:
        attempt.show(Run(win.history, win.moves, win.elapsed))
    return attempt


def _report_job(session: Session, attempt: Attempt) -> Job[Nothing, Nothing]:
    game = attempt.game
    report = Report(game.positions, tuple(move for move, _ in game.steps))
    yield from reporting(report.run(), lambda _: None)
    session.note_themes(attempt.id, [mistake.theme for mistake in report.mistakes or ()])
    return {}
