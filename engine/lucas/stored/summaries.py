"""What the records need of a game. It is written into the key that the game is stored under,
so a list of the keys gives every figure, and no history is read for them."""

from binascii import crc32
from datetime import date
from typing import Literal, NamedTuple

from lucas.catalogue import Grade, grade_of
from lucas.playing.game_record import GameRecord
from lucas.rules.variants import VARIANTS

# An unplayed game is not on record. It is stored if it has had help, or has been deleted.
Outcome = Literal["won", "givenUp", "open", "unplayed"]

_VERSION = "2"
_OUTCOMES: dict[str, Outcome] = {"w": "won", "g": "givenUp", "o": "open", "n": "unplayed"}
_LETTER_OF_OUTCOME = {outcome: letter for letter, outcome in _OUTCOMES.items()}


class Summary(NamedTuple):
    """A won game is described as at its first win. Summaries sort by when their games ended."""

    at: int
    id: str
    variant: str
    number: int | None
    day: str | None
    grade: Grade | None
    outcome: Outcome
    moves: int
    elapsed: int
    helped: bool
    undone: bool
    # Its latest line has not reached a win, so it can be continued.
    unfinished: bool
    themes: tuple[str, ...] | None


def summary_of(record: GameRecord) -> Summary:
    (variant, number, day, _), latest, win = record.source, record.latest, record.win
    outcome: Outcome = "givenUp" if latest.given_up else "open" if record.is_played else "unplayed"
    ended = latest.ended if latest.given_up else None
    # A report is outdated by any later play, up to the first win.
    report, last_played = record.report, win.at if win else latest.played
    return Summary(
        at=win.at if win else ended or latest.played,
        id=record.id,
        variant=variant,
        number=number,
        day=day.isoformat() if day else None,
        grade=grade_of(number, variant) if number else None,
        outcome="won" if win else outcome,
        moves=win.moves if win else latest.cursor,
        elapsed=win.elapsed if win else latest.elapsed,
        helped=win.helped or win.borrowed if win else record.helped is not None,
        undone=win.undone if win else record.undone is not None,
        unfinished=not latest.finished,
        themes=report[1] if report and report[0] >= last_played else None,
    )


def key_of(game: Summary, save: str) -> str:
    """The checksum gives each state of a game its own key, so no tab writes over another's."""
    marks = "h" * game.helped + "u" * game.undone + "c" * game.unfinished
    themes = "-" if game.themes is None else ",".join(game.themes)
    source = game.variant, game.number or "", game.day or ""
    result = _LETTER_OF_OUTCOME[game.outcome], game.at, game.moves, game.elapsed, marks, themes
    return "|".join(map(str, (game.id, _VERSION, *source, *result, _checksum(save))))


def is_key_of(key: str, save: str) -> bool:
    return key.endswith(f"|{_checksum(save)}")


def summary_in(key: str) -> Summary | None:
    """None for any other key, such as the bare id under which version 1 stored a game."""
    try:
        name, version, variant, deal, day, outcome, at, moves, elapsed, marks, themes, _ = (
            key.rsplit("|", 11)
        )
        if version != _VERSION or variant not in VARIANTS:
            return None
        number = int(deal) if deal else None
        return Summary(
            int(at),
            name,
            variant,
            number,
            date.fromisoformat(day).isoformat() if day else None,
            grade_of(number, variant) if number else None,
            _OUTCOMES[outcome],
            int(moves),
            int(elapsed),
            "h" in marks,
            "u" in marks,
            "c" in marks,
            None if themes == "-" else tuple(themes.split(",")) if themes else (),
        )
    except (ValueError, KeyError):
        return None


def _checksum(save: str) -> str:
    return f"{crc32(save.encode(errors='replace')):x}"
