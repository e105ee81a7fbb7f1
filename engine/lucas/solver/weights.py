"""The features of the tuned solver's heuristic. ``fitted.py`` has the weight of each."""

from typing import NamedTuple

from lucas.rules.variants import Variant
from lucas.solver.fitted import FITTED


class Weights(NamedTuple):
    """A position's cost is the sum of its features times these. Lower is more promising.

    A weight "for stock" is multiplied by the stock's fullness, and one for a card "in stock" by
    that card's copies there, both as they were when the search began.
    """

    # A card's urgency, which other features multiply, falls from 1 for an Ace to 0 for a King.
    # These adjust it, in hundredths.
    urgency_curve: float
    urgency_first_copy: float
    urgency_second_copy: float
    urgency_low_home: float
    urgency_high_home: float
    urgency_twin_home: float
    urgency_near: float
    # The bottom card of a pile.
    base: float
    base_urgency: float
    base_for_stock: float
    base_parent_in_stock: float
    # The top card of a pile.
    top_child_in_stock: float
    # A card on its parent, the next higher of its suit.
    run_card: float
    run_over_break: float
    run_over_urgency: float
    # A break: a card on any other.
    break_card: float
    break_urgency: float
    break_over_urgency: float
    break_over_own_suit: float
    break_inversion: float
    break_over_parent: float
    break_king: float
    break_over_twin: float
    break_depth: float
    break_for_stock: float
    break_parent_in_stock: float
    # A card in the waste.
    waste_card: float
    waste_urgency: float
    waste_king: float
    waste_for_stock: float
    waste_depth: float
    waste_over_urgency: float
    waste_over_own_suit: float
    waste_over_pair: float
    waste_inversion: float
    waste_over_twin: float
    waste_twin_urgency: float
    waste_over_parent: float
    waste_over_child: float
    waste_on_parent: float
    waste_on_child: float
    waste_rise: float
    waste_new_low: float
    waste_parent_in_stock: float
    waste_child_in_stock: float
    waste_twin_in_stock: float
    # A card on the lower or the higher foundation of its suit, and their distance squared.
    home_low: float
    home_high: float
    home_gap: float
    home_for_stock: float
    # Each empty pile.
    first_empty: float
    second_empty: float
    third_empty: float
    empty_for_stock: float
    # Two piles with the same top card, and a top that one of the next cards would build on.
    twin_tops: float
    parent_for_next_cards: float
    # Each single-card move that is neither a draw nor to a foundation.
    move_cost: float
    # What a step does. These only order the steps that have yet to be tried.
    uncovers_safe_card: float
    uncovers_home_card: float
    uncovers_movable_card: float
    takes_waste: float
    to_empty: float
    # Each doubling of the positions expanded with the same waste, foundations or buried cards,
    # or with all three.
    repeat_waste: float
    repeat_home: float
    repeat_piles: float
    repeat_all: float
    # The positions that a queue expands in each rotation: any queue, the first and the last.
    quota: float
    quota_first: float
    quota_last: float
    # A gap is a hole that waste cards leave in a suit's sequence: see ``tuned/stacks.py``.
    # Each gap, the square of their number at each card, and the square of the greatest number.
    gap: float
    gaps_at_card: float
    gaps_at_worst: float


OPENING_WEIGHTS, TAIL_WEIGHTS, FAIR_WEIGHTS = (
    Weights(**{name: row[column] for name, row in FITTED.items()}) for column in range(3)
)

# Where a run moves as one, it costs little to build on a buried card, or to move.
_CHEAP_RUNS = {"run_over_urgency": 20, "run_over_break": 0, "move_cost": 20}
_BLOCKADE = {
    "run_over_urgency": 20,
    "run_card": -100,
    "break_card": 400,
    "home_low": -150,
    "home_high": -100,
    "first_empty": -400,
    "move_cost": 20,
}
_BLOCKADE_OPENING = OPENING_WEIGHTS._replace(**_BLOCKADE, quota=6, quota_first=6, quota_last=250)
_BLOCKADE_TAIL = TAIL_WEIGHTS._replace(
    **_BLOCKADE,
    home_gap=0,
    quota=20,
    quota_first=6,
    quota_last=150,
    repeat_waste=0,
    repeat_home=150,
    repeat_piles=300,
    repeat_all=200,
)


def search_weights(variant: Variant) -> tuple[Weights, Weights]:
    """The weights for the opening and for the tail. Blockade's were adjusted by trial."""
    if variant.deals_rows:
        return _BLOCKADE_OPENING, _BLOCKADE_TAIL
    return OPENING_WEIGHTS, TAIL_WEIGHTS


def fair_weights(variant: Variant, fitted: Weights) -> Weights:
    """The fair player's weights, from those that were fitted for Lucas's moves."""
    return fitted._replace(**_CHEAP_RUNS) if variant.runs_move else fitted
