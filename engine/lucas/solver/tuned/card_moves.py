"""Converts the search's steps back into single-card moves between the player's own piles."""

from collections.abc import Generator

from lucas.rules.moves import ENDS_OF, HOME, STOCK, WASTE
from lucas.rules.runs import carry_run
from lucas.solver.tuned.codes import DRAW_STEP, HOME_SLOT, WASTE_SLOT, decode_step
from lucas.solver.tuned.stacks import EMPTY
from lucas.solver.tuned.state_space import StateSpace
from lucas.solver.tuned.tree import Tree

_STEPS_PER_SLICE = 60

# A source (which may be STOCK) and a target, numbered as in the rules, and the card (0 in a draw).
CardMove = tuple[int, int, int]


def card_moves_to(tree: Tree, node: int) -> Generator[None, None, list[CardMove]]:
    """The moves from the root to a node.

    A card takes the empty pile that has been unused for longest, which helps `shorten` most.
    """
    space = tree.space
    slots, last_left = list(space.start), [0] * STOCK
    moves = _safe_card_moves(space, slots)
    for number, (state, step) in enumerate(tree.path_to(node), 1):
        first = len(moves)
        if step == DRAW_STEP:
            moves.append((STOCK, WASTE, 0))
        else:
            source, target, count = decode_step(step)
            card = (space.wastes if source == WASTE_SLOT else space.piles).top[state[source]]
            spare = [pile for pile in range(space.pile_count) if slots[pile] == EMPTY]
            spare.sort(key=last_left.__getitem__)
            if source != WASTE_SLOT:
                source = slots.index(state[source])
            if target != HOME_SLOT:
                target = spare.pop(0) if state[target] == EMPTY else slots.index(state[target])
            moves += _run_moves(place_of(source), place_of(target), card, count, spare)
            step = source << 8 | target << 4 | count
        if space.apply_step(slots, step):
            moves += _safe_card_moves(space, slots)
        for index in range(first, len(moves)):
            if moves[index][0] != STOCK:
                last_left[moves[index][0]] = index
        if number % _STEPS_PER_SLICE == 0:
            yield
    return moves


def _safe_card_moves(space: StateSpace, slots: list[int]) -> list[CardMove]:
    sent: list[tuple[int, int]] = []
    space.send_safe_cards_home(slots, sent)
    return [(place_of(source), HOME, card) for source, card in sent]


def place_of(slot: int) -> int:
    return WASTE if slot == WASTE_SLOT else HOME if slot == HOME_SLOT else slot


def _run_moves(source: int, target: int, top: int, count: int, spare: list[int]) -> list[CardMove]:
    """The rules' line for carrying a run whose top card is ``top``, with the card of each move."""
    piles, moves = {source: list(range(top + count - 1, top - 1, -1))}, []
    for start, end in map(ENDS_OF.__getitem__, carry_run(source, target, count, spare)):
        card = piles[start].pop()
        piles.setdefault(end, []).append(card)
        moves.append((start, end, card))
    return moves
