"""Hypothesis strategies for positions, and the seeded settings that every property test uses."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from lucas.cards import RANKS, SUITS
from lucas.deals import LAST_DEAL, deal
from lucas.notation import decode_position
from lucas.rules import legal_moves, play
from lucas.variants import VARIANTS


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def random_line(position, chance, length):
    line = []
    while len(line) < length and (moves := legal_moves(position)):
        line.append(chance.choice(moves))
        position = play(position, line[-1])
    return line, position


@st.composite
def played_positions(draw):
    start = deal(draw(st.integers(1, LAST_DEAL)), draw(st.sampled_from(list(VARIANTS))))
    return random_line(start, draw(st.randoms(use_true_random=True)), draw(st.integers(0, 150)))[1]


def scatter(chance, decks, lowest_home, piles=13, loose=True):
    """Any legal arrangement, whether or not play could reach it."""
    homes = [(suit, chance.randint(lowest_home, 13)) for suit in SUITS * decks]
    cards = [rank + suit for suit, height in homes for rank in RANKS[height:]]
    chance.shuffle(cards)
    tableau, waste, stock = [[] for _ in range(13)], [], []
    for card in cards:
        open_piles = [pile for pile in tableau[:piles] if len(pile) < 14]
        chance.choice(open_piles + [waste, stock] * loose).append(card)
    tops = [RANKS[height - 1] + suit for suit, height in homes]
    return decode_position(
        {"tableau": tableau, "waste": waste, "stock": stock, "foundations": tops}
    )


@st.composite
def scattered_positions(draw):
    chance = draw(st.randoms(use_true_random=True))
    return scatter(chance, draw(st.integers(1, 2)), draw(st.integers(1, 13)))


positions = played_positions() | scattered_positions()
