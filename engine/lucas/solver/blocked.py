"""Why a position is lost: the lowest card that can never get home, and what holds it down."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from lucas.rules.cards import Card
from lucas.rules.position import Position
from lucas.slices import free_some
from lucas.solver import tuned
from lucas.solver.search import PAGE_BYTES
from lucas.solver.tuned.reach import Reach
from lucas.solver.tuned.tree import MAX_STATES

# A pile or WASTE, and a height in it from 0.
Spot = tuple[int, int]

_SLICES_BETWEEN_MEMORY_CHECKS = 16


class Blocked(NamedTuple):
    """No line of play gets `count` copies of `card` home."""

    card: Card
    count: int  # type: ignore[assignment]  # It hides tuple.count, which nothing here uses.
    # Whether a line was seen for every lower card. If not, the budget ran out first.
    is_lowest: bool
    # Whether no line so much as uncovers the `copies`.
    stays_covered: bool
    # The copies that stay covered, or if none does, all those in the piles and the waste.
    copies: tuple[Spot, ...]
    # The cards that lie on them. There may be none: a card in the stock is buried only later.
    holders: tuple[Spot, ...]


def find_blocked_card(
    position: Position,
    max_positions: int = MAX_STATES,
    *,
    max_bytes: int = PAGE_BYTES,
    is_out_of_time: Callable[[], bool] = lambda: False,
) -> Generator[int, None, Blocked | None]:
    """Yields the count of positions expanded, about every millisecond, and frees them at the end.

    The result is None if the budget runs out, or if each card can get home in some line.
    """
    if not tuned.can_search(position):
        return None
    reach = Reach(position)
    for slices, positions in enumerate(_search(reach, max_positions), 1):
        yield positions
        is_full = slices % _SLICES_BETWEEN_MEMORY_CHECKS == 0 and reach.size > max_bytes
        if is_full or is_out_of_time():
            break
    positions = reach.positions
    blocked = yield from _describe(position, reach)
    stores = reach.stores()
    while not free_some(stores):
        yield positions
    return blocked


def _search(reach: Reach, max_positions: int) -> Generator[int, None, None]:
    while reach.is_open and reach.positions < max_positions and not _has_lowest(reach):
        yield from reach.grow(max_positions)


def _has_lowest(reach: Reach) -> bool:
    proved = reach.lowest_out_of_reach()
    return proved is not None and proved == reach.lowest_not_reached()


def _describe(position: Position, reach: Reach) -> Generator[int, None, Blocked | None]:
    if (proved := reach.lowest_out_of_reach()) is None:
        return None
    card, count = proved
    copies = [
        (place, index)
        for place in position.sources
        for index, other in enumerate(position.cards_at(place))
        if other == card
    ]
    covered = []
    for spot in copies:
        if (yield from reach.stays_covered(*spot)):
            covered.append(spot)
    copies = covered or copies
    above = {
        (place, height)
        for place, index in copies
        for height in range(index + 1, len(position.cards_at(place)))
    }
    holders = sorted(above.difference(copies))
    return Blocked(card, count, _has_lowest(reach), bool(covered), tuple(copies), tuple(holders))
