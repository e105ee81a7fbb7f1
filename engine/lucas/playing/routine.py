"""Finish: the end of a game that a fixed routine wins, so that nothing is left to decide."""

from collections.abc import Generator, Iterable
from itertools import permutations
from math import factorial

from lucas.rules.cards import RANK_OF, Pile
from lucas.rules.clearing import search_clearing_line
from lucas.rules.deals import shuffled
from lucas.rules.legality import (
    cards_wanted_home,
    is_won,
    places_for,
    play,
    refill_source,
    run_length,
    runs_move_as_one,
    targets,
)
from lucas.rules.moves import DRAW, HOME, MOVE_BETWEEN, WASTE, Line, Move, move_between
from lucas.rules.position import Position

OTHER_ORDERS = 30


def search_finish(position: Position) -> Generator[None, None, Line | None]:
    """A winning line, if the routine wins with the real stock and with many other orders of it.

    The other orders depend only on the cards in sight, and are tried first. So with Lucas's moves
    the real order matters only where it would lose a game that all the others win. In the other
    games it never matters, since Finish waits until every order can be tried.
    """
    has_other_moves = runs_move_as_one(position) or refill_source(position) is not None
    if has_other_moves and not _can_try_every_order(position.stock):
        return None
    for stock in other_orders(position.stock):
        yield
        if routine_line(position._replace(stock=stock)) is None:
            return (yield from search_clearing_line(position))
    return routine_line(position)


def other_orders(stock: Pile) -> Iterable[Pile]:
    """Every order of a short stock, and a fixed sample for a longer one."""
    cards = sorted(stock)
    if _can_try_every_order(stock):
        return permutations(cards)
    return (tuple(shuffled(cards, seed)) for seed in range(OTHER_ORDERS))


def _can_try_every_order(stock: Pile) -> bool:
    return factorial(len(stock)) <= OTHER_ORDERS


def routine_line(position: Position) -> Line | None:
    """The line by which the routine wins, or None if it runs out of moves."""
    line: list[Move] = []
    while move := _routine_move(position):
        line.append(move)
        position = play(position, move)
    return tuple(line) if is_won(position) else None


def _routine_move(position: Position) -> Move | None:
    """The first of these that is possible:

    1. Send home the lowest card that can go.
    2. Put the waste's top on a pile, an empty one last.
    3. Draw.
    4. Move a pile's whole run onto a card that takes it, if that is one move.
    """
    tableau, wanted = position.tableau, cards_wanted_home(position)
    ready = [
        (RANK_OF[cards[-1]], source)
        for source, cards in (*enumerate(tableau), (WASTE, position.waste))
        if cards and cards[-1] in wanted
    ]
    if ready:
        return MOVE_BETWEEN[min(ready)[1], HOME]
    if piles := targets(position, WASTE):
        return MOVE_BETWEEN[WASTE, min(piles, key=lambda pile: not tableau[pile])]
    if position.stock:
        return DRAW
    for source, cards in enumerate(tableau):
        count = run_length(cards)
        if count == 1 or (count and runs_move_as_one(position)):
            places = places_for(position, cards[-count])
            if piles := [pile for pile in places if pile != HOME and tableau[pile]]:
                return move_between(source, piles[-1], count)
    return None
