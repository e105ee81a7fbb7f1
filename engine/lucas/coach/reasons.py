"""Why a line makes its first move, as a code and values that the page puts into words."""

from itertools import takewhile
from typing import NamedTuple

from lucas.coach.natural import natural_moves
from lucas.rules.cards import NEXT_DOWN, NEXT_UP, Card
from lucas.rules.legality import play
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Line
from lucas.rules.position import Position
from lucas.rules.runs import run_length

# Further ahead than this, a reason is no longer something a player can check at a glance.
_HORIZON = 10

# The reason given when there is nothing specific to say.
VAGUE = "prepares"


class Reason(NamedTuple):
    code: str
    card: Card | None = None
    # How many moves it takes, this one included; for `builds_run`, the run's length.
    amount: int = 1


class _Foreseen(NamedTuple):
    before: Position
    source: int
    target: int

    @property
    def card(self) -> Card:
        return self.before.cards_at(self.source)[-1]


def reason_for(position: Position, line: Line) -> Reason:
    """It looks no further than the next draw, so it never gives away a card of the stock."""
    if line[0] == DRAW:
        return Reason("draw_anyway" if natural_moves(position) else "draw")
    steps = _look_ahead(position, line)
    first = steps[0]
    cards = position.cards_at(first.source)
    if len(cards) == 1 and first.source != WASTE:
        return Reason("empties_pile")
    digging = _digs_out(steps)
    if first.target == HOME:
        return digging if digging and digging.amount == 1 else _goes_home(steps)
    if found := digging or _gives_a_place(steps):
        return found
    if first.source == WASTE:
        return Reason("saves_from_waste", first.card)
    if run_length(cards) == 1:
        return Reason("uncovers", cards[-2])
    if onto := position.tableau[first.target]:
        return Reason("builds_run", first.card, run_length(onto) + 1)
    return _moves_run(steps) or Reason(VAGUE)


def _look_ahead(position: Position, line: Line) -> list[_Foreseen]:
    steps = []
    for move in takewhile(lambda move: move != DRAW, line[:_HORIZON]):
        steps.append(_Foreseen(position, *ENDS_OF[move]))
        position = play(position, move)
    return steps


def _digs_out(steps: list[_Foreseen]) -> Reason | None:
    """What the line does with the cards under the one that moves."""
    place = steps[0].source
    cards = steps[0].before.cards_at(place)
    height, bared_after = len(cards) - 1, 1
    for done, step in enumerate(steps[1:], 1):
        if height == 0:
            break
        top = cards[height - 1]
        if step.target == place:
            code = "frees_for_waste" if step.source == WASTE else "frees"
            return _freed(code, top, bared_after)
        if step.source == place:
            if step.target == HOME:
                return _freed("frees", top, bared_after)
            height, bared_after = height - 1, done + 1
    if height == 0:
        return None if place == WASTE else Reason("empties_pile", amount=bared_after)
    if bared_after > 1 and height <= len(cards) - run_length(cards):
        return _freed("frees", cards[height - 1], bared_after)
    return None


def _freed(code: str, card: Card, moves: int) -> Reason:
    return Reason("uncovers" if code == "frees" and moves == 1 else code, card, moves)


def _goes_home(steps: list[_Foreseen]) -> Reason:
    card = steps[0].card
    follower = NEXT_UP.get(card)
    if any(step.target == HOME and step.card == follower for step in steps[1:]):
        return Reason("lets_follow", follower)
    return Reason("goes_home", card)


def _gives_a_place(steps: list[_Foreseen]) -> Reason | None:
    """The next thing to happen to the moved card is that another is built on it."""
    first = steps[0]
    for step in steps[1:]:
        if step.source == first.target:
            break
        if step.target == first.target:
            return Reason("gives_a_place", NEXT_DOWN[first.card])
    return None


def _moves_run(steps: list[_Foreseen]) -> Reason | None:
    """The card steps aside so that the one under it can move."""
    if following := next((s for s in steps[1:] if s.source == steps[0].source), None):
        return Reason("lets_move", following.card)
    return None
