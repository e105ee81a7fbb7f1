"""Shortens a line, wherever one move of a card can do the work of two."""

from collections.abc import Generator

from lucas.rules.moves import DRAW, HOME, MOVE_BETWEEN, STOCK, WASTE, Line
from lucas.rules.position import Position
from lucas.solver.detours import cut_detours
from lucas.solver.tuned.card_moves import CardMove, card_moves_to
from lucas.solver.tuned.codes import encode_foundations
from lucas.solver.tuned.lines import moves_to
from lucas.solver.tuned.tree import Tree

_MOVES_READ_PER_SLICE = 2500
_MOVES_READ_PER_CHECK = 80


def shortened_line(position: Position, tree: Tree, node: int) -> Generator[None, None, Line]:
    """The line from the position at the tree's root to a node, without detours."""
    if not position.variant.has_lucas_moves:
        line = yield from moves_to(tree, node)
        yield from cut_detours(position, line)
        return tuple(line)
    moves = yield from card_moves_to(tree, node)
    yield from shorten(position, moves)
    return line_of(position, moves)


def shorten(position: Position, moves: list[CardMove]) -> Generator[None, None, None]:
    """Shortens the moves in place. At every yield they are legal, and end where they did."""
    foundations, before, read = encode_foundations(position.foundations), None, 0
    while len(moves) != before:
        before = len(moves)
        _drop_idle_moves(position, moves)
        for first in reversed(range(len(moves))):
            # A cut may have left fewer moves than there were.
            if first < len(moves) and moves[first][1] < WASTE:
                read += _cut_detour(moves, first, foundations)
                if read > _MOVES_READ_PER_SLICE:
                    read = 0
                    yield
        read += 2 * len(moves)


def line_of(position: Position, moves: list[CardMove]) -> Line:
    """The moves in notation. A card that goes to an empty pile takes the first, as a tap would."""
    heights, renamed = _heights(position), list(range(STOCK + 1))
    line = []
    for source, target, _ in moves:
        if target < WASTE and not heights[renamed[target]]:
            other = renamed.index(heights.index(0))
            renamed[target], renamed[other] = renamed[other], renamed[target]
        source, target = renamed[source], renamed[target]
        heights[source] -= 1
        heights[target] += 1
        line.append(DRAW if source == STOCK else MOVE_BETWEEN[source, target])
    return tuple(line)


def _heights(position: Position) -> list[int]:
    unused = [0] * (WASTE - len(position.tableau))
    return [*map(len, position.tableau), *unused, len(position.waste), 0, len(position.stock)]


def _drop_idle_moves(position: Position, moves: list[CardMove]) -> None:
    """Removes the moves of a card that is alone in its pile to an empty one."""
    heights, renamed = _heights(position), list(range(STOCK + 1))
    kept = []
    for source, target, card in moves:
        start, end = renamed[source], renamed[target]
        if (
            heights[start] == 1
            and not heights[end]
            and start in range(WASTE)
            and end in range(WASTE)
        ):
            renamed[source], renamed[target] = end, start
        else:
            heights[start] -= 1
            heights[end] += 1
            kept.append((start, end, card))
    moves[:] = kept


def _cut_detour(moves: list[CardMove], first: int, foundations: bytes) -> int:
    """Merges a move to a pile with that card's next move, if it can. Returns the moves read.

    If nothing uses the source in between, the card can wait there. If nothing uses the final
    target, it can go there at once. Cards that rested on it meanwhile follow it to that pile.
    """
    source, stopover, card = moves[first]
    used = resting = 0
    for second in range(first + 1, len(moves)):
        start, target, _ = moves[second]
        if start == stopover:
            if not resting:
                break
            resting -= 1
        elif target == stopover:
            resting += 1
        used |= 1 << start | 1 << target
    else:
        return len(moves) - first
    between, is_built_on = moves[first + 1 : second], used >> stopover & 1
    if not used >> source & 1 and not (source == WASTE and is_built_on):
        joined = [] if source == target else [(source, target, card)]
        moves[first : second + 1] = _redirect(between, stopover, source) + joined
    elif target == HOME:
        if not is_built_on and _can_go_home_early(moves, first, second, foundations):
            moves[first : second + 1] = [(source, HOME, card), *between]
    elif not used >> target & 1:
        moves[first : second + 1] = [(source, target, card), *_redirect(between, stopover, target)]
    return second - first + _MOVES_READ_PER_CHECK


def _redirect(moves: list[CardMove], old: int, new: int) -> list[CardMove]:
    return [
        (new if source == old else source, new if target == old else target, card)
        for source, target, card in moves
    ]


def _can_go_home_early(moves: list[CardMove], first: int, second: int, foundations: bytes) -> bool:
    """Whether a foundation is ready at the card's first move, and its twin does not need it."""
    card = moves[first][2]
    waiting = foundations.count(card - 1)
    for index in range(second):
        _, target, other = moves[index]
        if index == first:
            waiting -= 1
        elif target == HOME:
            waiting += (other == card - 1) - (other == card)
        if waiting < 0:
            return False
    return True
