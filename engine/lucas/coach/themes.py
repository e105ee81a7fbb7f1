"""The kinds of mistake. Each is a definition that compares the line played with a better one.

Both lines start from one position, and count only as far as the first new card that they show.
"""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import Literal, NamedTuple

from lucas.coach.traces import MAX_LOW_RANK, LineTrace
from lucas.rules.cards import RANK_OF, Card
from lucas.rules.legality import builds_on, is_safe_home
from lucas.rules.moves import WASTE, Line
from lucas.rules.position import Position

Theme = Literal[
    "needed_card_home",
    "wasted_space",
    "buried_low_card",
    "missed_space",
    "early_draw",
    "missed_home",
    "missed_build",
]


class Finding(NamedTuple):
    theme: Theme
    # The card that the theme is about.
    card: Card


def _needed_card_home(played: LineTrace, better: LineTrace) -> Card | None:
    """A card went home before it was safe. The better line keeps it, and builds on it or sends
    its twin instead."""
    sent = {move.card_id for move in better.sent_home}
    uses = {move.onto for move in better.moves} | {move.card for move in better.sent_home}
    extra = Counter(move.card for move in better.sent_home)
    extra.subtract(move.card for move in played.sent_home)
    for move in played.sent_home:
        kept = move.card_id not in sent and move.card in uses and extra[move.card] <= 0
        # Without the stock, since holding up a refill is not what this theme is about.
        if kept and not is_safe_home(move.before._replace(stock=()), move.card):
            return move.card
    return None


def _wasted_space(played: LineTrace, better: LineTrace) -> Card | None:
    """A card was left in an empty pile. The better line does not put it there, and either ends
    with more empty piles or spends one on another card."""
    ours, theirs = played.left_in_empty_piles(), better.left_in_empty_piles()
    if better.empty_piles <= played.empty_piles and set(theirs) <= set(ours):
        return None
    return next((played.card_at(card_id) for card_id in ours if card_id not in theirs), None)


def _buried_low_card(played: LineTrace, better: LineTrace) -> Card | None:
    """The better line uncovers a Four or lower, which the line played left covered."""
    cards = map(better.card_at, sorted(better.uncovered - played.uncovered))
    low = [card for card in cards if RANK_OF[card] <= MAX_LOW_RANK]
    return min(low, key=RANK_OF.__getitem__, default=None)


def _missed_space(played: LineTrace, better: LineTrace) -> Card | None:
    """The better line ends with more empty piles, and clears one that was never cleared. The
    card is the one at its bottom."""
    if better.empty_piles <= played.empty_piles:
        return None
    piles = (pile for pile in better.start.piles if pile not in better.refilled_piles)
    cleared = (pile for pile in piles if played.min_height[pile] and not better.min_height[pile])
    return next((better.card_at((pile, 0)) for pile in cleared), None)


def _early_draw(played: LineTrace, better: LineTrace) -> Card | None:
    """The stock was turned onto a waste card that the better line plays, or refills a pile with."""
    if played.draws and better.min_height[WASTE] < played.min_height[WASTE]:
        return played.end.waste[-1]
    return None


def _missed_home(played: LineTrace, better: LineTrace) -> Card | None:
    """The better line sends more cards home."""
    if len(better.sent_home) <= len(played.sent_home):
        return None
    extra = Counter(h.card for h in better.sent_home) - Counter(h.card for h in played.sent_home)
    return next(iter(extra))


def _missed_build(played: LineTrace, better: LineTrace) -> Card | None:
    """The better line builds a card in suit, and leaves fewer cards out of sequence or has more
    piles refilled."""
    refills_more = len(better.refilled_piles) > len(played.refilled_piles)
    if _breaks(better.end) >= _breaks(played.end) and not refills_more:
        return None
    made = {(move.card_id, move.onto) for move in played.moves}
    builds = (move for move in better.moves if move.onto and (move.card_id, move.onto) not in made)
    return next((move.card for move in builds), None)


def _breaks(position: Position) -> int:
    pairs = (pair for pile in position.tableau for pair in pairwise(pile))
    return sum(not builds_on(card, under) for under, card in pairs)


# Where several are true, the first says most about what went wrong.
_DEFINITIONS: dict[Theme, Callable[[LineTrace, LineTrace], Card | None]] = {
    "needed_card_home": _needed_card_home,
    "wasted_space": _wasted_space,
    "buried_low_card": _buried_low_card,
    "missed_space": _missed_space,
    "early_draw": _early_draw,
    "missed_home": _missed_home,
    "missed_build": _missed_build,
}
THEMES = tuple(_DEFINITIONS)


def findings(position: Position, played: Line, better: Line) -> list[Finding]:
    """Every theme that is true of the two lines, the most telling first."""
    traces = LineTrace(position, played), LineTrace(position, better)
    cards = ((theme, definition(*traces)) for theme, definition in _DEFINITIONS.items())
    return [Finding(theme, card) for theme, card in cards if card]


def theme_of(position: Position, played: Line, better: Line) -> Theme | None:
    return next((found.theme for found in findings(position, played, better)), None)
