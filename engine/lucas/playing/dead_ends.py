"""Spotting a game that is not stuck, and yet can get nowhere."""

from lucas.rules.legality import is_won, places_for, play, targets
from lucas.rules.moves import HOME, MOVE_BETWEEN
from lucas.rules.position import Position

# This runs after every move. A table with more arrangements than this is left to the solver.
_MOST_ARRANGEMENTS = 64


def can_only_shuttle(position: Position) -> bool:
    """True if no rearranging of the table gives a card a way home, or off the waste or stock."""
    if is_won(position):
        return False
    incoming = {*position.waste[-1:], *position.stock}
    seen, pending = {position}, [position]
    while pending:
        table = pending.pop()
        if any(places_for(table, card) for card in incoming):
            return False
        for source in table.piles:
            for target in targets(table, source):
                if target == HOME or len(seen) > _MOST_ARRANGEMENTS:
                    return False
                after = play(table, MOVE_BETWEEN[source, target])
                if after not in seen:
                    seen.add(after)
                    pending.append(after)
    return True
