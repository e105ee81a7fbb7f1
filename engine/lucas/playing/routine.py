"""Finish: the end of a game in which nothing is left to decide."""

from collections import Counter
from collections.abc import Generator, Iterable
from itertools import permutations
from math import factorial

from lucas.playing.automatic import search_homeward
from lucas.rules.cards import KING, NEXT_UP, RANK_OF, RANKS, SUITS, Card, Pile
from lucas.rules.deals import shuffled
from lucas.rules.legality import home_heights
from lucas.rules.moves import DRAW, HOME, MOVE_BETWEEN, Line, Move
from lucas.rules.position import Position

OTHER_ORDERS = 30


def search_finish(position: Position) -> Generator[None, None, Line | None]:
    """A winning line, if routine wins with the real stock and with many other orders of it.

    The other orders follow from the cards in sight and are tried first. So the real order has
    a say only where it would lose a game that all the others win.
    """
    for stock in other_orders(position.stock):
        yield
        if routine_line(position._replace(stock=stock)) is None:
            return (yield from search_homeward(position))
    return routine_line(position)


def other_orders(stock: Pile) -> Iterable[Pile]:
    """Every order of a short stock, and a fixed sample for a longer one."""
    cards = sorted(stock)
    if factorial(len(cards)) <= OTHER_ORDERS:
        return permutations(cards)
    return (tuple(shuffled(cards, seed)) for seed in range(OTHER_ORDERS))


def routine_line(position: Position) -> Line | None:
    """The win that plain routine makes, or None if it comes to a stop.

    Routine sends home the lowest card that can go. Failing that it puts the waste's top on a
    pile, an empty one last. Failing that it turns the stock. With no stock left it moves a
    pile's top onto a card that takes it, unless that would break up a run.
    """
    piles = [list(pile) for pile in position.tableau]
    waste, stock = list(position.waste), list(reversed(position.stock))
    sources = list(zip(position.sources, [*piles, waste], strict=True))
    wanted: Counter[Card | None] = Counter(_wanted_at_home(position))
    line: list[Move] = []
    while True:
        ready = [place for place in sources if place[1] and wanted.get(place[1][-1])]
        if ready:
            source, cards = min(ready, key=lambda place: RANK_OF[place[1][-1]])
            card = cards.pop()
            wanted[card] -= 1
            wanted[NEXT_UP.get(card)] += 1
            line.append(MOVE_BETWEEN[source, HOME])
        elif waste and (target := _pile_for(waste[-1], piles)) is not None:
            piles[target].append(waste.pop())
            line.append(MOVE_BETWEEN[sources[-1][0], target])
        elif stock:
            waste.append(stock.pop())
            line.append(DRAW)
        elif ends := _plain_build(piles):
            piles[ends[1]].append(piles[ends[0]].pop())
            line.append(MOVE_BETWEEN[ends])
        else:
            return None if waste or any(piles) else tuple(line)


def _wanted_at_home(position: Position) -> list[Card]:
    return [
        RANKS[height] + suit
        for suit in SUITS
        for height in home_heights(position, suit)
        if height < KING
    ]


def _pile_for(card: Card, piles: list[list[Card]]) -> int | None:
    parent, empty = NEXT_UP.get(card), None
    for index, pile in enumerate(piles):
        if pile and pile[-1] == parent:
            return index
        if not pile and empty is None:
            empty = index
    return empty


def _plain_build(piles: list[list[Card]]) -> tuple[int, int] | None:
    tops = {pile[-1]: index for index, pile in enumerate(piles) if pile}
    for index, pile in enumerate(piles):
        if pile and (parent := NEXT_UP.get(pile[-1])) in tops and pile[-2:-1] != [parent]:
            return index, tops[parent]
    return None
