"""The fewest moves that a goal could still take. No bound ever overstates, and 0 means reached."""

from collections.abc import Callable
from functools import cache, partial
from itertools import product

from lucas.puzzles.goals import Goal
from lucas.puzzles.layouts import CODE_OF, SUIT_SPAN, Layout

Bound = Callable[[Layout], int]

_STOCK = -1


def bound_for(goal: Goal) -> Bound:
    if goal.kind == "home":
        return partial(_to_send_home, CODE_OF[goal.card], goal.target)
    return partial(_to_empty_piles if goal.kind == "empty_piles" else _to_lower_waste, goal.target)


def _to_empty_piles(count: int, layout: Layout) -> int:
    """Every card of the piles that end up empty has to move."""
    return sum(sorted(map(len, layout[0]))[:count])


def _to_lower_waste(count: int, layout: Layout) -> int:
    """Each card has to move, and other moves have to make places for those that have none.

    A move makes at most two places: one where it lifts a card, and one where it puts it.
    """
    piles, waste, _, homes = layout
    leaving = waste[count:]
    welcome = {pile[-1] - 1 for pile in piles if pile} | {top + 1 for top in homes}
    homeless = -piles.count(b"")
    for code in reversed(leaving):
        homeless += code not in welcome
        welcome.update((code - 1, code + 1))
    return len(leaving) + max(0, homeless + 1) // 2


def _to_send_home(code: int, count: int, layout: Layout) -> int:
    """Each card on the way has to move, and so has all that covers it. Either twin may serve."""
    piles, waste, stock, homes = layout
    table = b"\0".join((*piles, waste, b""))
    choices = []
    for wanted, copies in _cards_wanted(code, count, homes):
        spots = _spots(wanted, table, stock)
        choices += [spots] if copies == 1 else [[spot] for spot in spots]
    return min(map(_moves_to_free, product(*choices)))


@cache
def _cards_wanted(code: int, count: int, homes: bytes) -> list[tuple[int, int]]:
    """Each card that has yet to go home, and how many of its copies."""
    base = code - code % SUIT_SPAN
    tops = sorted(top for top in homes if base <= top < base + SUIT_SPAN)[-count:]
    return [(card, sum(top < card for top in tops)) for card in range(tops[0] + 1, code + 1)]


def _spots(code: int, table: bytes, stock: bytes) -> list[tuple[int, int]]:
    """Where each copy lies: a number for its place, and how deep it is there."""
    spots = []
    at = -1
    while (at := table.find(code, at + 1)) >= 0:
        end = table.find(0, at)
        spots.append((end, end - at))
    while (at := stock.find(code, at + 1)) >= 0:
        spots.append((_STOCK, at + 1))
    return spots


def _moves_to_free(spots: tuple[tuple[int, int], ...]) -> int:
    """A card in the stock takes a move of its own after the draws."""
    deepest = dict(sorted(spots))
    drawn = sum(place == _STOCK for place, _ in spots) if _STOCK in deepest else 0
    return sum(deepest.values()) + drawn
