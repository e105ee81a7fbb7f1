"""What a tap or a drag means: the legal moves that carry it out."""

from typing import NamedTuple

from lucas.errors import IllegalMoveError
from lucas.rules.legality import foundation_for, places_for, play
from lucas.rules.moves import ENDS_OF, HOME, MOVE_BETWEEN, WASTE, Line, Move, card_count
from lucas.rules.position import Position
from lucas.rules.runs import carry_top_run, has_room_to_carry, top_run


class Carry(NamedTuple):
    """A number of cards from the top of one place, and the place that they go to."""

    source: int
    target: int
    cards: int = 1


def carry_of(move: Move) -> Carry:
    """The cards that a move other than a draw picks up, and where it puts them."""
    return Carry(*ENDS_OF[move], card_count(move))


def movable_count(position: Position, source: int) -> int:
    """The most cards that could be picked up from a place as a run."""
    return len(top_run(position, source))


def drop_targets(position: Position, source: int, count: int = 1) -> list[int]:
    """Where the top `count` cards can go: HOME first, then piles in order."""
    if not 1 <= count <= movable_count(position, source):
        return []
    places = places_for(position, position.cards_at(source)[-count])
    if count == 1:
        return places
    piles = [t for t in places if t != HOME and has_room_to_carry(position, t, count)]
    return [HOME, *piles] if run_goes_home(position, source, count) else piles


def run_goes_home(position: Position, source: int, count: int) -> bool:
    """Whether the top `count` cards are a run that can go home, one card after another."""
    is_run = 1 <= count <= movable_count(position, source)
    return is_run and foundation_for(position, position.cards_at(source)[-1]) is not None


def tapped_count(source: int, count: int, pointed: Carry | None) -> int:
    """How many cards a tap moves. On any card of a run that a hint points at, the whole run."""
    return max(count, pointed.cards) if pointed and pointed.source == source else count


def tap_target(
    position: Position, source: int, count: int = 1, pointed: Carry | None = None
) -> int | None:
    """Where a tap sends the cards, if anywhere.

    That is where a hint points them, else a foundation, else the first pile whose top takes
    them, else the first empty pile.
    """
    places = drop_targets(position, source, count)
    if pointed and (pointed.source, pointed.cards) == (source, count) and pointed.target in places:
        return pointed.target
    return _preferred(position, source, count, places)


def tap_line(position: Position, source: int, count: int = 1, pointed: Carry | None = None) -> Line:
    """The moves that a tap makes. Raises IllegalMoveError, saying why there are none."""
    _check_pick(position, source, count)
    card = position.cards_at(source)[-count]
    target = tap_target(position, source, count, pointed)
    if target is None:
        # A run may fit somewhere and lack the room to get there; drop_line says so.
        fits = [place for place in places_for(position, card) if place != HOME]
        target = _preferred(position, source, count, fits)
        if target is None:
            raise IllegalMoveError("already_alone" if fits else "no_place", card=card)
    return drop_line(position, source, target, count)


def drop_line(position: Position, source: int, target: int, count: int = 1) -> Line:
    """The moves that carry the top `count` cards to the target, if need be via empty piles."""
    _check_pick(position, source, count)
    if count == 1:
        play(position, MOVE_BETWEEN[source, target])
        return (MOVE_BETWEEN[source, target],)
    if target == HOME:
        play(position, MOVE_BETWEEN[source, HOME])
        return (MOVE_BETWEEN[source, HOME],) * count
    return carry_top_run(position, source, target, count)


def _check_pick(position: Position, source: int, count: int) -> None:
    if not 1 <= count <= len(position.cards_at(source)):
        raise IllegalMoveError("nothing_to_move")
    if count > movable_count(position, source):
        raise IllegalMoveError("one_card_at_a_time" if source == WASTE else "not_a_run")


def _preferred(position: Position, source: int, count: int, places: list[int]) -> int | None:
    for place in places:
        if place == HOME or position.tableau[place]:
            return place
    is_whole_pile = source != WASTE and count == len(position.tableau[source])
    return places[0] if places and not is_whole_pile else None
