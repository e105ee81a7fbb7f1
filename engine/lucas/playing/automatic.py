"""Moves that the game may make by itself. None of them can cost a win."""

from collections import Counter
from collections.abc import Generator
from itertools import chain
from typing import NamedTuple

from lucas.rules.cards import NEXT_DOWN, NEXT_UP, Card
from lucas.rules.legality import is_safe_home, play
from lucas.rules.moves import HOME, MOVE_BETWEEN, Line, Move
from lucas.rules.position import Position

# A card of the tableau, as its pile and its height.
_Spot = tuple[int, int]

# Each takes about 0.2 ms. A table that needs more is left to the search behind Finish.
_TRIALS_WITH_A_MOVE = 30


class _Trial(NamedTuple):
    """`first_of` is the twin that went first. `contested` cards have a twin left waiting."""

    is_clear: bool
    line: Line
    first_of: dict[Card, _Spot]
    contested: list[tuple[Card, _Spot]]


def safe_line(position: Position) -> Line:
    """Every safe foundation move, including those that the first ones uncover."""
    line: list[Move] = []
    while moves := [
        MOVE_BETWEEN[source, HOME]
        for source in position.sources
        if (cards := position.cards_at(source)) and is_safe_home(position, cards[-1])
    ]:
        line.append(moves[0])
        position = play(position, moves[0])
    return tuple(line)


def finishing_line(position: Position) -> Line | None:
    """The Auto complete line, if it is found in the little time that a move may wait."""
    search = search_homeward(position)
    try:
        for _ in range(_TRIALS_WITH_A_MOVE):
            next(search)
    except StopIteration as finished:
        line: Line | None = finished.value
        return line
    return None


def search_homeward(position: Position) -> Generator[None, None, Line | None]:
    """A win by foundation moves alone, with no stock or waste left.

    Sending cards home greedily can fail, since a card may take the slot that its twin needs
    first. Where it jams, one of the twins left waiting must go first instead, so each is tried.
    """
    if position.stock or position.waste:
        return None
    pending = [_twins_in_one_pile(position)]
    while pending:
        settled = pending.pop()
        if _try_clearing(position, settled, share_slots=True).is_clear:
            yield
            trial = _try_clearing(position, settled, share_slots=False)
            if trial.is_clear:
                return trial.line
            for card, waiting in trial.contested:
                pending.append(settled | {card: waiting})
                settled = settled | {card: trial.first_of[card]}
        yield
    return None


def _twins_in_one_pile(position: Position) -> dict[Card, _Spot]:
    """The upper of each such pair, which has to go first."""
    return {
        card: (index, height)
        for index, pile in enumerate(position.tableau)
        for height, card in enumerate(pile)
        if card in pile[:height]
    }


def _try_clearing(position: Position, settled: dict[Card, _Spot], share_slots: bool) -> _Trial:
    """Sends cards home greedily, keeping to the twins that are `settled` as going first.

    With `share_slots` other twins may both use one slot, so that a failure rules out every way
    of settling them.
    """
    at_home = Counter(chain(*position.foundations))
    heights = [len(pile) for pile in position.tableau]
    first_of: dict[Card, _Spot] = {}
    # These have left the table, and count as home only once their own slot is ready.
    sharing: set[Card] = set()
    line: list[Move] = []
    while True:
        sent, contested = len(line), []
        for index, pile in enumerate(position.tableau):
            if not heights[index]:
                continue
            card, spot = pile[heights[index] - 1], (index, heights[index] - 1)
            if not at_home[card] and settled.get(card, spot) != spot:
                continue
            if card not in NEXT_DOWN or at_home[NEXT_DOWN[card]] > at_home[card]:
                first_of.setdefault(card, spot)
                at_home[card] += 1
                while at_home[card] == 2 and NEXT_UP.get(card) in sharing:
                    card = NEXT_UP[card]
                    at_home[card] += 1
            elif card in settled or card not in first_of:
                continue
            elif share_slots:
                sharing.add(card)
            else:
                contested.append((card, spot))
                continue
            heights[index] -= 1
            line.append(MOVE_BETWEEN[index, HOME])
        if len(line) == sent:
            return _Trial(not any(heights), tuple(line), first_of, contested)
