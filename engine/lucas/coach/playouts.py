"""Playouts: scoring a position by playing it to the end, badly, with the stock reshuffled.

A strong player wins from nearly anywhere in Lucas, so it cannot show what a move cost a person.
These are the short-sighted player at its weakest: two playouts in three look only one move ahead.
"""

from collections.abc import Generator
from functools import partial

from lucas.players.short_sighted.player import Player, best_table
from lucas.players.short_sighted.stacks import CODE_OF, scramble
from lucas.players.short_sighted.table import Table, table_of
from lucas.players.short_sighted.weights import jittered_weights
from lucas.rules.cards import KING, SUITS, Pile
from lucas.rules.deals import shuffled
from lucas.rules.legality import replay
from lucas.rules.moves import HOME, Line
from lucas.rules.position import Position

_FIRST_WEIGHTS_SEED = 100
_ANY_COST = 1_000_000
# A lost game scores this much of the share of its cards that went home, so that two positions can
# be told apart even where wins are rare.
_CREDIT_FOR_CARDS = 0.5
_DRAWS_IN_A_SLICE = 5


def reshuffled(stock: Pile, seed: int) -> Pile:
    """The stock in a seeded order that does not depend on its real one."""
    return tuple(shuffled(sorted(stock), seed))


def play_out(position: Position, line: Line, seed: int) -> Generator[int, None, float]:
    """Scores one playout after the line: 1 for a win, and at most 0.5 for a loss.

    The seed picks the policy, and the order that the stock has from the line's last move on.
    """
    position = replay(position, line[:-1])
    position = replay(position._replace(stock=reshuffled(position.stock, seed)), line[-1:])
    table = table_of(position, jittered_weights(_FIRST_WEIGHTS_SEED + seed))
    before_a_draw, at_the_end = _POLICIES[seed % len(_POLICIES)]
    stock = [CODE_OF[card] for card in position.stock]
    while table.setting.stock_size:
        table = before_a_draw(table).with_new_cards(stock)
        if table.setting.stock_size % _DRAWS_IN_A_SLICE == 0:
            yield 0
    table = at_the_end(table)
    yield 0
    return _score(table.cards_left(), position)


def min_score(position: Position) -> float:
    """What a playout scores if no other card goes home."""
    return _score(sum(KING - len(pile) for pile in position.foundations), position)


def _score(left: int, position: Position) -> float:
    cards = KING * len(SUITS) * position.variant.decks
    return _CREDIT_FOR_CARDS * (1 - left / cards) if left else 1.0


def _greedy(table: Table, max_cost: int, error: int) -> Table:
    """Makes the single move that looks best, for as long as it adds less than `max_cost`.

    No run is split except to go home, so this cannot loop.
    """
    while True:
        best, lowest = table.safe_step(), max_cost
        if best is None:
            key = table.key()
            for number, step in enumerate(table.steps()):
                change, source, target, count = step
                is_one_move = count == 1 or table.setting.runs_move
                if target == HOME or (is_one_move and table.stack_at(source).run == count):
                    estimate = change + scramble(key, number) % (2 * error + 1) - error
                    if estimate < lowest:
                        best, lowest = step, estimate
        if best is None:
            return table
        table = table.after(*best[1:])


def _searching(table: Table, foresight: int, error: int) -> Table:
    return best_table(table, Player(table.weights, foresight, error))


# The policies that playouts take in turn: one for before each draw, and one for an empty stock.
_POLICIES = (
    (
        partial(_greedy, max_cost=0, error=200),
        partial(_greedy, max_cost=_ANY_COST, error=200),
    ),
    (
        partial(_greedy, max_cost=300, error=500),
        partial(_greedy, max_cost=_ANY_COST, error=500),
    ),
    (partial(_searching, foresight=1, error=1500), partial(_searching, foresight=4, error=0)),
)
