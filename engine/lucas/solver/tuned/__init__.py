"""The tuned solver: a fast model of the rules, on cards and piles packed into integers."""

from lucas.rules.legality import refill_source
from lucas.rules.position import Position
from lucas.solver.tuned.codes import PILE_SLOTS


def can_search(position: Position) -> bool:
    """Whether the model is true to the position, so that its wins and its proofs hold.

    It has room for two foundations of each suit and for PILE_SLOTS piles. It deals rows only where
    spaces refill, and there it knows no empty pile that awaits a refill: play never leaves one.
    """
    variant = position.variant
    if variant.deals_rows and not variant.refills_spaces:
        return False
    if () in position.tableau and refill_source(position) is not None:
        return False
    return variant.decks <= 2 and variant.piles <= PILE_SLOTS
