"""Cuts the detours out of a line: wherever one move of a card can do the work of two."""

from collections.abc import Generator

from lucas.rules.moves import DRAW, HOME, MOVE_BETWEEN, WASTE, Line
from lucas.rules.position import Position
from lucas.solver.codes import encode_homes
from lucas.solver.single_moves import STOCK, Hop

_HOPS_READ_IN_A_SLICE = 2500
_HOPS_READ_FOR_A_CHECK = 80


def tidy(position: Position, hops: list[Hop]) -> Generator[None, None, None]:
    """Shortens the hops in place. At every yield they are legal, and end where they did."""
    homes, before, read = encode_homes(position.foundations), None, 0
    while len(hops) != before:
        before = len(hops)
        _drop_idle_hops(position, hops)
        for first in reversed(range(len(hops))):
            # A cut may have left fewer hops than there were.
            if first < len(hops) and hops[first][1] < WASTE:
                read += _cut_detour(hops, first, homes)
                if read > _HOPS_READ_IN_A_SLICE:
                    read = 0
                    yield
        read += 2 * len(hops)


def line_of(position: Position, hops: list[Hop]) -> Line:
    """The hops as moves. Of the empty piles each takes the first, as a tap on the card would."""
    heights, names = _heights(position), list(range(STOCK + 1))
    line = []
    for source, target, _ in hops:
        if target < WASTE and not heights[names[target]]:
            other = names.index(heights.index(0))
            names[target], names[other] = names[other], names[target]
        source, target = names[source], names[target]
        heights[source] -= 1
        heights[target] += 1
        line.append(DRAW if source == STOCK else MOVE_BETWEEN[source, target])
    return tuple(line)


def _heights(position: Position) -> list[int]:
    unused = [0] * (WASTE - len(position.tableau))
    return [*map(len, position.tableau), *unused, len(position.waste), 0, len(position.stock)]


def _drop_idle_hops(position: Position, hops: list[Hop]) -> None:
    """A card alone in its pile gains nothing by going to an empty one."""
    heights, names = _heights(position), list(range(STOCK + 1))
    kept = []
    for source, target, card in hops:
        start, end = names[source], names[target]
        if (
            heights[start] == 1
            and not heights[end]
            and start in range(WASTE)
            and end in range(WASTE)
        ):
            names[source], names[target] = end, start
        else:
            heights[start] -= 1
            heights[end] += 1
            kept.append((start, end, card))
    hops[:] = kept


def _cut_detour(hops: list[Hop], first: int, homes: bytes) -> int:
    """Joins a hop to a pile with the same card's next, if it can. Returns the hops it read.

    If nothing uses the source in between, the card can wait there. If nothing uses the final
    target, it can go there at once. Cards that rested on it meanwhile follow it to that pile.
    """
    source, halt, card = hops[first]
    used = resting = 0
    for second in range(first + 1, len(hops)):
        start, target, _ = hops[second]
        if start == halt:
            if not resting:
                break
            resting -= 1
        elif target == halt:
            resting += 1
        used |= 1 << start | 1 << target
    else:
        return len(hops) - first
    between, is_built_on = hops[first + 1 : second], used >> halt & 1
    if not used >> source & 1 and not (source == WASTE and is_built_on):
        joined = [] if source == target else [(source, target, card)]
        hops[first : second + 1] = _redirect(between, halt, source) + joined
    elif target == HOME:
        if not is_built_on and _can_go_home_early(hops, first, second, homes):
            hops[first : second + 1] = [(source, HOME, card), *between]
    elif not used >> target & 1:
        hops[first : second + 1] = [(source, target, card), *_redirect(between, halt, target)]
    return second - first + _HOPS_READ_FOR_A_CHECK


def _redirect(hops: list[Hop], old: int, new: int) -> list[Hop]:
    return [
        (new if source == old else source, new if target == old else target, card)
        for source, target, card in hops
    ]


def _can_go_home_early(hops: list[Hop], first: int, second: int, homes: bytes) -> bool:
    """A foundation waits for the card at its first hop, and its twin can do without that one."""
    card = hops[first][2]
    waiting = homes.count(card - 1)
    for index in range(second):
        _, target, other = hops[index]
        if index == first:
            waiting -= 1
        elif target == HOME:
            waiting += (other == card - 1) - (other == card)
        if waiting < 0:
            return False
    return True
