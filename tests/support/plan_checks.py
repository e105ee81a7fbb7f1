"""Checks what hints claim by playing them, without the code that made the claims."""

from itertools import pairwise

from lucas.rules.cards import NEXT_UP
from lucas.rules.legality import foundation_for, legal_moves, play, replay
from lucas.rules.moves import DRAW, ENDS_OF, HOME, card_count


def counted_gains(position, moves):
    """Home, empty, waste and order, as docs/formats.md defines them."""
    end = replay(position, moves[:-1] if moves[-1] == DRAW else moves)
    return tuple(new - old for old, new in zip(_counts(position), _counts(end), strict=True))


def _counts(position):
    pairs = [pair for pile in position.tableau for pair in pairwise(pile)]
    return (
        sum(map(len, position.foundations)),
        sum(not pile for pile in position.tableau),
        -len(position.waste),
        -sum(NEXT_UP.get(card) != under for under, card in pairs),
    )


def has_true_gain(position, moves):
    """A card that is only parked in an empty pile does not count as put in order."""
    home, empty, waste, order = counted_gains(position, moves)
    return home > 0 or empty > 0 or waste > 0 or order > -empty


def ends_in_refill(position, moves):
    return moves[-1] != DRAW and replay(position, moves).stock != position.stock


def is_true(position, plan):
    (kind, card, space_back), moves = plan.aim, plan.moves
    if replay(position, moves[:-1]).stock != position.stock:
        return False  # The plan goes on past a new card.
    if plan.gains != counted_gains(position, moves):
        return False
    if kind == "can_wait":
        later = legal_moves(play(position, DRAW))
        return all(move in later for move in legal_moves(position) if move != DRAW)
    if moves == (DRAW,):
        can_go_home = any(move.endswith("f") for move in legal_moves(position))
        idle = "keep_space" if () in position.tableau else "draw"
        return kind == "draw_anyway" or (kind == idle and not can_go_home)
    end, played = replay(position, moves), list(_played(position, moves))
    if space_back and (plan.gains.empty or not any(into_empty for _, into_empty in played)):
        return False
    buried = {card for place in position.sources for card in position.cards_at(place)[:-1]}
    return {
        "free": lambda: card in buried and (card, False) in played,
        "opens_way": lambda: plan.gains.home == 1 and foundation_for(end, card) is not None,
        "new_card": lambda: ends_in_refill(position, moves),
        "gain": lambda: max(plan.gains) > 0,
        "prepare": lambda: max(plan.gains) <= 0,
    }[kind]()


def _played(position, moves):
    """The lowest card of each move, and whether it goes into an empty pile."""
    for move in moves:
        if move != DRAW:
            source, target = ENDS_OF[move]
            card = position.cards_at(source)[-card_count(move)]
            yield card, target != HOME and not position.tableau[target]
        position = play(position, move)


def repeated_moves(moves):
    """The indexes of the moves that pick up a card that the move before put down."""
    pairs = enumerate(pairwise(moves), 1)
    return [i for i, (a, b) in pairs if DRAW not in (a, b) and ENDS_OF[a][1] == ENDS_OF[b][0]]


def detours(moves):
    """The same, less those that go onto a card which only the move before brought to the top."""
    return [i for i in repeated_moves(moves) if ENDS_OF[moves[i]][1] != ENDS_OF[moves[i - 1]][0]]


def changed_plans(hints):
    """The indexes of the hints that are not the rest of the plan before, in a followed game."""
    return [
        index
        for index, (last, hint) in enumerate(pairwise(hints), 1)
        if (rest := last.plan.moves[1:]) and (hint.plan.moves, hint.peeks) != (rest, last.peeks)
    ]
