"""What the records need of a game. It is stored beside the save, so no figure reads a history."""

from datetime import date
from functools import cache
from types import NoneType
from typing import Literal, NamedTuple, get_args

from lucas.catalogue import Grade, grade_of
from lucas.playing.game_record import GameRecord
from lucas.playing.merging import checksum_of
from lucas.playing.move_letters import count_sent_home
from lucas.rules.cards import DECK
from lucas.rules.deals import deal
from lucas.rules.variants import VARIANTS
from lucas.stored.fields import Json

VERSION = 4
# Version 3 differs only in having no `peak`.
_READ_VERSIONS = (3, VERSION)

# An unplayed game is not on record. It is stored if it has had help, or has been deleted.
Outcome = Literal["won", "givenUp", "open", "unplayed"]


class Summary(NamedTuple):
    """A won game is described as at its first win."""

    # When it ended, or was last played.
    at: int
    id: str
    variant: str
    number: int | None
    day: str | None
    outcome: Outcome
    moves: int = 0
    elapsed: int = 0
    # The cards on the foundations.
    home: int = 0
    helped: bool = False
    undone: bool = False
    # Its latest line has not reached a win, so it can be continued.
    unfinished: bool = False
    # The kinds of mistake in it, joined by commas. None until the coach has analysed its moves.
    themes: str | None = None
    # As in `GameRecord`.
    ended_after: tuple[int, ...] = ()
    deletions: int = 0
    # The cards home at the end of its best line, if an Undo or a Restart has left that one behind.
    peak: int | None = None

    @property
    def most_home(self) -> int:
        return max(self.home, self.peak or 0)

    @property
    def grade(self) -> Grade | None:
        return grade_of(self.number, self.variant) if self.number else None

    @property
    def has_ended(self) -> bool:
        return self.outcome in ("won", "givenUp")


# The types that each field may have in JSON.
_FIELD_TYPES = (
    *((int,), (str,), (str,), (int, NoneType), (str, NoneType), (str,)),
    *((int,), (int,), (int,), (bool,), (bool,), (bool,), (str, NoneType), (list,), (int,)),
    (int, NoneType),
)
_OUTCOMES = get_args(Outcome)


def summary_of(record: GameRecord) -> Summary:
    (variant, number, day, _), latest, win = record.source, record.latest, record.win
    outcome: Outcome = "givenUp" if latest.given_up else "open" if record.is_played else "unplayed"
    ended, report = latest.ended if latest.given_up else None, record.report
    is_analysed = report and report.checksum == checksum_of(record.recorded_history)
    home, peak = _cards_home(record)
    return Summary(
        at=win.at if win else ended or latest.played,
        id=record.id,
        variant=variant,
        number=number,
        day=day.isoformat() if day else None,
        outcome="won" if win else outcome,
        moves=win.moves if win else latest.cursor,
        elapsed=win.elapsed if win else latest.elapsed,
        home=home,
        helped=win.helped or win.borrowed if win else record.helped is not None,
        undone=win.undone if win else record.undone is not None,
        unfinished=not latest.finished,
        themes=",".join(report.names) if report and is_analysed else None,
        ended_after=record.ended_after,
        deletions=record.deletions,
        peak=peak if peak > home else None,
    )


def encode_summary(game: Summary) -> Json:
    return {"version": VERSION, **game._asdict()}


def decode_summary(data: Json) -> Summary | None:
    """None if it is damaged, or from an unknown version. Thousands are read at once."""
    values: list[object] = list(map(data.get, Summary._fields))
    if data.get("version") not in _READ_VERSIONS or not _has_field_types(tuple(map(type, values))):
        return None
    game = Summary._make(values)
    game = game._replace(ended_after=tuple(game.ended_after))
    try:
        if game.day and date.fromisoformat(game.day).isoformat() != game.day:
            return None
    except ValueError:
        return None
    is_known = game.variant in VARIANTS and game.outcome in _OUTCOMES
    return game if is_known and all(type(at) is int for at in game.ended_after) else None


@cache
def _has_field_types(types: tuple[type, ...]) -> bool:
    return all(kind in allowed for kind, allowed in zip(types, _FIELD_TYPES, strict=True))


def _cards_home(record: GameRecord) -> tuple[int, int]:
    """Now, and in the best line. Counting the moves' letters is far quicker than replaying them."""
    variant, _, _, position = record.source
    if record.first_win:
        cards = len(DECK) * VARIANTS[variant].decks
        return cards, cards
    at_first = sum(map(len, position.foundations)) if position else _dealt_home(variant)
    now = count_sent_home(record.latest.history, record.latest.cursor)
    peak = max(count_sent_home(line.history) for _, line in record.lines())
    return at_first + now, at_first + peak


@cache
def _dealt_home(variant: str) -> int:
    return sum(map(len, deal(1, variant).foundations))
