"""What a simulated player dislikes in a position."""

from typing import NamedTuple

from lucas.rules.deals import splitmix64, uniform_below

_SPREAD_PERCENT = 40


class Taste(NamedTuple):
    """Costs, summed over a position. A card's lowness is 0 for a King and 12 for an Ace."""

    # The bottom card of a pile, and its lowness.
    base: int = 250
    base_lowness: int = 15
    # A card on the next higher of its suit, and the lowness buried under its run.
    run_card: int = 20
    run_burying: int = 3
    # A card on any other, the lowness that it buries, and a lower card of its suit among that.
    stray_card: int = 450
    stray_burying: int = 24
    stray_blocking: int = 40
    # The same for a card in the waste.
    waste_card: int = 300
    waste_burying: int = 3
    waste_blocking: int = 200
    # Gains: a card sent home ahead of its suit's other foundation, and each empty pile.
    early_home: int = 100
    first_empty: int = 300
    later_empty: int = 150


def taste_of(seed: int) -> Taste:
    """The usual taste with every cost a little off, so that no grade rests on one lucky game."""
    words = splitmix64(seed)
    percents = (
        100 - _SPREAD_PERCENT + uniform_below(2 * _SPREAD_PERCENT + 1, words) for _ in Taste._fields
    )
    return Taste(*((cost * next(percents) + 50) // 100 for cost in Taste()))
