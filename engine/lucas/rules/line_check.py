"""Checks that a line is legal without making its positions, for checking thousands of games.

This restates `legality.play` on lists that are changed in place. A property test compares the two.
"""

from collections.abc import Iterable

from lucas.rules.cards import ACE, DECK, NEXT_UP, RANK_OF, Card
from lucas.rules.legality import run_length
from lucas.rules.moves import DRAW, ENDS_OF, HOME, STOCK, WASTE, Move, card_count
from lucas.rules.position import Position

# A move's source, its target and its number of cards.
ParsedMove = tuple[int, int, int]

_PARENT = {card: NEXT_UP.get(card, "none") for card in DECK}
# An Ace that is not home always has an empty foundation, so the count for it need only be enough.
_WANTED_AT_FIRST = {card: len(DECK) if RANK_OF[card] == ACE else 0 for card in DECK} | {"none": 0}


def parse_move(move: Move) -> ParsedMove:
    return (STOCK, WASTE, 1) if move == DRAW else (*ENDS_OF[move], card_count(move))


def is_legal_line(start: Position, line: Iterable[ParsedMove]) -> bool:
    """Whether `play` would accept every move of the line in turn, from a valid position."""
    variant = start.variant
    deals_rows, refills_spaces = variant.deals_rows, variant.refills_spaces
    tableau = list(map(list, start.tableau))
    waste, stock = list(start.waste), list(reversed(start.stock))
    places = dict(enumerate(tableau)) | {WASTE: waste}
    # For each card, how many foundations take it next.
    wanted = _WANTED_AT_FIRST.copy()
    for foundation in filter(None, start.foundations):
        wanted[_PARENT[foundation[-1]]] += 1
    try:
        for source, target, count in line:
            if source == STOCK:
                if deals_rows and stock:
                    _deal_row(tableau, stock)
                else:
                    waste.append(stock.pop())
                continue
            pile = places[source]
            if target == HOME:
                card = pile.pop()
                if not wanted[card]:
                    return False
                wanted[card] -= 1
                wanted[_PARENT[card]] += 1
            elif (onto := places[target]) and onto[-1] != _PARENT[pile[-count]]:
                return False
            elif count == 1:
                onto.append(pile.pop())
            elif variant.runs_move and count <= run_length(tuple(pile)):
                onto += pile[-count:]
                del pile[-count:]
            else:
                return False
            if refills_spaces and not pile and source != WASTE and (waste or stock):
                pile.append((waste or stock).pop())
    except LookupError:  # There is no such pile, or no card to move.
        return False
    return True


def _deal_row(tableau: list[list[Card]], stock: list[Card]) -> None:
    for pile in tableau[: len(stock)]:
        pile.append(stock.pop())
