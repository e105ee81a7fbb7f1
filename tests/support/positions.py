"""Positions for tests, written as short strings and filled out to a whole pack."""

from collections import Counter

from lucas.rules.cards import DECK, RANK_OF, RANKS, SUITS
from lucas.rules.deals import deal
from lucas.rules.notation import decode_position
from lucas.rules.variants import VARIANTS


def arrange(*piles, waste="", stock="", homes=None, decks=2, rest="stock", variant=None):
    """Piles from 1, each from the bottom up. Cards not named go under the `rest` place."""
    count = VARIANTS[variant or "two-deck"].piles
    data = {
        "variant": variant,
        "tableau": [pile.split() for pile in piles] + [[] for _ in range(count - len(piles))],
        "waste": waste.split(),
        "stock": stock.split(),
        "foundations": homes.split() if homes else ["A" + suit for suit in SUITS] * decks,
    }
    used = Counter(
        card for place in (*data["tableau"], data["waste"], data["stock"]) for card in place
    )
    used.update(rank + top[1] for top in data["foundations"] for rank in RANKS[: RANK_OF[top]])
    left = list((Counter(DECK * (len(data["foundations"]) // 4)) - used).elements())
    data[rest] = data["stock"] + left if rest == "stock" else left + data["waste"]
    return decode_position(data)


# Tops that take nothing and go nowhere, to fill the piles that a test does not care about.
IDLE = ("KC", "KC", "KD", "KD", "KS", "KS", "JC", "JC", "JD", "JD", "JS", "JS", "9C")


def with_idle(*piles, empty=0, **places):
    """Like `arrange`, with just `empty` empty piles, which come last."""
    return arrange(*piles, *IDLE[: 13 - len(piles) - empty], **places)


def back_and_forth():
    """Only a 7 of hearts can move, between two Eights. All else is buried in the waste."""
    return with_idle("8H 7H", "8H", waste="KH", rest="waste")


def stuck():
    return with_idle("8H", "8H", waste="KH", stock="5S 4D", rest="waste")


def nearly_won():
    """Turning the last card and sending it home leaves a position for Auto complete."""
    return arrange("KS QS", "KH QH JH", stock="JS", homes="KC KC KD KD KH TH KS TS")


TALLEST_RUN = "5D 9S KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"
OTHER_TALLEST_RUN = "5D 9D KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
# Play cannot build this, and a position link can: no part of it folds.
TALLEST_JUMBLE = "2C 4D 6C 8D TC QD 3C 7D 9C JD KC 3D 5C TD"


TALL_BLOCKADE_PILE = 3


def tall_blockade():
    """Pile 3 has 24 cards, topped by a run from the Queen of hearts. Piles 1 and 2 take parts."""
    start = deal(5, "blockade")
    tops = [["KH"], ["9H"], [rank + "H" for rank in "QJT9876"], *[[]] * 9]
    cards = [card for pile in (*start.tableau, start.stock) for card in pile]
    for card in (card for top in tops for card in top):
        cards.remove(card)
    tableau = []
    for pile, top in enumerate(tops, 1):
        height = 24 if pile == TALL_BLOCKADE_PILE else 6
        tableau.append((*(cards.pop(0) for _ in range(height - len(top))), *top))
    return start._replace(tableau=tuple(tableau), stock=tuple(cards))


def one_slip():
    """A winnable deal, which its opening move SLIP loses."""
    return deal(166, "one-deck")


SLIP = "10-6"


def slow_to_decide():
    """A deal that keeps the solver busy for seconds."""
    stock = (
        "4C 4C 5H JC JS 2S JD 5H 5D 3D 9S 3H 7S 2H QH 3C 7H 5S TC 3S 2H JS 7S 9C 7C 6S QH 9S 8H "
        "QC 4S 7C QD TS 6D JD QD KC 6H 3C 8D 3S TS TD 2D 6C 8H 9H 9C 4H 2S TC 8C 2D JH 6S 9H"
    )
    piles = "KC 5S 4D,4H KD 7H,TD 8D 7D,8C 2C 8S,QS JH 7D,9D 6H 3D,QS TH QC,"
    piles += "5D 8S 3H,JC 6D KS,9D 5C KH,6C TH 5C,2C 4S KS,KD KH 4D"
    return arrange(*piles.split(","), stock=stock)
