"""What a player's past games add up to. docs/playing.md defines what counts."""

from datetime import date
from itertools import groupby
from typing import Literal, TypedDict

from lucas.catalogue import GRADES, Grade, grade_of
from lucas.errors import FormatError
from lucas.playing.origin import Origin
from lucas.stored.saves import Summary, decode_summary, parse_save


class Totals(TypedDict):
    played: int
    won: int
    unaided: int
    rate: float | None
    streak: int
    bestStreak: int
    bestTime: int | None
    fewestMoves: int | None


class Calendar(TypedDict):
    days: dict[str, Literal["won", "tried"]]
    streak: int
    bestStreak: int


def read_summaries(saves: list[str]) -> tuple[list[Summary], int]:
    """The games that count, oldest first, and how many saves could not be read."""
    summaries, unreadable = [], 0
    for text in saves:
        try:
            summaries.append(decode_summary(parse_save(text)))
        except FormatError:
            unreadable += 1
    return sorted((s for s in summaries if s.turns > 0), key=ended_at), unreadable


def unfinished_try(saves: list[str], daily: Origin) -> str | None:
    """The save of the latest game of this date's deal, unless that was won."""
    tries = [
        (ended_at(game), game.win is None, save)
        for save in saves
        if f'"{daily.day}"' in save  # Spares parsing the thousands of others.
        for game in read_summaries([save])[0]
        if (game.day, game.variant) == (daily.day, daily.start.variant.name)
    ]
    _, is_unfinished, save = max(tries, default=(0, False, ""))
    return save if is_unfinished else None


def ended_at(game: Summary) -> int:
    return game.win.at if game.win else game.updated


def grade_of_game(game: Summary) -> Grade | None:
    return grade_of(game.number, game.variant) if game.number else None


def totals(games: list[Summary]) -> Totals:
    """The figures for games given oldest first."""
    wins = [game.win for game in games if game.win]
    whole = [game.win for game in games if game.win and game.number and not game.win.borrowed]
    outcomes = [game.win is not None for game in games if game.win or game.given_up]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(outcomes)]
    return {
        "played": len(games),
        "won": len(wins),
        "unaided": sum(not win.helped for win in wins),
        "rate": len(wins) / len(games) if games else None,
        "streak": streaks[-1] if streaks else 0,
        "bestStreak": max(streaks, default=0),
        "bestTime": min((win.elapsed for win in whole), default=None),
        "fewestMoves": min((win.moves for win in whole), default=None),
    }


def totals_by_grade(games: list[Summary]) -> dict[Grade, Totals]:
    grades = [grade_of_game(game) for game in games]
    return {
        grade: totals([game for game, own in zip(games, grades, strict=True) if own == grade])
        for grade in GRADES
    }


def daily_calendar(games: list[Summary], today: date) -> Calendar:
    """Each date won or tried, and the streaks of won dates up to today."""
    tried = {game.day for game in games if game.day}
    won = {game.day for game in games if game.day and game.win}
    streak_ending: dict[int, int] = {}
    for day in sorted(day.toordinal() for day in won if day <= today):
        streak_ending[day] = streak_ending.get(day - 1, 0) + 1
    now = today.toordinal()
    return {
        "days": {day.isoformat(): "won" if day in won else "tried" for day in sorted(tried)},
        # Today's deal may be still to come, so a streak that ended yesterday is alive.
        "streak": streak_ending.get(now) or streak_ending.get(now - 1, 0),
        "bestStreak": max(streak_ending.values(), default=0),
    }
