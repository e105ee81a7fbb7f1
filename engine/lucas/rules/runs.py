"""Runs: cards that descend in one suit, and the single moves that carry one to another pile."""

from functools import cache

from lucas.rules.cards import Pile
from lucas.rules.legality import builds_on
from lucas.rules.moves import MOVE_BETWEEN, Line


def run_length(pile: Pile) -> int:
    """How many cards at the top of the pile descend in one suit."""
    length = min(1, len(pile))
    while length < len(pile) and builds_on(pile[-length], pile[-length - 1]):
        length += 1
    return length


def spare_piles_needed(count: int) -> int:
    """Each spare pile doubles the run that can be carried."""
    return (count - 1).bit_length()


def carry_run(source: int, target: int, count: int, spare: list[int]) -> Line:
    """The fewest moves that carry the top `count` cards by way of these empty piles."""
    if count == 1:
        return (MOVE_BETWEEN[source, target],)
    parked = cheapest_split(count, len(spare))[1]
    via, rest = spare[0], spare[1:]
    return (
        *carry_run(source, via, parked, rest),
        *carry_run(source, target, count - parked, rest),
        *carry_run(via, target, parked, rest),
    )


@cache
def cheapest_split(count: int, spare: int) -> tuple[int, int]:
    """The fewest moves that carry a run, and how many of its cards to park first."""
    if count == 1:
        return 1, 0
    room = 1 << (spare - 1)
    return min(
        (2 * cheapest_split(k, spare - 1)[0] + cheapest_split(count - k, spare - 1)[0], k)
        for k in range(max(1, count - room), min(count - 1, room) + 1)
    )
