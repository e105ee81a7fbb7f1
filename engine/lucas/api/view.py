"""A game as the page needs it: where each card is, and everything that it may do."""

from typing import Literal, NotRequired, TypedDict, cast

from lucas.api.modes import Mode, ModeName
from lucas.catalogue import Grade, grade_of
from lucas.playing.dead_ends import is_back_and_forth
from lucas.playing.game_record import LineKind
from lucas.playing.gestures import Carry, drop_targets, movable_count, tap_target, tapped_count
from lucas.playing.live_game import LiveGame, TrackedCard
from lucas.playing.move_letters import count_moves
from lucas.playing.origin import Origin
from lucas.rules.cards import Card, Pile
from lucas.rules.effects import shifts
from lucas.rules.legality import builds_on, foundation_for, has_waste, runs_move_as_one
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE, Move, card_count
from lucas.rules.position import Position

# A place goes by its `data-pile` name. As a target, "f" is whichever foundation takes the card.
Place = str
# A card's id, its name unless it is in the stock, and in a pile whether it continues a run.
CardView = tuple[int] | tuple[int, Card] | tuple[int, Card, bool]
Undoable = Literal["move", "restart", "game"]

NAME_OF_PLACE = {pile: str(pile + 1) for pile in range(WASTE)} | {WASTE: "waste", HOME: "f"}
PLACE_OF_NAME = {name: place for place, name in NAME_OF_PLACE.items()}


class Fill(TypedDict):
    """A card that the rules put on a pile: a refill, or one of a dealt row."""

    id: int
    card: Card
    to: Place


# A draw has no `card`, since that may not have been seen yet. For a run that moves as one, `id` and
# `card` are its bottom card's, and `above` has the ids of the rest. `onto` is the top of the pile
# that a card joins. Only a move that has been made has `fills`, since they may come from the stock.
# `safe`: the player sent home a card that Send safe cards home would have sent.
MoveView = TypedDict(
    "MoveView",
    {
        "from": Place,
        "to": Place,
        "id": int,
        "card": NotRequired[Card],
        "above": NotRequired[list[int]],
        "onto": NotRequired[Card],
        "fills": NotRequired[list[Fill]],
        "automatic": NotRequired[bool],
        "safe": NotRequired[bool],
    },
)


class Play(TypedDict):
    """Where some cards may go, and where a tap sends them."""

    to: list[Place]
    tap: Place | None


class OriginView(TypedDict):
    """A game that starts from a position has no `deal`."""

    variant: str
    deal: int | None
    daily: str | None


class Result(TypedDict):
    """A win. A `borrowed` one has moves by the solver, or from somebody's link."""

    moves: int
    elapsed: int
    helped: bool
    borrowed: NotRequired[bool]


class GameLine(TypedDict):
    kind: LineKind
    length: int


class GameView(OriginView):
    """The part of a view that every game has. Modes and features add fields of their own."""

    id: str
    mode: ModeName
    # The commands that are accepted now.
    commands: list[str]
    grade: Grade | None
    state: Literal["playing", "won", "stuck"]
    # The game is not stuck, but cards can only move back and forth.
    blocked: bool
    piles: list[Place]
    foundations: list[Place]
    # Each place's cards, from bottom to top. A game that deals rows has no "waste".
    places: dict[Place, list[CardView]]
    # The rules let a run move as one, whatever the Move runs setting says.
    runsMove: bool
    # For each place: the play of its top card, of its top two, and so on.
    plays: dict[Place, list[Play]]
    # The copies of each card in the stock, which says nothing of their order.
    unseen: dict[Card, int]
    # The moves made, and those together with the ones that Redo would make.
    moves: int
    length: int
    elapsed: int
    inProgress: bool
    isTimed: bool
    helped: bool
    # What Undo would take back.
    undo: Undoable | None
    # The first win, which is the one on record.
    win: Result | None
    # The lines of play that a review can show.
    lines: list[GameLine]


def view_of(live: LiveGame, mode: Mode, runs: bool = False) -> GameView:
    game, number = live.game, live.origin.number
    position, is_over = game.position, game.won or game.stuck
    origin, win = describe_origin(live.origin), describe_win(live)
    places = places_of(position)
    movable = position.sources if "move" in mode.commands else ()
    return {
        "variant": origin["variant"],
        "deal": origin["deal"],
        "daily": origin["daily"],
        "id": live.id,
        "mode": mode.name,
        "commands": list(mode.commands),
        "grade": grade_of(number, position.variant.name) if number else None,
        "state": "playing" if not is_over else "won" if game.won else "stuck",
        "blocked": not is_over and is_back_and_forth(position),
        "piles": [NAME_OF_PLACE[pile] for pile in position.piles],
        "foundations": [_foundation_name(index) for index in range(len(position.foundations))],
        "places": places,
        "runsMove": runs_move_as_one(position),
        "plays": {
            NAME_OF_PLACE[source]: _plays(position, source, runs, mode.pointed)
            for source in movable
            if NAME_OF_PLACE[source] in places
        },
        "unseen": {card: position.stock.count(card) for card in sorted(set(position.stock))},
        "moves": game.cursor,
        "length": len(game.steps),
        "elapsed": win["elapsed"] if win and game.won else live.elapsed,
        "inProgress": live.in_progress,
        "isTimed": live.is_timed,
        "helped": live.helped,
        "undo": "move" if game.cursor else "restart" if live.undoes_restart else None,
        "win": win,
        "lines": [
            {"kind": kind, "length": count_moves(line.history)}
            for kind, line in live.record.lines()
        ],
    }


def describe_win(live: LiveGame) -> Result | None:
    if not (win := live.win):
        return None
    result: Result = {"moves": win.moves, "elapsed": win.elapsed, "helped": win.helped}
    if win.borrowed:
        result["borrowed"] = True
    return result


def describe_origin(origin: Origin) -> OriginView:
    start, number, day = origin
    return {
        "variant": start.variant.name,
        "deal": number,
        "daily": day.isoformat() if day else None,
    }


def describe_move(position: Position, move: Move) -> MoveView:
    """A move as it can be shown before it is made, which names no card of the stock."""
    if move == DRAW:
        target = shifts(position, move)[0].target
        return {"from": "stock", "to": NAME_OF_PLACE[target], "id": card_id(position.stock[0])}
    source, target = ENDS_OF[move]
    card, *above = position.cards_at(source)[-card_count(move) :]
    described: MoveView = {
        "from": NAME_OF_PLACE[source],
        "to": target_name(position, target, card),
        "id": card_id(card),
        "card": card,
    }
    if above:
        described["above"] = [card_id(card) for card in above]
    if target != HOME and position.tableau[target]:
        described["onto"] = position.tableau[target][-1]
    return described


def describe_made_move(before: Position, move: Move) -> MoveView:
    """A move that has been made, with the cards that it brought onto piles."""
    described = describe_move(before, move)
    brought = shifts(before, move)[move != DRAW :]
    fills: list[Fill] = [
        {"id": card_id(card), "card": card, "to": NAME_OF_PLACE[target]}
        for _, target, cards in brought
        for card in cards
        if target != WASTE
    ]
    if fills:
        described["fills"] = fills
    return described


def card_id(card: Card) -> int:
    return cast(TrackedCard, card).id


def places_of(position: Position) -> dict[Place, list[CardView]]:
    places = {NAME_OF_PLACE[pile]: _pile_view(position.tableau[pile]) for pile in position.piles}
    if has_waste(position):
        places["waste"] = [(card_id(card), card) for card in position.waste]
    places["stock"] = [(card_id(card),) for card in reversed(position.stock)]
    for index, foundation in enumerate(position.foundations):
        places[_foundation_name(index)] = [(card_id(card), card) for card in foundation]
    return places


def _pile_view(pile: Pile) -> list[CardView]:
    """Each card, with whether it continues a run from the card under it."""
    return [
        (card_id(card), card, height > 0 and builds_on(card, pile[height - 1]))
        for height, card in enumerate(pile)
    ]


def _plays(position: Position, source: int, runs: bool, pointed: Carry | None) -> list[Play]:
    """For the top card, then the top two and so on: the legal places and the tap's choice."""
    plays: list[Play] = []
    for count in range(1, movable_count(position, source) + 1):
        targets = drop_targets(position, source, count)
        tap = tap_target(
            position, source, tapped_count(source, count, pointed if runs else None), pointed
        )
        if count > 1 and not runs:
            if HOME not in targets:
                break
            targets, tap = [HOME], HOME
        top = position.cards_at(source)[-1]
        places = [target_name(position, target, top) for target in targets]
        plays.append(
            {"to": places, "tap": None if tap is None else target_name(position, tap, top)}
        )
    return plays


def target_name(position: Position, target: int, card: Card) -> str:
    if target == HOME:
        return _foundation_name(cast(int, foundation_for(position, card)))
    return NAME_OF_PLACE[target]


def _foundation_name(index: int) -> Place:
    return f"f{index + 1}"
