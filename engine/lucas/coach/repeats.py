"""Rewrites lines so that no card is moved twice in a row where once would do."""

from collections.abc import Iterator

from lucas.coach.line_cache import end_of
from lucas.coach.natural import natural_moves
from lucas.rules.effects import shows_new_card
from lucas.rules.legality import play, replay
from lucas.rules.moves import DRAW, ENDS_OF, HOME, Line, Move, card_count, move_between
from lucas.rules.position import Position

# Rewriting a pair can make a repeat with the move before it, which must not yet have been shown.
_MOVES_AFTER_A_PLAN = 6


def without_repeats(position: Position, line: Line) -> Line:
    """A line with the same end, in which no two moves in a row share a card needlessly."""
    index, positions = 0, [position]
    while index < len(line) - 1:
        pair, here = line[index : index + 2], positions[index]
        others = _without_shared_cards(*pair)
        other = next((o for o in others if end_of(here, o) == replay(here, pair)), None)
        if other is None:
            positions[index + 1 :], index = [play(here, pair[0])], index + 1
        else:
            line, index = line[:index] + other + line[index + 2 :], max(0, index - 1)
    return line


def without_repeats_around(position: Position, plan: Line, rest: Line) -> Line | None:
    """The whole line, without the repeats in a plan and just after it. None if there are none."""
    after = replay(position, plan)
    if after.stock == position.stock:
        rest = _with_repeat_first(after, plan[-1], rest)
    around = plan + rest[:_MOVES_AFTER_A_PLAN]
    direct = without_repeats(position, around)
    return None if direct == around else direct + rest[_MOVES_AFTER_A_PLAN:]


def foreseeing_a_repeat(position: Position, refill: Move) -> Line:
    """Replaces a move that the stock refills, if its cards could at once move on.

    No search looks past the new card, so it is as content to park a card as to send it home.
    """
    for onward in natural_moves(play(position, refill)):
        for other in _without_shared_cards(refill, onward):
            if other:
                is_refill = shows_new_card(position, other[0])
                return foreseeing_a_repeat(position, other[0]) if is_refill else other
    return (refill,)


def _with_repeat_first(position: Position, last: Move, line: Line) -> Line:
    """Brings forward the next move of the cards that `last` put down, if it need not wait."""
    stopover = ENDS_OF[last][1]
    for index, move in enumerate(line):
        if move == DRAW or stopover == HOME:
            break
        if stopover in ENDS_OF[move]:
            if card_count(move) > card_count(last):
                break
            early = (move, *line[:index])
            waits_for_card = replay(position, line[:index]).stock != position.stock
            if not waits_for_card and end_of(position, early) == replay(
                position, line[: index + 1]
            ):
                return early + line[index + 1 :]
            break
    return line


def _without_shared_cards(first: Move, second: Move) -> Iterator[Line]:
    """Where the second move picks up cards of the first: other moves that may do the same."""
    if DRAW in (first, second) or ENDS_OF[first][1] != ENDS_OF[second][0]:
        return
    (source, stopover), target = ENDS_OF[first], ENDS_OF[second][1]
    carried, taken = card_count(first), card_count(second)
    if source == target:
        if carried == taken:
            yield ()
    elif carried == taken:
        yield (move_between(source, target, taken),)
    elif carried > taken:
        yield move_between(source, target, taken), move_between(source, stopover, carried - taken)
    else:
        yield move_between(stopover, target, taken - carried), move_between(source, target, carried)
