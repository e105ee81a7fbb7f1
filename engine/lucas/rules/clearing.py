"""Whether foundation moves alone can clear the tableau, and in which order."""

from collections import Counter
from collections.abc import Generator
from itertools import chain
from typing import NamedTuple

from lucas.rules.cards import NEXT_DOWN, NEXT_UP, Card
from lucas.rules.moves import HOME, MOVE_BETWEEN, Line, Move
from lucas.rules.position import Position

# Where a card lies in the tableau: its pile and its height.
_Spot = tuple[int, int]


class _Trial(NamedTuple):
    """The outcome of sending cards home greedily.

    `first_of` gives the copy of each card that went home first. `contested` lists the cards left
    on top of a pile because their twin took the foundation.
    """

    is_clear: bool
    line: Line
    first_of: dict[Card, _Spot]
    contested: list[tuple[Card, _Spot]]


def search_clearing_line(position: Position) -> Generator[None, None, Line | None]:
    """Searches for a win by foundation moves alone. It yields after each trial.

    Sending cards home greedily can fail, because a card may take the foundation that its twin
    needs first. Then one of the twins left waiting must go first instead, so each is tried.
    """
    if position.stock or position.waste:
        return None
    pending = [_twins_in_one_pile(position)]
    while pending:
        goes_first = pending.pop()
        if _try_clearing(position, goes_first, relaxed=True).is_clear:
            yield
            trial = _try_clearing(position, goes_first, relaxed=False)
            if trial.is_clear:
                return trial.line
            for card, waiting in trial.contested:
                pending.append(goes_first | {card: waiting})
                goes_first = goes_first | {card: trial.first_of[card]}
        yield
    return None


def _twins_in_one_pile(position: Position) -> dict[Card, _Spot]:
    """For twins that lie in one pile: the upper one, which has to go home first."""
    return {
        card: (index, height)
        for index, pile in enumerate(position.tableau)
        for height, card in enumerate(pile)
        if card in pile[:height]
    }


def _try_clearing(position: Position, goes_first: dict[Card, _Spot], relaxed: bool) -> _Trial:
    """Sends cards home greedily, but never ahead of a twin that `goes_first` names.

    If `relaxed`, any other twins may both use one foundation. A failure then rules out every
    choice of which goes first.
    """
    at_home = Counter(chain(*position.foundations))
    heights = [len(pile) for pile in position.tableau]
    first_of: dict[Card, _Spot] = {}
    # These have left the tableau, and count as home only once their own foundation is ready.
    sharing: set[Card] = set()
    line: list[Move] = []
    while True:
        sent, contested = len(line), []
        for index, pile in enumerate(position.tableau):
            if not heights[index]:
                continue
            card, spot = pile[heights[index] - 1], (index, heights[index] - 1)
            if not at_home[card] and goes_first.get(card, spot) != spot:
                continue
            if card not in NEXT_DOWN or at_home[NEXT_DOWN[card]] > at_home[card]:
                first_of.setdefault(card, spot)
                at_home[card] += 1
                while at_home[card] == 2 and NEXT_UP.get(card) in sharing:
                    card = NEXT_UP[card]
                    at_home[card] += 1
            elif card in goes_first or card not in first_of:
                continue
            elif relaxed:
                sharing.add(card)
            else:
                contested.append((card, spot))
                continue
            heights[index] -= 1
            line.append(MOVE_BETWEEN[index, HOME])
        if len(line) == sent:
            return _Trial(not any(heights), tuple(line), first_of, contested)
