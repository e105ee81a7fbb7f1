"""The tuned solver: a fast model of Lucas's rules, on cards and piles packed into integers."""

from lucas.rules.variants import Variant
from lucas.solver.tuned.codes import PILE_SLOTS


def is_valid_for(variant: Variant) -> bool:
    """Whether the model is true to the variant, so that its wins and its proofs hold.

    It has room for two foundations of each suit and for PILE_SLOTS piles. It assumes Lucas's
    moves.
    """
    return variant.has_lucas_moves and variant.decks <= 2 and variant.piles <= PILE_SLOTS
