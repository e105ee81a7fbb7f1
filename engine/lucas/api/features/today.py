"""The player's results in the dailies, for the calendar and the offers under the table."""

from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.storage import Storage
from lucas.api.session import Session
from lucas.rules.notation import parse_date
from lucas.stored.records import Calendar, daily_calendar


class DailyResultsRequest(TypedDict):
    variant: str
    today: str


class DailyResults(TypedDict):
    """`hasWon`: the player has won a game of any variant."""

    hasWon: bool
    calendar: Calendar


@command("dailyResults", needs=("summaries",))
def daily_results(session: Session, request: DailyResultsRequest) -> DailyResults:
    ledgers = Storage.of(session).library.ledgers
    games = ledgers[request["variant"]].games()
    has_won = any(ledger.has_a_win() for ledger in ledgers.values())
    return {"hasWon": has_won, "calendar": daily_calendar(games, parse_date(request["today"]))}
