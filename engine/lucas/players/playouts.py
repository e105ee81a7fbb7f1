"""Middling players finish a position on other orders of its stock, to see how good it is."""

from collections.abc import Generator

from lucas.players.short_sighted.player import Player, tidied
from lucas.players.short_sighted.stacks import CODE_OF, SUIT_SPAN
from lucas.players.short_sighted.table import table_of
from lucas.players.short_sighted.taste import taste_of
from lucas.rules.cards import KING, SUITS, Pile
from lucas.rules.deals import shuffled
from lucas.rules.position import Position

# The players take turns at these errors, so that some find a position hard and some find it easy.
_ERRORS = (1500, 2500, 600, 4000)
_FIRST_TASTE = 100
_LAST_FORESIGHT = 4
# A lost game scores this much of the share of its cards that went home, so that two positions can
# be told apart even where wins are rare.
_CREDIT_FOR_CARDS = 0.5
_DRAWS_IN_A_SLICE = 4


def another_order(stock: Pile, seed: int) -> Pile:
    """The same for every real order of these cards."""
    return tuple(shuffled(sorted(stock), seed))


def play_out(position: Position, seed: int, draws_first: bool) -> Generator[int, None, float]:
    """1 for a win, and at most a half for a loss. The seed picks the player and the stock."""
    player = Player(taste_of(_FIRST_TASTE + seed), 1, _ERRORS[seed % len(_ERRORS)])
    table = table_of(position, player.taste)
    for drawn, card in enumerate(another_order(position.stock, seed)):
        if drawn or not draws_first:
            table = tidied(table, player)
        table = table.with_drawn(CODE_OF[card])
        if drawn % _DRAWS_IN_A_SLICE == 0:
            yield 0
    table = tidied(table, Player(player.taste, _LAST_FORESIGHT, error=0))
    yield 0
    left = sum(KING - top % SUIT_SPAN for top in table.homes)
    cards = KING * len(SUITS) * position.variant.decks
    return _CREDIT_FOR_CARDS * (1 - left / cards) if left else 1.0
