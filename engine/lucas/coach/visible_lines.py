"""The best play by the visible cards, as a series of plans that each gain something."""

from collections.abc import Generator

from lucas.coach.gains import gains_of
from lucas.coach.natural import natural_moves
from lucas.coach.plans import gather_plan
from lucas.coach.repeats import foreseeing_a_repeat, without_repeats
from lucas.coach.traces import split_at_new_card
from lucas.players.fair import fair_plan
from lucas.rules.effects import with_sorted_stock
from lucas.rules.legality import legal_moves, replay
from lucas.rules.moves import DRAW, Line, Move
from lucas.rules.position import Position


def visible_line(position: Position) -> Generator[int, None, Line]:
    """The fair player's moves up to a new card, less those that gain nothing by then.

    The order of the stock is dropped first, so it cannot affect the line. With no stock the line
    may end in moves that gain nothing, and is empty if nothing was found to gain.
    """
    known = start = with_sorted_stock(position)
    line = yield from _fair_line(known)
    if not known.stock:
        plan, _ = yield from gather_plan(known, line)
        return line if plan else _best_paying(known, legal_moves(known))
    planned: Line = ()
    while known.stock == start.stock:
        plan, line = yield from gather_plan(known, line or (yield from _fair_line(known)))
        if plan and not gains_of(known, plan).pays:
            # It only brings in a new card, which can wait for a gain that is already on show.
            plan, line = _best_paying(known, natural_moves(known)) or plan, ()
        plan = plan or (DRAW,)
        known, planned = replay(known, plan), planned + plan
    return split_at_new_card(start, without_repeats(start, planned))[0]


def _fair_line(position: Position) -> Generator[int, None, Line]:
    line = yield from fair_plan(position)
    if not position.stock or line[-1] == DRAW:
        return line
    return line[:-1] + foreseeing_a_repeat(replay(position, line[:-1]), line[-1])


def _best_paying(position: Position, moves: list[Move]) -> Line:
    """The move that gains most, if any gains anything."""
    gains = {move: gains_of(position, (move,)) for move in moves}
    paying = [move for move in gains if gains[move].pays]
    return (max(paying, key=lambda move: gains[move].worth),) if paying else ()
