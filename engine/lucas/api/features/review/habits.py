"""The mistakes that recur in a player's games. Each game is analysed once, when first wanted."""

from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.storage import Storage
from lucas.api.protocol import Nothing
from lucas.api.scheduler import IDLE, Job, JobKind, without_progress
from lucas.api.session import Session
from lucas.coach.habits import WINDOW, Trend, habits
from lucas.coach.report import Report
from lucas.coach.themes import Theme
from lucas.errors import LucasError
from lucas.playing.game_record import GameRecord, MoveHistory
from lucas.playing.live_game import open_record

# A game given up sooner had no time to go wrong, and would make every habit look rarer.
_MIN_MOVES = 15

THEME_SEARCH = JobKind("habits", IDLE)


class HabitsRequest(TypedDict):
    variant: str


class HabitView(TypedDict):
    """`games` says for each game, oldest first, whether its report had the theme."""

    theme: Theme
    games: list[bool]
    trend: Trend


class Habits(TypedDict):
    """Of the latest games, `read` have been analysed and `unread` not. The job does one more."""

    habits: list[HabitView]
    read: int
    unread: int


@command("habits", job=THEME_SEARCH)
def find_habits(session: Session, request: HabitsRequest) -> Habits:
    storage = Storage.of(session)
    ended = [
        game
        for game in storage.ledger(request["variant"]).games()
        if game.outcome in ("won", "givenUp") and game.moves >= _MIN_MOVES
    ][-WINDOW:]
    reports = [game.themes for game in ended if game.themes is not None]
    unread = [game.id for game in ended if game.themes is None]
    while unread:
        try:
            record = storage.find_game(unread[-1])
        except LucasError:
            unread.pop()  # Records says so if the player tries to open it.
        else:
            session.scheduler.start(THEME_SEARCH, _theme_job(session, record), record.id)
            break
    return {
        "habits": [
            {"theme": t, "games": games, "trend": trend} for t, games, trend in habits(reports)
        ],
        "read": len(reports),
        "unread": len(unread),
    }


def _theme_job(session: Session, record: GameRecord) -> Job[Nothing, Nothing]:
    """A won game is analysed as it was first won, whatever has been played in it since."""
    live, storage = open_record(record), Storage.of(session)
    if (win := record.first_win) and win.history:
        live.show(MoveHistory(win.history, win.moves, win.elapsed))
    report = Report(live.game.positions, tuple(move for move, _ in live.game.steps))
    yield from without_progress(report.run())
    if record.id in storage.library.held:
        themes = tuple(mistake.theme for mistake in report.mistakes or ())
        storage.store(record._replace(report=(record.moment(session.now), themes)))
    return {}
