"""Converts a path of the search into moves, in the games whose moves differ from Lucas's."""

from collections.abc import Generator

from lucas.rules.moves import DRAW, HOME, MOVE_BETWEEN, Move, move_between
from lucas.rules.runs import carry_run
from lucas.solver.tuned.card_moves import place_of
from lucas.solver.tuned.codes import DRAW_STEP, PILE_SLOTS, decode_step
from lucas.solver.tuned.stacks import EMPTY
from lucas.solver.tuned.tree import Tree

_STEPS_PER_SLICE = 40


def moves_to(tree: Tree, node: int) -> Generator[None, None, list[Move]]:
    """The moves from the root to a node. A card or a run takes the first empty pile."""
    space, line = tree.space, list[Move]()
    slots = list(space.start)

    def send_safe_cards_home() -> None:
        sent: list[tuple[int, int]] = []
        space.send_safe_cards_home(slots, sent)
        line.extend(MOVE_BETWEEN[place_of(source), HOME] for source, _ in sent)

    send_safe_cards_home()
    for number, (state, step) in enumerate(tree.path_to(node), 1):
        if step == DRAW_STEP:
            line.append(DRAW)
        else:
            source, target, count = decode_step(step)
            if not space.keeps_pile_order(state):
                source = slots.index(state[source]) if source < PILE_SLOTS else source
                if target < PILE_SLOTS:
                    # Two piles may hold the same cards.
                    same = (p for p in range(space.pile_count) if slots[p] == state[target])
                    target = next(pile for pile in same if pile != source)
            if count > 1 and target < PILE_SLOTS and not space.runs_move:
                spare = [p for p in range(space.pile_count) if p != target and slots[p] == EMPTY]
                line += carry_run(source, target, count, spare)
            else:
                line.append(move_between(place_of(source), place_of(target), count))
            step = source << 8 | target << 4 | count
        if space.apply_step(slots, step):
            send_safe_cards_home()
        if number % _STEPS_PER_SLICE == 0:
            yield
    return line
