"""Lower bounds on the moves that a goal still takes. None overstates, and 0 means reached."""

from collections.abc import Callable
from functools import cache, partial
from itertools import product

from lucas.puzzles.goals import Goal
from lucas.rules.cards import NEXT_DOWN, NEXT_UP, RANK_OF, RANKS, Card
from lucas.rules.legality import cards_wanted_home, home_heights
from lucas.rules.position import Position

Bound = Callable[[Position], int]
# Where a card lies: a number for its place, and its depth there, which is 1 for the top card.
Location = tuple[int, int]

_STOCK = -1


def bound_for(goal: Goal) -> Bound:
    if goal.kind == "home":
        return partial(_to_send_home, goal.card, goal.target)
    return partial(_to_empty_piles if goal.kind == "empty_piles" else _to_lower_waste, goal.target)


def _to_empty_piles(count: int, position: Position) -> int:
    """Every card of the piles that end up empty has to move."""
    return sum(sorted(map(len, position.tableau))[:count])


def _to_lower_waste(count: int, position: Position) -> int:
    """Each card has to move, and other moves have to make places for those that have none.

    A move makes at most two places: one where it lifts a card, and one where it puts it.
    """
    leaving = position.waste[count:]
    have_a_place = {NEXT_DOWN.get(pile[-1]) for pile in position.tableau if pile}
    have_a_place |= cards_wanted_home(position)
    places_needed = -position.tableau.count(())
    for card in reversed(leaving):
        places_needed += card not in have_a_place
        have_a_place.update((NEXT_DOWN.get(card), NEXT_UP.get(card)))
    return len(leaving) + max(0, places_needed + 1) // 2


def _to_send_home(card: Card, count: int, position: Position) -> int:
    """Each card up to this one has to move, and so has all that covers it. Any copy may serve."""
    heights = tuple(home_heights(position, card[1])[-count:])
    choices = []
    for wanted, copies in _cards_wanted(card, heights):
        locations = _locations(wanted, position)
        choices += [[one] for one in locations] if copies == len(locations) else [locations]
    return min(map(_moves_to_free, product(*choices)))


@cache
def _cards_wanted(card: Card, heights: tuple[int, ...]) -> list[tuple[Card, int]]:
    """The cards that take foundations of these heights up to this card, and how many of each."""
    return [
        (RANKS[rank - 1] + card[1], sum(height < rank for height in heights))
        for rank in range(heights[0] + 1, RANK_OF[card] + 1)
    ]


def _locations(card: Card, position: Position) -> list[Location]:
    """Where each copy of the card lies that is not home."""
    locations = []
    for place, cards in enumerate(
        (position.stock[::-1], *position.tableau, position.waste), _STOCK
    ):
        if card in cards:
            height = -1
            for _ in range(cards.count(card)):
                height = cards.index(card, height + 1)
                locations.append((place, len(cards) - height))
    return locations


def _moves_to_free(locations: tuple[Location, ...]) -> int:
    """The moves that play all these cards. One in the stock takes a move after its draw."""
    deepest = dict(sorted(locations))
    drawn = sum(place == _STOCK for place, _ in locations) if _STOCK in deepest else 0
    return sum(deepest.values()) + drawn
