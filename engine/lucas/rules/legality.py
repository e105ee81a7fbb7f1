"""Which moves are legal, what they do, and when a game is won or stuck."""

from collections.abc import Iterable

from lucas.errors import FormatError, IllegalMoveError, excerpt
from lucas.rules.cards import ACE, KING, NEXT_UP, RANK_OF, SUITS, Card, Pile
from lucas.rules.moves import (
    DRAW,
    ENDS_OF,
    HOME,
    MOVE_BETWEEN,
    STOCK,
    WASTE,
    Move,
    card_count,
    move_between,
)
from lucas.rules.position import Position
from lucas.rules.variants import VARIANTS

_ACES = {card for card, rank in RANK_OF.items() if rank == ACE}


def builds_on(card: Card, under: Card) -> bool:
    """Whether the card may lie on the other in a pile: one rank lower, in the same suit."""
    return NEXT_UP.get(card) == under


def run_length(pile: Pile) -> int:
    """How many cards at the top of the pile descend in one suit."""
    length = min(1, len(pile))
    while length < len(pile) and builds_on(pile[-length], pile[-length - 1]):
        length += 1
    return length


def runs_move_as_one(position: Position) -> bool:
    """Whether a run goes to another pile as one move."""
    return position.variant.runs_move


def has_waste(position: Position) -> bool:
    """Whether a draw turns one card onto a waste. If not, it deals a card onto each pile."""
    return not position.variant.deals_rows


def refill_source(position: Position) -> int | None:
    """Where a pile that was emptied now would be refilled from: WASTE, STOCK or nowhere."""
    if not position.variant.refills_spaces:
        return None
    return WASTE if position.waste else STOCK if position.stock else None


def pile_order_matters(position: Position) -> bool:
    """Whether exchanging two piles could change the game: it does while rows are to be dealt."""
    return position.variant.deals_rows and bool(position.stock)


def foundation_for(position: Position, card: Card) -> int | None:
    """The first foundation that takes the card."""
    foundations = position.foundations
    if RANK_OF[card] == ACE:
        # Starting from the suit's own keeps the foundations in suit order.
        own = SUITS.index(card[1]) * len(foundations) // len(SUITS)
        order = (*range(own, len(foundations)), *range(own))
        return next((index for index in order if not foundations[index]), None)
    for index, foundation in enumerate(foundations):
        if foundation and NEXT_UP.get(foundation[-1]) == card:
            return index
    return None


def cards_wanted_home(position: Position) -> set[Card]:
    """Every card that some foundation takes. Quicker than `foundation_for` on each of many."""
    wanted = {NEXT_UP[pile[-1]] for pile in position.foundations if 0 < len(pile) < KING}
    return wanted | _ACES if () in position.foundations else wanted


def home_heights(position: Position, suit: str) -> list[int]:
    """How many cards each foundation of the suit holds, lowest first."""
    heights = sorted(len(pile) for pile in position.foundations if pile and pile[0][1] == suit)
    return [0] * (len(position.foundations) // len(SUITS) - len(heights)) + heights


def is_safe_home(position: Position, card: Card) -> bool:
    """Whether the card, wherever it lies, can go home with no risk of losing the game."""
    return _is_no_longer_needed(position, card) and not _can_delay_a_refill(position)


def is_safe_move(position: Position, move: Move) -> bool:
    """Whether a legal move sends a card home with no risk of losing a game that could be won."""
    if move == DRAW or ENDS_OF[move][1] != HOME:
        return False
    source = ENDS_OF[move][0]
    cards = position.cards_at(source)
    if _can_delay_a_refill(position) and (
        # These are the ways in which the card is, or could come to be, alone in a pile.
        source == WASTE or len(cards) == 1 or () in position.tableau
    ):
        return False
    return _is_no_longer_needed(position, cards[-1])


def _is_no_longer_needed(position: Position, card: Card) -> bool:
    """Whether every foundation of the card's suit has reached the rank below it.

    Before that, its twin may need the foundation, or a lower card may need this one to build on.
    """
    return home_heights(position, card[1])[0] == RANK_OF[card] - 1


def _can_delay_a_refill(position: Position) -> bool:
    """Whether a card that is left alone in a pile saves that pile's refill for a later card."""
    return position.variant.refills_spaces and bool(position.stock)


def safe_home_move(position: Position) -> Move | None:
    """The first move to a foundation that cannot lose the game, if there is one."""
    wanted = cards_wanted_home(position)
    for source in position.sources:
        cards, move = position.cards_at(source), MOVE_BETWEEN[source, HOME]
        if cards and cards[-1] in wanted and is_safe_move(position, move):
            return move
    return None


def pile_takes(position: Position, target: int, card: Card) -> bool:
    pile = position.tableau[target]
    return not pile or builds_on(card, pile[-1])


def places_for(position: Position, card: Card) -> list[int]:
    """Where the card could go if nothing lay on it: HOME first, then piles in order."""
    # This is `pile_takes`, inlined because it runs for every card on show after every move.
    parent = NEXT_UP.get(card)
    piles = [index for index, pile in enumerate(position.tableau) if not pile or pile[-1] == parent]
    return piles if foundation_for(position, card) is None else [HOME, *piles]


def targets(position: Position, source: int) -> list[int]:
    """The legal places for the top card of a pile or of the waste."""
    cards = position.cards_at(source)
    return places_for(position, cards[-1]) if cards else []


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, with the draw last."""
    moves = [MOVE_BETWEEN[s, target] for s in position.sources for target in targets(position, s)]
    if runs_move_as_one(position):
        moves += _run_moves(position)
    return [*moves, DRAW] if position.stock else moves


def _run_moves(position: Position) -> list[Move]:
    return [
        move_between(source, target, count)
        for source, pile in enumerate(position.tableau)
        for count in range(2, run_length(pile) + 1)
        for target in places_for(position, pile[-count])
        if target != HOME
    ]


def distinct_moves(position: Position) -> list[Move]:
    """The legal moves, with the first empty pile standing for all: see `equivalence_key`."""
    if pile_order_matters(position):
        return legal_moves(position)
    others = [pile for pile in position.piles if not position.tableau[pile]][1:]
    return [m for m in legal_moves(position) if m == DRAW or ENDS_OF[m][1] not in others]


def check_place(position: Position, place: int) -> None:
    """Raises IllegalMoveError for a pile that the position does not have."""
    if len(position.tableau) <= place < WASTE:
        raise IllegalMoveError("no_such_pile", pile=place + 1, count=len(position.tableau))


def play(position: Position, move: Move) -> Position:
    """The position after the move. Raises IllegalMoveError, naming the rule that forbids it."""
    if move == DRAW:
        return _draw(position)
    if move not in ENDS_OF:
        raise FormatError("not_a_move", text=excerpt(move))
    tableau, waste, stock, foundations = position
    source, target = ENDS_OF[move]
    if len(tableau) <= source < WASTE or len(tableau) <= target < WASTE:
        _refuse_missing_pile(position, move)
    # The waste is treated as one more pile, after the variant's last.
    piles, source = [*tableau, waste], min(source, len(tableau))
    if not piles[source]:
        raise IllegalMoveError("nothing_to_move")
    count = _checked_count(position, move) if "x" in move else 1
    card = piles[source][-count]
    if target == HOME:
        home = foundation_for(position, card)
        if home is None:
            raise IllegalMoveError("foundation_refuses", card=card)
        foundations = (*foundations[:home], (*foundations[home], card), *foundations[home + 1 :])
    elif pile_takes(position, target, card):
        piles[target] += piles[source][-count:]
    else:
        raise IllegalMoveError("pile_refuses", card=card, onto=piles[target][-1])
    piles[source] = piles[source][:-count]
    waste = piles.pop()
    if source < len(piles) and not piles[source] and position.variant.refills_spaces:
        if waste:
            piles[source], waste = waste[-1:], waste[:-1]
        else:
            piles[source], stock = stock[:1], stock[1:]
    return tuple.__new__(type(position), (tuple(piles), waste, stock, foundations))


def _draw(position: Position) -> Position:
    tableau, waste, stock, foundations = position
    if not stock:
        raise IllegalMoveError("stock_empty")
    if position.variant.deals_rows:
        tableau = tuple(pile + stock[index : index + 1] for index, pile in enumerate(tableau))
        return tuple.__new__(type(position), (tableau, waste, stock[len(tableau) :], foundations))
    return tuple.__new__(type(position), (tableau, (*waste, stock[0]), stock[1:], foundations))


def _checked_count(position: Position, move: Move) -> int:
    """The count of a move of several cards. Raises IllegalMoveError if they cannot be picked up."""
    pile, count = position.tableau[ENDS_OF[move][0]], card_count(move)
    if not runs_move_as_one(position):
        raise IllegalMoveError("one_card_at_a_time")
    if count > run_length(pile):
        raise IllegalMoveError("nothing_to_move" if count > len(pile) else "not_a_run")
    return count


def _refuse_missing_pile(position: Position, move: Move) -> None:
    """A move that names a pile that no variant has is malformed, and not merely illegal."""
    piles = [place for place in ENDS_OF[move] if place < WASTE]
    if max(piles) >= max(variant.piles for variant in VARIANTS.values()):
        raise FormatError("not_a_move", text=move)
    for pile in piles:
        check_place(position, pile)


def replay(position: Position, line: Iterable[Move]) -> Position:
    """The position after every move of the line."""
    for move in line:
        position = play(position, move)
    return position


def is_won(position: Position) -> bool:
    return all(len(foundation) == KING for foundation in position.foundations)


def is_stuck(position: Position) -> bool:
    """Whether nothing can move, now or after any number of draws."""
    if is_won(position) or any(targets(position, pile) for pile in position.piles):
        return False
    if runs_move_as_one(position) and _run_moves(position):
        return False
    return not can_bring_in_a_card(position)


def can_bring_in_a_card(position: Position) -> bool:
    """Whether a card of the waste or the stock can reach a pile or a foundation by draws alone."""
    if not has_waste(position):
        return bool(position.stock)
    return any(places_for(position, card) for card in {*position.waste[-1:], *position.stock})


def equivalence_key(position: Position) -> object:
    """A hashable value that is equal for positions that differ only in the order of their piles.

    The order is kept where it matters. The foundations follow from the cards that are elsewhere.
    """
    piles = position.tableau if pile_order_matters(position) else sorted(position.tableau)
    return position.waste, position.stock, *piles
