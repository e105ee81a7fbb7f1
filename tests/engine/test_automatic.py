import random
from functools import cache

from lucas.playing.automatic import MAX_TRIALS_PER_MOVE, auto_complete_line, safe_line
from lucas.rules.clearing import search_clearing_line
from lucas.rules.legality import is_won, legal_moves, play, replay
from lucas.solver import solve
from support.positions import arrange, with_idle
from support.strategies import scatter


@cache
def wins_by_foundation_moves(position):
    foundation_moves = (move for move in legal_moves(position) if move.endswith("f"))
    return is_won(position) or any(
        wins_by_foundation_moves(play(position, m)) for m in foundation_moves
    )


def nearly_sorted(rng):
    position = scatter(rng, rng.choice([1, 2, 2]), 9, piles=5, loose=False)

    def height(card):
        return -"A23456789TJQK".index(card[0]) + rng.uniform(0, 1.9)

    return position._replace(tableau=tuple(tuple(sorted(p, key=height)) for p in position.tableau))


def tangled_twins():
    """Nearly in order, with many pairs of which either might go home first."""
    piles = "QH JC 9D JD 8C 8D 3C,QS 5C 6C,QD 9D 8C 7C 8S 4C 4D,QD TD 9H 6H,QS JC 6C 9H,"
    piles += "KS JS TH TC KH TH,TS QH JS TD 7D 8S 9C 5C 4C,KD QC 8D JD 5D 7C,KH 9S 7H,"
    piles += "QC 6D JH 8H,KC 8H,KS 9S 6D,KC KD JH TC 7D TS 7H 9C"
    return arrange(*piles.split(","), homes="3D 5H 7S 6H 3C 7S 2C 5D")


def test_auto_complete_starts_exactly_where_it_wins():
    rng, outcomes = random.Random(1), []
    for _ in range(1500):
        position = nearly_sorted(rng)
        line = auto_complete_line(position)
        outcomes.append(line is not None)
        assert outcomes[-1] == wins_by_foundation_moves(position)
        if line is not None:
            assert all(move.endswith("f") for move in line) and is_won(replay(position, line))
    assert 100 < sum(outcomes) < 1400


def test_auto_complete_lets_the_right_twin_go_first():
    position = arrange("KH QH", "KH JH QH", homes="KC KC KD KD KS KS JH TH")
    assert not wins_by_foundation_moves(play(position, "1-f"))
    assert auto_complete_line(position)[0] == "2-f"


def test_a_long_search_for_auto_complete_is_cut_short_and_would_still_end_soon():
    trials = len(list(search_clearing_line(tangled_twins())))
    assert MAX_TRIALS_PER_MOVE < trials < 200
    assert auto_complete_line(tangled_twins()) is None


def test_auto_complete_waits_for_the_stock_and_the_waste():
    homes = "KC KC KD KD KS KS KH QH"
    assert auto_complete_line(arrange("KH", homes=homes)) == ("1-f",)
    assert auto_complete_line(arrange(stock="KH", homes=homes)) is None
    assert auto_complete_line(arrange(waste="KH", homes=homes)) is None


def test_a_card_is_not_safe_while_its_twin_foundation_lags():
    assert safe_line(with_idle("5H", homes="AC AC AD AD AS AS 4H 3H")) == ()
    assert safe_line(with_idle("5H", "4H", homes="AC AC AD AD AS AS 4H 3H")) == ("2-f", "1-f")


def test_safe_moves_never_lose_a_winnable_position():
    rng, checked = random.Random(2), 0
    while checked < 150:
        position = scatter(rng, 2, 5)
        if (line := safe_line(position)) and solve(position, None, max_positions=2000).moves:
            assert solve(replay(position, line), None, max_positions=50_000).verdict == "winnable"
            checked += 1
