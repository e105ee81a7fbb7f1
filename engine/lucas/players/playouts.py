"""Weak players finish a position on other orders of its stock, to see how good it is.

A strong player wins from nearly anywhere in Lucas, and so cannot tell what a move cost a person.
Two in three of these look no further than the card in hand, and the third a step further.
"""

from collections.abc import Generator
from functools import partial

from lucas.players.short_sighted.player import Player, tidied
from lucas.players.short_sighted.stacks import CODE_OF, SUIT_SPAN, scramble
from lucas.players.short_sighted.table import Table, table_of
from lucas.players.short_sighted.taste import taste_of
from lucas.rules.cards import KING, SUITS, Pile
from lucas.rules.deals import shuffled
from lucas.rules.moves import HOME, WASTE
from lucas.rules.position import Position

_FIRST_TASTE = 100
_ANY_COST = 1_000_000
# A lost game scores this much of the share of its cards that went home, so that two positions can
# be told apart even where wins are rare.
_CREDIT_FOR_CARDS = 0.5
_DRAWS_IN_A_SLICE = 5


def another_order(stock: Pile, seed: int) -> Pile:
    """The same for every real order of these cards."""
    return tuple(shuffled(sorted(stock), seed))


def play_out(position: Position, seed: int, draws_first: bool) -> Generator[int, None, float]:
    """1 for a win, and at most a half for a loss. The seed picks the player and the stock."""
    table = table_of(position, taste_of(_FIRST_TASTE + seed))
    before_a_draw, at_the_end = _PLAYERS[seed % len(_PLAYERS)]
    for drawn, card in enumerate(another_order(position.stock, seed)):
        if drawn or not draws_first:
            table = before_a_draw(table)
        table = table.with_drawn(CODE_OF[card])
        if drawn % _DRAWS_IN_A_SLICE == 0:
            yield 0
    table = at_the_end(table)
    yield 0
    left = sum(KING - top % SUIT_SPAN for top in table.homes)
    return _score(left, position)


def least_score(position: Position) -> float:
    """What a playout scores if no other card goes home."""
    return _score(sum(KING - len(pile) for pile in position.foundations), position)


def _score(left: int, position: Position) -> float:
    cards = KING * len(SUITS) * position.variant.decks
    return _CREDIT_FOR_CARDS * (1 - left / cards) if left else 1.0


def _card_by_card(table: Table, eagerness: int, error: int) -> Table:
    """Makes the move that looks best, while it adds less than `eagerness` to the cost.

    No card leaves its run but to go home, so this cannot go round in a circle.
    """
    while True:
        best, least = table.safe_step(), eagerness
        if best is None:
            key = table.key()
            for number, step in enumerate(table.steps()):
                change, source, target, count = step
                if count == 1 and (
                    target == HOME or source == WASTE or table.stacks[source].run == 1
                ):
                    guess = change + scramble(key, number) % (2 * error + 1) - error
                    if guess < least:
                        best, least = step, guess
        if best is None:
            return table
        table = table.after(*best[1:])


def _step_by_step(table: Table, foresight: int, error: int) -> Table:
    return tidied(table, Player(table.taste, foresight, error))


# How each plays before a draw, and once the stock is out.
_PLAYERS = (
    (
        partial(_card_by_card, eagerness=0, error=200),
        partial(_card_by_card, eagerness=_ANY_COST, error=200),
    ),
    (
        partial(_card_by_card, eagerness=300, error=500),
        partial(_card_by_card, eagerness=_ANY_COST, error=500),
    ),
    (partial(_step_by_step, foresight=1, error=1500), partial(_step_by_step, foresight=4, error=0)),
)
