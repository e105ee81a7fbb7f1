"""The five small positions that teach the game. The page has the words for each name."""

from collections import Counter
from typing import Literal, NamedTuple

from lucas.puzzles.goals import Goal
from lucas.rules.cards import ACE, DECK, RANK_OF
from lucas.rules.moves import Line
from lucas.rules.position import Position
from lucas.rules.variants import TWO_DECK


class Lesson(NamedTuple):
    name: Literal["building", "foundations", "stock", "digging", "space"]
    # Piles are separated by spaces, and a pile's cards by commas, from the bottom up.
    piles: str
    goal: Goal
    solution: Line
    # The cards that its text mentions, by placeholder.
    named: dict[str, str]
    waste: tuple[str, ...] = ()
    next_in_stock: tuple[str, ...] = ()

    def position(self) -> Position:
        """The Aces are home, and the other cards wait in the stock, the least useful first."""
        tableau = tuple(tuple(pile.split(",")) for pile in self.piles.split())
        aces = sorted(card for card in DECK * 2 if RANK_OF[card] == ACE)
        rest = Counter(DECK * 2) - Counter(sum(tableau, (*aces, *self.waste, *self.next_in_stock)))
        stock = sorted(rest.elements(), key=RANK_OF.__getitem__, reverse=True)
        return Position(
            tableau,
            self.waste,
            (*self.next_in_stock, *stock),
            tuple((ace,) for ace in aces),
            variant=TWO_DECK,
        )


LESSONS = (
    Lesson(
        "building",
        "KH 4D 9S 9H 8S 5C 7S JD 6H KC 7D JH 9C",
        Goal("empty_piles", 2),
        ("5-3", "7-3"),
        {"first": "8S", "onto": "9S", "second": "7S"},
    ),
    Lesson(
        "foundations",
        "9C 3H KD 2H 7S 4H 5D JC 9D KS 5S 8H 6C",
        Goal("home", 1, "4H"),
        ("4-f", "2-f", "6-f"),
        {"first": "2H", "second": "3H", "third": "4H"},
    ),
    Lesson(
        "stock",
        "8D KH 5S 9C 6H JS 4D 7C KD 9H 7S TD 4H",
        Goal("home", 1, "3C"),
        ("w-f", "d", "w-f"),
        {"first": "2C", "second": "3C"},
        waste=("2C",),
        next_in_stock=("3C",),
    ),
    Lesson(
        "digging",
        "KS 4S,7H 8D 2D,9C,6H JH 8S,TC 5D 9D,5H 4C KD 7S JD 6C",
        Goal("home", 1, "2D"),
        ("4-2", "4-6", "4-f"),
        {"card": "2D"},
    ),
    Lesson(
        "space",
        "5C 7D 9H 2S,KH 4H 6S,8D TS 3D 8C,JH KC 7H 5S 9C",
        Goal("home", 1, "2S"),
        ("2-6", "4-2", "4-f"),
        {"card": "2S", "cover": "KH"},
        waste=("JC",),
    ),
)
