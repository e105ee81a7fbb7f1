"""A simulated beginner, with rules of thumb and no search, for the tools and the tests.

It shares no code with the solver or the other players, so it is an independent check of them.
"""

from collections.abc import Iterator

from lucas.rules.cards import KING, RANK_OF, Pile
from lucas.rules.deals import splitmix64, uniform_below
from lucas.rules.legality import builds_on, legal_moves, play
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Line, Move, card_count
from lucas.rules.position import Position

# Out of 100: how often the player takes any move that makes progress, and not the best.
CARELESS = 30


def careless_line(position: Position, seed: int, carelessness: int = CARELESS) -> Line:
    """A whole game, to a win or to the last move that makes progress."""
    return tuple(careless_moves(position, seed, carelessness))


def careless_moves(position: Position, seed: int, carelessness: int) -> Iterator[Move]:
    """The same game, a move at a time."""
    words = splitmix64(seed)
    while move := _choose(position, words, carelessness):
        yield move
        position = play(position, move)


def _choose(position: Position, words: Iterator[int], carelessness: int) -> Move | None:
    options = [
        (appeal + uniform_below(3, words), move)
        for move in legal_moves(position)
        if move != DRAW and (appeal := _appeal(position, move)) is not None
    ]
    if position.stock:
        options.append((0, DRAW))
    if not options:
        return None
    if uniform_below(100, words) < carelessness:
        return options[uniform_below(len(options), words)][1]
    return max(options)[1]


def _appeal(position: Position, move: Move) -> int | None:
    """How good a move looks, a draw being 0. None for a move that could loop."""
    (source, target), count = ENDS_OF[move], card_count(move)
    cards = position.cards_at(source)
    if target == HOME:
        return 100
    onto = position.tableau[target]
    if source == WASTE:
        return 20 if onto else RANK_OF[cards[-1]] - KING // 2
    if len(cards) == count:
        return 50 if onto else None
    if builds_on(cards[-count], cards[-count - 1]):
        return None
    return (30 if onto else 5) + _lowness(cards[:-count])


def _lowness(cards: Pile) -> int:
    return KING - min(map(RANK_OF.__getitem__, cards))
