"""How bad each feature of a position is. ``lucas.tools.fit`` fits these numbers."""

from typing import NamedTuple


class Weights(NamedTuple):
    """A position's cost is the sum of its features times these. Lower is more promising."""

    # A card's urgency, which other features multiply: 1 for an Ace, 0 for a King, plus these.
    urgency_curve: float = 0
    urgency_first_copy: float = 0
    urgency_second_copy: float = 0
    # The bottom card of a pile.
    base: float = 250
    base_urgency: float = 170
    # A card on the next higher of its suit.
    run_card: float = 22
    run_over_break: float = 30
    run_over_urgency: float = 0
    # A card on any other.
    break_card: float = 450
    break_urgency: float = 0
    break_over_urgency: float = 290
    break_over_own_suit: float = 30
    break_inversion: float = 0
    # A card in the waste.
    waste_card: float = 300
    waste_urgency: float = 0
    waste_king: float = 0
    waste_over_urgency: float = 27
    waste_over_own_suit: float = 200
    waste_inversion: float = 0
    waste_over_twin: float = 0
    waste_over_parent: float = 0
    waste_on_parent: float = 170
    waste_on_child: float = 170
    # A card on the lower or the higher foundation of its suit, and their distance squared.
    home_low: float = 34
    home_high: float = -98
    home_gap: float = 0
    # Each empty pile.
    first_empty: float = -310
    second_empty: float = -160
    third_empty: float = -160
    # Each single-card move that is neither a draw nor to a foundation.
    move: float = 60
    # What a step lays bare. These only order the steps that have yet to be tried.
    bares_safe_card: float = -50
    bares_home_card: float = 0
    bares_movable_card: float = 0


SOLVER_WEIGHTS = Weights()
FAIR_WEIGHTS = Weights()
