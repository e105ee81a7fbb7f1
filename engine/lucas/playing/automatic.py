"""Moves that the game may make by itself. None of them can cost a win."""

from lucas.rules.cards import KING, RANK_OF, SUITS, Card
from lucas.rules.legality import foundation_for, home_heights, is_safe_home, play
from lucas.rules.moves import HOME, MOVE_BETWEEN, Line, Move
from lucas.rules.position import Position

# A card of the tableau, as its pile and its height.
_Spot = tuple[int, int]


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
    """The Auto complete line: a win by foundation moves alone, with no stock or waste left.

    Sending cards home greedily can fail, since a card may take the slot that its twin needs
    first. So this searches over which card of each pair waits for the other.
    """
    if position.stock or position.waste:
        return None
    pending: list[tuple[Position, Line, dict[Card, _Spot]]] = [(position, (), {})]
    while pending:
        position, line, first_of = pending.pop()
        while _could_clear(position, first_of):
            if not any(position.tableau):
                return line
            ready = [pile for pile in position.piles if _may_go(position, pile, first_of)]
            if not ready:
                break
            pile = min(ready, key=lambda pile: RANK_OF[position.tableau[pile][-1]])
            card = position.tableau[pile][-1]
            if card not in first_of and not is_safe_home(position, card):
                spot = (pile, len(position.tableau[pile]) - 1)
                for twin in _spots_of(position, card) - {spot}:
                    pending.append((position, line, first_of | {card: twin}))
            line += (MOVE_BETWEEN[pile, HOME],)
            position = play(position, line[-1])
    return None


def _spots_of(position: Position, card: Card) -> set[_Spot]:
    piles = enumerate(position.tableau)
    return {(p, height) for p, pile in piles for height, other in enumerate(pile) if other == card}


def _waits(card: Card, spot: _Spot, first_of: dict[Card, _Spot], heights: list[int]) -> bool:
    first = first_of.get(card, spot)
    return first != spot and heights[first[0]] > first[1]


def _may_go(position: Position, pile: int, first_of: dict[Card, _Spot]) -> bool:
    cards = position.tableau[pile]
    if not cards or foundation_for(position, cards[-1]) is None:
        return False
    return not _waits(cards[-1], (pile, len(cards) - 1), first_of, [*map(len, position.tableau)])


def _could_clear(position: Position, first_of: dict[Card, _Spot]) -> bool:
    """A quick test that prunes the search: it lets undecided twins share one slot."""
    heights = [len(pile) for pile in position.tableau]
    highest = {suit: home_heights(position, suit)[-1] for suit in SUITS}
    for _ in range(len(position.foundations) * KING):
        before = sum(heights)
        for index, pile in enumerate(position.tableau):
            while heights[index]:
                card = pile[heights[index] - 1]
                waits = _waits(card, (index, heights[index] - 1), first_of, heights)
                if waits or RANK_OF[card] > highest[card[1]] + 1:
                    break
                highest[card[1]] = max(highest[card[1]], RANK_OF[card])
                heights[index] -= 1
        if sum(heights) == before:
            break
    return not any(heights)
