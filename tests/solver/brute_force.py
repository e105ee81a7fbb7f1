"""Small, crowded positions, and a search of them that knows only the rules."""

from lucas.rules.cards import NEXT_DOWN, NEXT_UP, RANKS, SUITS
from lucas.rules.legality import is_won, legal_moves, play
from lucas.rules.notation import decode_position
from lucas.rules.variants import ONE_DECK, TWO_DECK, VARIANTS
from lucas.solver.tuned.codes import encode_cards
from lucas.solver.tuned.refilling import state_space_for
from lucas.solver.tuned.urgency import summarise_stock
from lucas.solver.weights import TAIL_WEIGHTS

MAX_POSITIONS = 3000
LUCAS_MOVES = [name for name, variant in VARIANTS.items() if variant.has_lucas_moves]
OTHER_MOVES = [name for name in VARIANTS if name not in LUCAS_MOVES]
_HOME_HEIGHTS = {
    "one-deck": (1, 3),
    "two-deck": (3, 8),
    "fourteen": (3, 8),
    "limited": (5, 10),
    "forty-thieves": (5, 10),
    "fortunes-favor": (1, 3),
    "blockade": (3, 8),
    "josephine": (5, 10),
}


def crowded_position(rng, variant=None):
    """No empty pile and few moves, so that many are lost and many only just won."""
    variant = variant or rng.choice((ONE_DECK, TWO_DECK, TWO_DECK, TWO_DECK))
    lowest, highest = _HOME_HEIGHTS[variant.name]
    homes = [(suit, rng.randint(lowest, highest)) for suit in SUITS * variant.decks]
    if not variant.aces_start_home:
        suit = rng.choice(SUITS)
        homes = [(of, 0 if of == suit and rng.random() < 0.6 else top) for of, top in homes]
    cards = [rank + suit for suit, height in homes for rank in RANKS[height:]]
    foundations = [RANKS[height - 1] + suit for suit, height in homes if height]
    rng.shuffle(cards)
    tops, spare_moves, places = [], rng.randint(1, 2), variant.piles + 1
    for card in cards.copy():
        moves = NEXT_UP.get(card) in tops or NEXT_DOWN.get(card) in [*tops, *foundations, None]
        if len(tops) < places and moves <= spare_moves:
            tops.append(card)
            cards.remove(card)
            spare_moves -= moves
    tops += [cards.pop() for _ in range(places - len(tops))]
    piles, stock = [[top] for top in tops], [cards.pop() for _ in range(rng.randint(0, 3))]
    for index, card in enumerate(cards):
        pile = piles[index if index < variant.piles else rng.randrange(places)]
        if variant.refills_spaces and index % 3 == 0:
            pile = piles[-1]  # Some cards are left alone in their piles.
        (pile if len(pile) < 8 else piles[-1]).insert(0, card)
    *tableau, waste = piles
    if variant.deals_rows:
        stock.append(waste.pop())
        while waste:
            rng.choice(tableau[:-2]).insert(0, waste.pop())
    fields = {"tableau": tableau, "waste": waste, "stock": stock, "foundations": foundations}
    return decode_position(fields | {"variant": variant.name})


def space_of(position):
    stock_summary = summarise_stock(encode_cards(position.stock), position.variant.decks)
    return state_space_for(position, TAIL_WEIGHTS, stock_summary)


def unordered(position):
    tableau, waste, stock, foundations = position
    if not (position.variant.deals_rows and stock):
        tableau = tuple(sorted(tableau))
    return tableau, waste, stock, tuple(sorted(foundations))


def brute_verdict(position):
    """Tries every legal move, with no move forced and none left out."""
    seen, waiting = {unordered(position)}, [position]
    for _ in range(MAX_POSITIONS):
        if not waiting:
            return "lost"
        position = waiting.pop()
        if is_won(position):
            return "winnable"
        for move in sorted(legal_moves(position), key=lambda move: move.endswith("f")):
            after = play(position, move)
            if unordered(after) not in seen:
                seen.add(unordered(after))
                waiting.append(after)
    return "unknown"


def _reachable(start, key, limit):
    """Every position that legal moves lead to, one for each `key`. None if there are too many."""
    found, waiting = {key(start): start}, [start]
    while waiting and len(found) <= limit:
        position = waiting.pop()
        for move in legal_moves(position):
            after = play(position, move)
            if found.setdefault(key(after), after) is after:
                waiting.append(after)
    return None if waiting else list(found.values())


def brute_blocked(start, limit=MAX_POSITIONS):
    """Every (card, count) that no line gets home, lowest first. None if it is too much to try."""
    if (positions := _reachable(start, unordered, limit)) is None:
        return None
    reached = set()
    for foundations in {position.foundations for position in positions}:
        home = [card for pile in foundations for card in pile]
        reached |= {(card, count + 1) for card in home for count in range(home.count(card))}
    counts = range(1, start.variant.decks + 1)
    wanted = [(rank + suit, count) for rank in RANKS for count in counts for suit in SUITS]
    return [pair for pair in wanted if pair not in reached]


def brute_stays_covered(start, place, index, limit=MAX_POSITIONS):
    """Whether no line takes a card off that one. The piles keep their order here."""
    if (positions := _reachable(start, tuple, limit)) is None:
        return None
    cards = start.cards_at(place)[: index + 2]
    return len(cards) == index + 2 and all(
        position.cards_at(place)[: index + 2] == cards for position in positions
    )
