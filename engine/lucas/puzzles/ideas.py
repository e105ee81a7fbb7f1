"""The idea behind a puzzle: the most telling fact that is true of a line that solves it."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from lucas.coach.traces import LineTrace, TracedMove
from lucas.rules.cards import Card
from lucas.rules.legality import foundation_for
from lucas.rules.moves import HOME, Line
from lucas.rules.position import Position

IdeaKind = Literal[
    "hold_back",
    "borrow_space",
    "room_to_free",
    "make_room",
    "uncover_parent",
    "parent_first",
    "dig",
    "clear_pile",
]


class Idea(NamedTuple):
    """`card` is one that the line moves. Each kind's test says what `other` is, if anything."""

    kind: IdeaKind
    card: Card
    other: Card


# A test is given the start, a move, and the moves before it. If it holds, it returns `other`.
_Earlier = Sequence[TracedMove]
_Test = Callable[[Position, TracedMove, _Earlier], Card | None]


def _hold_back(start: Position, move: TracedMove, earlier: _Earlier) -> Card | None:
    """The card is built on `other`, which could go home instead."""
    return move.onto if move.onto and foundation_for(move.before, move.onto) is not None else None


def _borrow_space(start: Position, move: TracedMove, earlier: _Earlier) -> Card | None:
    """The card was put into an empty pile, and now leaves it empty again to lie on `other`."""
    was_parked = any(before.card_id == move.card_id and _fills_space(before) for before in earlier)
    return move.onto if was_parked and move.clears_pile and not _fills_space(move) else None


def _room_to_free(start: Position, move: TracedMove, earlier: _Earlier) -> Card | None:
    """The card lay under `other`, which has gone into a pile that the line emptied."""
    place, height = move.card_id
    covers = (before for before in earlier if before.card_id == (place, height + 1))
    cover = next(covers, None)
    return cover.card if cover and _fills_emptied_pile(start, cover) else None


def _make_room(start: Position, move: TracedMove, earlier: _Earlier) -> Card | None:
    """The card goes into a pile that the line emptied."""
    return "" if _fills_emptied_pile(start, move) else None


def _uncover_parent(start: Position, move: TracedMove, earlier: _Earlier) -> Card | None:
    """The card is built on `other`, which was buried at the start and has not moved."""
    if not move.onto or _has_parent_moved(move, earlier):
        return None
    return move.onto if len(start.tableau[move.target]) > _landing_height(move) else None


def _parent_first(start: Position, move: TracedMove, earlier: _Earlier) -> Card | None:
    """The card is built on `other`, which has been moved there."""
    return move.onto if move.onto and _has_parent_moved(move, earlier) else None


def _dig(start: Position, move: TracedMove, earlier: _Earlier) -> Card | None:
    """The card goes home, and lay under `other` at the start."""
    place, height = move.card_id
    above = start.cards_at(place)[height + 1 :]
    return above[0] if move.target == HOME and above else None


def _clear_pile(start: Position, move: TracedMove, earlier: _Earlier) -> Card | None:
    """The card is the last of its pile to go, and no card has needed an empty pile."""
    return "" if move.clears_pile and not any(map(_fills_space, [*earlier, move])) else None


def _fills_space(move: TracedMove) -> bool:
    return move.target != HOME and move.onto is None


def _fills_emptied_pile(start: Position, move: TracedMove) -> bool:
    return _fills_space(move) and bool(start.tableau[move.target])


def _landing_height(move: TracedMove) -> int:
    return len(move.before.tableau[move.target])


def _has_parent_moved(move: TracedMove, earlier: _Earlier) -> bool:
    return any(
        before.target == move.target and _landing_height(before) == _landing_height(move) - 1
        for before in earlier
    )


_TESTS: dict[IdeaKind, _Test] = {
    "hold_back": _hold_back,
    "borrow_space": _borrow_space,
    "room_to_free": _room_to_free,
    "make_room": _make_room,
    "uncover_parent": _uncover_parent,
    "parent_first": _parent_first,
    "dig": _dig,
    "clear_pile": _clear_pile,
}


def idea_of(start: Position, line: Line) -> Idea | None:
    """Only the moves before the first draw count."""
    moves = LineTrace(start, line).moves
    for kind, test in _TESTS.items():
        for index, move in enumerate(moves):
            if (other := test(start, move, moves[:index])) is not None:
                return Idea(kind, move.card, other)
    return None
