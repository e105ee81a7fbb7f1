"""Cards, named as the notation names them: rank then suit, as in ``TH``."""

Card = str
Pile = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE = 1
KING = 13

DECK: Pile = tuple(rank + suit for suit in SUITS for rank in RANKS)

RANK_OF: dict[Card, int] = {card: RANKS.index(card[0]) + 1 for card in DECK}

# A King has no entry in NEXT_UP, and an Ace has none in NEXT_DOWN.
NEXT_UP: dict[Card, Card] = {
    card: RANKS[RANK_OF[card]] + card[1] for card in DECK if RANK_OF[card] < KING
}
NEXT_DOWN: dict[Card, Card] = {higher: lower for lower, higher in NEXT_UP.items()}
