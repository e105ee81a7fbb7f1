"""Checks what a hint claims by playing its plan, without the code that made the claim."""

from itertools import pairwise

from lucas.rules.cards import NEXT_UP
from lucas.rules.legality import foundation_for, replay, run_length
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE


def is_true(position, plan):
    kind, place, card, amount = plan.aim
    moves, end = plan.moves, replay(position, plan.moves)
    if moves == (DRAW,):
        return kind == "keep_space" if () in end.tableau else kind in ("draw", "draw_anyway")
    before_last = replay(position, moves[:-1])
    if before_last.stock != position.stock:
        return False  # The plan goes on past a new card.
    was, left = position.cards_at(place), end.cards_at(place)
    source, target = ENDS_OF[moves[-1]]
    plays_waste_card = position.waste == before_last.waste == (*end.waste, card)
    return {
        "empty_pile": lambda: was and not left and _empties(end) > _empties(position),
        "refill": lambda: (
            source == place
            and was[0] == card
            and (*left, *end.stock) == position.stock != end.stock
        ),
        "dig_out": lambda: left[-1] == card and was[: len(left)] == left != was,
        "place_for": lambda: plays_waste_card and (len(moves) > 1 or source != WASTE),
        "thin_waste": lambda: len(position.waste) - len(end.waste) == amount > 1,
        "empty_waste": lambda: position.waste and not end.waste,
        "send_home": lambda: sum(ENDS_OF[move][1] == HOME for move in moves) == amount > 1,
        "build_run": lambda: run_length(end.tableau[target]) == amount > 2,
        "rescue": lambda: plays_waste_card and source == WASTE and position.stock,
        "make_way": lambda: foundation_for(end, card) is not None,
    }[kind]() and all(_is_one_step(*pair) for pair in pairwise(_stages(position, plan)))


def _empties(position):
    return position.tableau.count(())


def _stages(position, plan):
    """Leaves out the first step, which may be the rest of a run that is on its way."""
    return [position := replay(position, step) for step in plan.steps]


def _is_one_step(before, after):
    """One card has moved, or one run has gone from a pile to another."""
    changed = [
        pair for pair in zip(before.tableau, after.tableau, strict=True) if pair[0] != pair[1]
    ]
    moved = max((new[len(old) :] for old, new in changed), key=len, default=())
    return len(changed) <= 2 and all(NEXT_UP[card] == under for under, card in pairwise(moved))
