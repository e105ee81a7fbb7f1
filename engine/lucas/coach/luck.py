"""Whether a losing move was bad luck: the right move, going by the visible cards."""

from collections.abc import Generator
from itertools import permutations

from lucas.coach.line_cache import canonical
from lucas.coach.playouts import reshuffled
from lucas.coach.verdicts import Verdicts
from lucas.players.fair import fair_plan
from lucas.rules.legality import play
from lucas.rules.moves import Move
from lucas.rules.position import Position

# With up to this many cards in the stock, every order is tried and more than half must win. With
# more, a sample is tried, and the bar is high enough to allow for sampling error.
_FEW_CARDS = 4
_ORDERS = 20
_WINS_NEEDED = 16
_BUDGET = 2_500


def was_bad_luck(
    verdicts: Verdicts, position: Position, played: Move
) -> Generator[int, None, bool]:
    """Whether the fair player makes the same move, and it wins with most orders of the stock."""
    plan = yield from fair_plan(position)
    if not plan or canonical(play(position, plan[0])) != canonical(play(position, played)):
        return False
    return (yield from wins_with_most_orders(verdicts, position, played))


def wins_with_most_orders(
    verdicts: Verdicts, position: Position, played: Move
) -> Generator[int, None, bool]:
    """Whether the game is winnable after the move for most orders of the stock."""
    if len(position.stock) <= _FEW_CARDS:
        orders = sorted(set(permutations(position.stock)))
        needed = len(orders) // 2 + 1
    else:
        orders = [reshuffled(position.stock, seed) for seed in range(_ORDERS)]
        needed = _WINS_NEEDED
    for tried, order in enumerate(orders):
        if not 0 < needed <= len(orders) - tried:
            break
        after = play(position._replace(stock=order), played)
        needed -= (yield from verdicts.decide(after, _BUDGET)) == "winnable"
    return needed == 0
