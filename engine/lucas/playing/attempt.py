"""One player's attempt at a game, with the facts about it that Undo must not take back."""

from itertools import count
from typing import NamedTuple

from lucas.playing.game import Game
from lucas.playing.origin import Origin
from lucas.rules.moves import Line
from lucas.rules.position import Position


class TrackedCard(str):
    """A card that can be told from its twin, so that the page moves the right one."""

    __slots__ = ("id",)
    id: int


class Win(NamedTuple):
    """How an attempt stood when it was first won. Times are in milliseconds."""

    at: int
    moves: int
    elapsed: int
    helped: bool
    borrowed: bool


class Attempt:
    def __init__(self, name: str, origin: Origin, now: int) -> None:
        self.id = name
        self.origin = origin
        self.game = Game(_tracked(origin.start))
        self.updated = now
        self.elapsed = 0
        # The clock before a Restart, which Redo brings back with the moves.
        self.shelved = 0
        # Turns ever taken, undone ones too. An attempt counts in the records from its first.
        self.turns = 0
        self.helped = False
        # Some of the moves were made by the solver, or came from somebody's link.
        self.borrowed = False
        self.given_up = False
        self.win: Win | None = None

    @property
    def in_progress(self) -> bool:
        return self.turns > 0 and not self.game.won

    def take_turn(self, line: Line, now: int) -> None:
        self.game.play(*line)
        self.turns += 1
        self.shelved = 0
        self.touch(now)

    def restart(self, now: int) -> None:
        self.game.restart()
        self.shelved += self.elapsed
        self.elapsed = 0
        self.touch(now)

    def touch(self, now: int) -> None:
        """Brings the facts up to date after any change to the game."""
        # Strictly rising whatever the device's clock does, since copies are ranked by it.
        self.updated = max(now, self.updated + 1)
        if self.game.cursor > 0:
            self.elapsed += self.shelved
            self.shelved = 0
        if self.win is None and self.turns > 0 and self.game.won:
            self.win = Win(self.updated, self.game.cursor, self.elapsed, self.helped, self.borrowed)


def new_attempt(origin: Origin, token: str, now: int) -> Attempt:
    """The id opens with the deal, so that a list of ids tells which deals a player has had."""
    return Attempt(f"{origin.start.variant.name}/{origin.number or 0}/{token}", origin, now)


def deals_among(ids: list[str], variant: str) -> set[int]:
    """The deal numbers of this variant that the attempts with these ids were played on."""
    parts = (name.split("/") for name in ids if name.startswith(f"{variant}/"))
    return {int(part[1]) for part in parts if part[1].isdecimal()}


def _tracked(start: Position) -> Position:
    """Ids follow the order of the opening layout, so they give away nothing about the stock."""
    ids = count()

    def track(pile: tuple[str, ...]) -> tuple[str, ...]:
        cards = tuple(map(TrackedCard, pile))
        for card in cards:
            card.id = next(ids)
        return cards

    return Position(
        tuple(map(track, start.tableau)),
        track(start.waste),
        track(start.stock),
        tuple(map(track, start.foundations)),
    )
