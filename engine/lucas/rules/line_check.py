"""Checks that a line is legal without making its positions, for checking thousands of games.

This restates `legality.play` on lists that are changed in place. A property test compares the two.
"""

from collections.abc import Iterable

from lucas.rules.cards import ACE, DECK, NEXT_UP, RANK_OF, Card
from lucas.rules.legality import run_length
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Move, card_count
from lucas.rules.position import Position

_NEXT_UP_OR_NONE = {card: NEXT_UP.get(card) for card in DECK}


def is_legal_line(start: Position, line: Iterable[Move]) -> bool:
    """Whether `play` would accept every move of the line in turn."""
    variant = start.variant
    deals_rows, refills_spaces = variant.deals_rows, variant.refills_spaces
    tableau = [list(pile) for pile in start.tableau]
    waste, stock = list(start.waste), list(reversed(start.stock))
    places = dict(enumerate(tableau)) | {WASTE: waste}
    # The card that each foundation takes next. One that is empty takes any Ace.
    wanted = [_NEXT_UP_OR_NONE[pile[-1]] for pile in start.foundations if pile]
    try:
        for move in line:
            if move == DRAW:
                if deals_rows and stock:
                    _deal_row(tableau, stock)
                else:
                    waste.append(stock.pop())
                continue
            source, target = ENDS_OF[move]
            pile = places[source]
            if target == HOME:
                card = pile.pop()
                if card in wanted:
                    wanted.remove(card)
                elif RANK_OF[card] != ACE or len(wanted) == len(start.foundations):
                    return False
                wanted.append(_NEXT_UP_OR_NONE[card])
            elif "x" in move:
                if not (variant.runs_move and _move_run(pile, places[target], card_count(move))):
                    return False
            else:
                onto = places[target]
                if onto and onto[-1] != NEXT_UP[pile[-1]]:
                    return False
                onto.append(pile.pop())
            if refills_spaces and not pile and source != WASTE and (waste or stock):
                pile.append((waste or stock).pop())
    except LookupError:  # There is no such move, no such pile, no card to move, or it is a King.
        return False
    return True


def _deal_row(tableau: list[list[Card]], stock: list[Card]) -> None:
    for pile in tableau[: len(stock)]:
        pile.append(stock.pop())


def _move_run(pile: list[Card], onto: list[Card], count: int) -> bool:
    """Moves the top `count` cards, and returns True, if they are a run that `onto` takes."""
    if count > run_length(tuple(pile)) or (onto and onto[-1] != NEXT_UP.get(pile[-count])):
        return False
    onto += pile[-count:]
    del pile[-count:]
    return True
