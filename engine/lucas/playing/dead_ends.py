"""Detects a dead end in which cards can still move, but only back and forth."""

from lucas.rules.legality import can_bring_in_a_card, is_won, play, targets
from lucas.rules.moves import HOME, MOVE_BETWEEN
from lucas.rules.position import Position

# This runs after every move. A tableau with more arrangements than this is left to the solver.
_MAX_ARRANGEMENTS = 64


def is_back_and_forth(position: Position) -> bool:
    """Whether no rearranging of the tableau lets a card go home, or leave the waste or stock."""
    if is_won(position):
        return False
    seen, pending = {position}, [position]
    while pending:
        current = pending.pop()
        if can_bring_in_a_card(current):
            return False
        for source in current.piles:
            for target in targets(current, source):
                if target == HOME or len(seen) > _MAX_ARRANGEMENTS:
                    return False
                after = play(current, MOVE_BETWEEN[source, target])
                if after not in seen:
                    seen.add(after)
                    pending.append(after)
    return True
