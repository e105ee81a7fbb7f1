"""What a player's past games add up to. docs/playing/records.md defines what counts."""

from datetime import date
from typing import Literal, NamedTuple, TypedDict

from lucas.catalogue import GRADES, Grade
from lucas.stored.summaries import Summary


class Totals(TypedDict):
    played: int
    won: int
    unaided: int
    rate: float | None
    streak: int
    bestStreak: int
    bestTime: int | None
    fewestMoves: int | None
    averageTime: int | None
    averageMoves: int | None
    bestHome: int | None
    averageHome: int | None


class DayResult(TypedDict):
    moves: int
    elapsed: int
    helped: bool


class Calendar(TypedDict):
    days: dict[str, Literal["won", "tried"]]
    results: dict[str, DayResult]
    streak: int
    bestStreak: int


class Figures(NamedTuple):
    totals: Totals
    grades: dict[Grade, Totals]


class Ledger:
    """One variant's games. Its figures are worked out again only when one of them may differ."""

    def __init__(self) -> None:
        self._games: dict[str, Summary] = {}
        self._figures: Figures | None = None

    def put(self, game: Summary) -> None:
        before = self._games.get(game.id)
        if game.outcome == "unplayed":
            self.drop(game.id)
        elif game != before:
            self._games[game.id] = game
            is_going_on = before and before.outcome == game.outcome == "open"
            if not (before and is_going_on and before.most_home == game.most_home):
                self._figures = None

    def drop(self, game_id: str) -> None:
        if self._games.pop(game_id, None):
            self._figures = None

    def games(self) -> list[Summary]:
        """In the order in which they ended, or were last played.

        That is the clock's order, but a game moves up to just before any that has its timestamp in
        `ended_after`.
        """
        games = sorted(self._games.values())
        if self._figures is None:
            # In this order, the next sort has next to nothing to do.
            self._games = {game.id: game for game in games}
        named = {at for game in games for at in game.ended_after}
        if not named:
            return games
        ended_at = {game.at: game for game in games if game.at in named and game.has_ended}
        ordered: list[Summary] = []
        visited: set[str] = set()
        for first in games:
            # A depth-first walk. A game is listed on its second visit, after those that it names.
            stack = [(first, False)]
            while stack:
                game, is_ready = stack.pop()
                if is_ready:
                    ordered.append(game)
                elif game.id not in visited:
                    visited.add(game.id)
                    earlier = [ended_at[at] for at in game.ended_after if at in ended_at]
                    stack += [(game, True), *((other, False) for other in reversed(earlier))]
        return ordered

    def endings_dated_after(self, now: int) -> list[int]:
        """The timestamps that a game ending now must name, to come after every game known."""
        return [game.at for game in self._games.values() if game.at > now and game.has_ended]

    def has_a_win(self) -> bool:
        return any(game.outcome == "won" and game.number for game in self._games.values())

    def figures(self) -> Figures:
        if self._figures is None:
            games = self.games()
            graded: dict[Grade | None, list[Summary]] = {grade: [] for grade in (None, *GRADES)}
            for game in games:
                graded[game.grade].append(game)
            grades = {grade: totals(graded[grade]) for grade in GRADES}
            self._figures = Figures(totals(games), grades)
        return self._figures


def totals(games: list[Summary]) -> Totals:
    """The figures for games given oldest first. Those that start from a position do not count."""
    dealt = [game for game in games if game.number]
    wins = [game for game in dealt if game.outcome == "won"]
    unaided = [game for game in wins if not game.helped]
    homes = [game.most_home for game in dealt]
    # A letter for each game that ended, so that the streaks are the stretches of w.
    streaks = "".join([game.outcome[0] for game in dealt]).replace("o", "").split("g")
    return {
        "played": len(dealt),
        "won": len(wins),
        "unaided": len(unaided),
        "rate": len(wins) / len(dealt) if dealt else None,
        "streak": len(streaks[-1]),
        "bestStreak": max(map(len, streaks)),
        "bestTime": min([game.elapsed for game in unaided], default=None),
        "fewestMoves": min([game.moves for game in unaided], default=None),
        "averageTime": _average([game.elapsed for game in wins]),
        "averageMoves": _average([game.moves for game in wins]),
        "bestHome": max(homes, default=None),
        "averageHome": _average(homes),
    }


def _average(values: list[int]) -> int | None:
    """To the nearest whole number, with halves rounded up."""
    return (2 * sum(values) + len(values)) // (2 * len(values)) if values else None


def daily_calendar(games: list[Summary], today: date) -> Calendar:
    """Each date won or tried, and the streaks of won dates up to today."""
    tried = {game.day for game in games if game.day}
    # A day's result is its first win: a later one has the advantage of knowing the stock.
    won = {game.day: game for game in reversed(games) if game.day and game.outcome == "won"}
    streak_ending: dict[int, int] = {}
    now = today.toordinal()
    for day in sorted(date.fromisoformat(day).toordinal() for day in won):
        if day <= now:
            streak_ending[day] = streak_ending.get(day - 1, 0) + 1
    return {
        "days": {day: "won" if day in won else "tried" for day in sorted(tried)},
        "results": {
            day: {"moves": game.moves, "elapsed": game.elapsed, "helped": game.helped}
            for day, game in won.items()
        },
        # Today's deal may be still to come, so a streak that ended yesterday is alive.
        "streak": streak_ending.get(now) or streak_ending.get(now - 1, 0),
        "bestStreak": max(streak_ending.values(), default=0),
    }
