"""Runs: cards that descend in one suit, and the moves that carry one to another pile."""

from functools import cache

from lucas.errors import IllegalMoveError
from lucas.rules.cards import Pile
from lucas.rules.legality import pile_takes, refill_source, run_length, runs_move_as_one
from lucas.rules.moves import MOVE_BETWEEN, WASTE, Line, move_between
from lucas.rules.position import Position


def top_run(position: Position, source: int) -> Pile:
    """The most cards that can be picked up together: a pile's run, or the waste's top card."""
    cards = position.cards_at(source)
    return cards[-1:] if source == WASTE else cards[len(cards) - run_length(cards) :]


def has_room_to_carry(position: Position, target: int, count: int) -> bool:
    """Whether there are enough empty piles to carry a run of `count` cards to the target."""
    spare = _spare_piles(position, target)
    return runs_move_as_one(position) or len(spare) >= spare_piles_needed(count)


def carry_top_run(position: Position, source: int, target: int, count: int) -> Line:
    """The moves that carry `count` cards of a pile's run to a pile, or IllegalMoveError."""
    card = position.tableau[source][-count]
    if not pile_takes(position, target, card):
        raise IllegalMoveError("pile_refuses", card=card, onto=position.tableau[target][-1])
    if runs_move_as_one(position):
        return (move_between(source, target, count),)
    spare, needed = _spare_piles(position, target), spare_piles_needed(count)
    if len(spare) < needed:
        raise IllegalMoveError("run_too_long", count=count, needed=needed, spare=len(spare))
    return carry_run(source, target, count, spare)


def _spare_piles(position: Position, target: int) -> list[int]:
    """The empty piles that cards can pass through. One that would be refilled is of no use."""
    if refill_source(position) is not None:
        return []
    return [pile for pile in position.piles if pile != target and not position.tableau[pile]]


def spare_piles_needed(count: int) -> int:
    """The empty piles, besides the target, that a run needs. Each doubles the longest run."""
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
    capacity = 1 << (spare - 1)
    return min(
        (2 * cheapest_split(k, spare - 1)[0] + cheapest_split(count - k, spare - 1)[0], k)
        for k in range(max(1, count - capacity), min(count - 1, capacity) + 1)
    )
