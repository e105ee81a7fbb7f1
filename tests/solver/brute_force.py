"""Small, crowded positions, and a search of them that knows only the rules."""

from lucas.rules.cards import NEXT_DOWN, NEXT_UP, RANKS, SUITS
from lucas.rules.legality import is_won, legal_moves, play
from lucas.rules.notation import decode_position

MOST_POSITIONS = 3000


def crowded_position(chance):
    """No empty pile and few moves, so that many are lost and many only just won."""
    decks = chance.choice((1, 2, 2, 2))
    lowest, highest = (1, 3) if decks == 1 else (3, 8)
    homes = [(suit, chance.randint(lowest, highest)) for suit in SUITS * decks]
    cards = [rank + suit for suit, height in homes for rank in RANKS[height:]]
    foundations = [RANKS[height - 1] + suit for suit, height in homes]
    chance.shuffle(cards)
    tops, spare_moves = [], chance.randint(1, 2)
    for card in cards.copy():
        moves = NEXT_UP.get(card) in tops or NEXT_DOWN[card] in tops + foundations
        if len(tops) < 14 and moves <= spare_moves:
            tops.append(card)
            cards.remove(card)
            spare_moves -= moves
    tops += [cards.pop() for _ in range(14 - len(tops))]
    piles, stock = [[top] for top in tops], [cards.pop() for _ in range(chance.randint(0, 3))]
    for index, card in enumerate(cards):
        pile = piles[index if index < 13 else chance.randrange(14)]
        (pile if len(pile) < 8 else piles[13]).insert(0, card)
    *tableau, waste = piles
    return decode_position(
        {"tableau": tableau, "waste": waste, "stock": stock, "foundations": foundations}
    )


def unordered(position):
    tableau, waste, stock, foundations = position
    return tuple(sorted(tableau)), waste, stock, tuple(sorted(foundations))


def brute_verdict(position):
    """Tries every legal move, with no move forced and none left out."""
    seen, waiting = {unordered(position)}, [position]
    for _ in range(MOST_POSITIONS):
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
