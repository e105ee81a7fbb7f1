"""The weights of the short-sighted player's cost function."""

from typing import NamedTuple

from lucas.rules.deals import splitmix64, uniform_below

_SPREAD_PERCENT = 40


class CostWeights(NamedTuple):
    """Costs that are summed over a position. A card's lowness is 0 for a King, 12 for an Ace."""

    # The bottom card of a pile, and its lowness.
    base: int = 250
    base_lowness: int = 15
    # A card on the next higher of its suit, and the lowness buried under its run.
    run_card: int = 20
    run_burying: int = 3
    # A break (a card on any other), the lowness it buries, and a buried card lower in its suit.
    break_card: int = 450
    break_burying: int = 24
    break_blocking: int = 40
    # The same for a card in the waste.
    waste_card: int = 300
    waste_burying: int = 3
    waste_blocking: int = 200
    # Gains: a card sent home ahead of its suit's other foundation, and each empty pile.
    early_home: int = 100
    first_empty: int = 300
    later_empty: int = 150


def jittered_weights(seed: int) -> CostWeights:
    """The default weights, each changed at random, so that no grade rests on one lucky game."""
    words = splitmix64(seed)
    percents = (
        100 - _SPREAD_PERCENT + uniform_below(2 * _SPREAD_PERCENT + 1, words)
        for _ in CostWeights._fields
    )
    return CostWeights(*((cost * next(percents) + 50) // 100 for cost in CostWeights()))
