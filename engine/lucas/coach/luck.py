"""Whether the move that lost a game was bad luck: right by all that could be seen."""

from collections.abc import Generator
from itertools import permutations

from lucas.coach.hints import fair_plan
from lucas.coach.shapes import shape
from lucas.coach.verdicts import Verdicts
from lucas.players.playouts import another_order
from lucas.rules.legality import play
from lucas.rules.moves import Move
from lucas.rules.position import Position

# Up to this many unseen cards, every order is tried and more than half must win. Beyond it, some
# orders are, and so many of them must win that most of the rest surely do too.
_FEW_CARDS = 4
_ORDERS = 20
_WINS_NEEDED = 16
_BUDGET = 2_500


def was_bad_luck(
    verdicts: Verdicts, position: Position, played: Move
) -> Generator[int, None, bool]:
    """The fair player makes the same move, and it wins with most orders of the stock."""
    plan = yield from fair_plan(position)
    if not plan or shape(play(position, plan[0])) != shape(play(position, played)):
        return False
    if len(position.stock) <= _FEW_CARDS:
        orders = sorted(set(permutations(position.stock)))
        needed = len(orders) // 2 + 1
    else:
        orders = [another_order(position.stock, seed) for seed in range(_ORDERS)]
        needed = _WINS_NEEDED
    for tried, order in enumerate(orders):
        if not 0 < needed <= len(orders) - tried:
            break
        after = play(position._replace(stock=order), played)
        needed -= (yield from verdicts.decide(after, _BUDGET)) == "winnable"
    return needed == 0
