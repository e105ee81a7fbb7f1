"""Detects a dead end in which cards can still move, but only back and forth."""

from lucas.rules.legality import can_bring_in_a_card, is_won, legal_moves, play
from lucas.rules.moves import DRAW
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
        for move in legal_moves(current):
            if move == DRAW:
                continue
            after = play(current, move)
            if after[1:] != position[1:] or len(seen) > _MAX_ARRANGEMENTS:
                return False  # The waste, the stock or a foundation has changed.
            if after not in seen:
                seen.add(after)
                pending.append(after)
    return True
