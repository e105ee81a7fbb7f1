"""Hypothesis strategies for positions, and the seeded settings that every property test uses."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from lucas.rules.cards import RANKS, SUITS
from lucas.rules.deals import LAST_DEAL, deal
from lucas.rules.legality import legal_moves, play
from lucas.rules.notation import decode_position
from lucas.rules.variants import VARIANTS, variant_of_shape


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def random_line(position, rng, length):
    line = []
    while len(line) < length and (moves := legal_moves(position)):
        line.append(rng.choice(moves))
        position = play(position, line[-1])
    return line, position


@st.composite
def played_positions(draw):
    start = deal(draw(st.integers(1, LAST_DEAL)), draw(st.sampled_from(list(VARIANTS))))
    return random_line(start, draw(st.randoms(use_true_random=True)), draw(st.integers(0, 150)))[1]


def scatter(rng, decks, lowest_home, piles=13, loose=True, variant=None):
    """Any legal arrangement, whether or not play could reach it. Lucas, unless told."""
    variant = variant or variant_of_shape(13, 4 * decks)
    homes = [(suit, rng.randint(lowest_home, 13)) for suit in SUITS * decks]
    cards = [rank + suit for suit, height in homes for rank in RANKS[height:]]
    rng.shuffle(cards)
    tableau, waste, stock = [[] for _ in range(variant.piles)], [], []
    reserves = [stock] if variant.deals_rows else [waste, stock]
    for card in cards:
        open_piles = [pile for pile in tableau[:piles] if len(pile) < variant.tallest_pile]
        rng.choice(open_piles + reserves * loose).append(card)
    tops = [RANKS[height - 1] + suit for suit, height in homes if height]
    places = {"tableau": tableau, "waste": waste, "stock": stock, "foundations": tops}
    return decode_position(places | {"variant": variant.name})


@st.composite
def scattered_positions(draw):
    rng = draw(st.randoms(use_true_random=True))
    variant = draw(st.sampled_from(list(VARIANTS.values())))
    lowest_home = draw(st.integers(int(variant.aces_start_home), 13))
    return scatter(rng, variant.decks, lowest_home, variant=variant)


positions = played_positions() | scattered_positions()
