"""The mistakes that recur in a player's games. Each game is analysed once, when first wanted."""

from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.features.storage import Storage
from lucas.api.protocol import Nothing
from lucas.api.scheduler import SOON, Job, JobKind, without_progress
from lucas.api.session import Session
from lucas.coach.habits import WINDOW, Trend, habits
from lucas.coach.report import Report
from lucas.coach.themes import Theme
from lucas.playing.game import Game
from lucas.playing.game_record import GameRecord, Themes
from lucas.playing.live_game import origin_of
from lucas.playing.merging import checksum_of
from lucas.playing.move_letters import replay_history

# A game given up sooner had no time to go wrong, and would make every habit look rarer.
_MIN_MOVES = 15

THEME_SEARCH = JobKind("habits", SOON)


class HabitsRequest(TypedDict):
    """`game` is the `next` of the last answer. The job analyses it."""

    variant: str
    game: NotRequired[str]


class HabitView(TypedDict):
    """`games` says for each game, oldest first, whether its report had the theme."""

    theme: Theme
    games: list[bool]
    trend: Trend


class Habits(TypedDict):
    """Of the latest games, `read` have been analysed and `unread` not. `next` is one of those."""

    habits: list[HabitView]
    read: int
    unread: int
    next: str | None


@command("habits", needs=("summaries", "named"), job=THEME_SEARCH)
def find_habits(session: Session, request: HabitsRequest) -> Habits:
    library = Storage.of(session).library
    # A game that turns out to be damaged leaves the ledger here.
    record = library.load(request.get("game", ""))
    games = library.ledgers[request["variant"]].games()
    ended = [game for game in games if game.has_ended and game.moves >= _MIN_MOVES][-WINDOW:]
    reports = [game.themes.split(",") for game in ended if game.themes is not None]
    unread = [game.id for game in ended if game.themes is None]
    if record and record.id in unread:
        session.scheduler.start(THEME_SEARCH, _theme_job(session, record), record.id)
    return {
        "habits": [
            {"theme": t, "games": games, "trend": trend} for t, games, trend in habits(reports)
        ],
        "read": len(reports),
        "unread": len(unread),
        "next": unread[-1] if unread and Storage.of(session).is_complete else None,
    }


def _theme_job(session: Session, record: GameRecord) -> Job[Nothing, Nothing]:
    """A won game is analysed as it was first won, whatever has been played in it since."""
    game = Game(origin_of(record.source).start)
    replay_history(game, record.recorded_history)
    report = Report(game.positions, game.moves)
    yield from without_progress(report.run())
    names = tuple(mistake.theme for mistake in report.mistakes or ())
    themes = Themes(checksum_of(record.recorded_history), names)
    Storage.of(session).store(record._replace(report=themes))
    return {}
