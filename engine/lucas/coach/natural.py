"""Natural moves, which a person makes without thinking, and reordering lines to put them first."""

from collections.abc import Generator

from lucas.coach.line_cache import end_of
from lucas.rules.effects import shows_new_card
from lucas.rules.legality import legal_moves, play, replay
from lucas.rules.moves import (
    DRAW,
    ENDS_OF,
    HOME,
    MOVE_BETWEEN,
    WASTE,
    Line,
    Move,
    card_count,
    move_between,
)
from lucas.rules.position import Position
from lucas.rules.runs import top_run


def is_natural(position: Position, move: Move) -> bool:
    """Whether the move sends a card home, or builds without splitting a run."""
    if move == DRAW:
        return False
    source, target = ENDS_OF[move]
    if target == HOME:
        return True
    splits_run = len(top_run(position, source)) > card_count(move)
    return bool(position.tableau[target]) and not splits_run


def natural_moves(position: Position) -> list[Move]:
    """The natural moves, with those to a foundation first."""
    moves = [move for move in legal_moves(position) if is_natural(position, move)]
    return sorted(moves, key=lambda move: ENDS_OF[move][1] != HOME)


def natural_first(position: Position, line: Line) -> Generator[int, None, Line]:
    """The line with natural moves ahead of others, as far as the first to show a new card.

    A short line often leaves a card where it is until it can go home. A person would build with
    it meanwhile, and this does too wherever the rest of the line still wins.
    """
    start = position
    # Reordering can make a loop. Continuing from each position's last visit cuts it out.
    last_move_from: dict[Position, Move] = {}
    while line:
        if not is_natural(position, line[0]):
            options = (_made_early(position, line, move) for move in natural_moves(position))
            line = next(filter(None, options), line)
            yield 0
        if shows_new_card(position, line[0]):
            break
        last_move_from[position] = line[0]
        position, line = play(position, line[0]), line[1:]
    opening: list[Move] = []
    while start != position:
        opening.append(last_move_from[start])
        start = play(start, opening[-1])
    return (*opening, *line)


def _made_early(position: Position, line: Line, move: Move) -> Line | None:
    """The line with this move made first, or None. The rules check that both lines rejoin."""
    source, target = ENDS_OF[move]
    detour, cards_on_top = [move], 0
    for index, later in enumerate(line):
        taken_from, put_on = (None, WASTE) if later == DRAW else ENDS_OF[later]
        if taken_from == source and cards_on_top == 0:
            if put_on != target:
                if put_on != HOME:
                    return None  # The card would only be moved twice for nothing.
                detour.append(MOVE_BETWEEN[target, HOME])
            rejoins = end_of(position, detour) == replay(position, line[: index + 1])
            return (*detour, *line[index + 1 :]) if rejoins else None
        if target != HOME and target in (taken_from, put_on):
            return None
        cards_on_top += card_count(later) * ((put_on == source) - (taken_from == source))
        if taken_from is not None and source != WASTE and source in (taken_from, put_on):
            if target == HOME:
                return None
            # Cards that are built on this one follow it to its new pile.
            ends = (target, put_on) if taken_from == source else (taken_from, target)
            later = move_between(*ends, card_count(later))
        detour.append(later)
    return None
