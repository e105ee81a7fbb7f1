"""What a player's past games add up to. docs/playing.md defines what counts."""

from datetime import date
from itertools import groupby

from lucas.catalogue import GRADES, grade_of
from lucas.errors import FormatError
from lucas.stored.fields import Json
from lucas.stored.saves import Summary, decode_summary, parse_save


def read_summaries(saves: list[str]) -> tuple[list[Summary], int]:
    """The games that count, oldest first, and how many saves could not be read."""
    summaries, unreadable = [], 0
    for text in saves:
        try:
            summaries.append(decode_summary(parse_save(text)))
        except FormatError:
            unreadable += 1
    return sorted((s for s in summaries if s.turns > 0), key=ended_at), unreadable


def ended_at(game: Summary) -> int:
    return game.win.at if game.win else game.updated


def grade_of_game(game: Summary) -> str | None:
    return grade_of(game.number, game.variant) if game.number else None


def totals(games: list[Summary]) -> Json:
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


def totals_by_grade(games: list[Summary]) -> Json:
    grades = [grade_of_game(game) for game in games]
    return {
        grade: totals([game for game, own in zip(games, grades, strict=True) if own == grade])
        for grade in GRADES
    }


def daily_calendar(games: list[Summary], today: date) -> Json:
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
