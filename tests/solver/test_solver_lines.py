"""Lines are legal, short and free of detours."""

from itertools import accumulate, pairwise
from random import Random
from statistics import median

import pytest
from brute_force import unordered

from lucas.rules.deals import deal
from lucas.rules.legality import is_won, play, replay
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE
from lucas.slices import run_to_end
from lucas.solver import solve
from lucas.solver.tuned.card_moves import STOCK
from lucas.solver.tuned.codes import CODE_OF
from lucas.solver.tuned.shortening import line_of, shorten
from lucas.tools.samples import mid_game
from support.strategies import random_line, scatter


@pytest.fixture(scope="module")
def wins():
    starts = [deal(n) for n in range(1, 61)] + [deal(n, "one-deck") for n in range(1, 21)]
    starts += map(mid_game, range(1, 21))
    solved = [(start, solve(start, None, max_positions=3000)) for start in starts]
    wins = [(start, found.moves) for start, found in solved if found.verdict == "winnable"]
    assert len(wins) > 90
    return wins


def positions_along(start, line):
    return list(accumulate(line, play, initial=start))


def card_moves_of(start, line):
    return [
        (STOCK, WASTE, 0)
        if move == DRAW
        else (*ENDS_OF[move], CODE_OF[position.cards_at(ENDS_OF[move][0])[-1]])
        for position, move in zip(positions_along(start, line), line, strict=False)
    ]


def test_lines_win_and_never_return_to_a_position(wins):
    for start, line in wins:
        positions = positions_along(start, line)
        assert is_won(positions[-1])
        assert len(set(map(unordered, positions))) == len(positions)


def test_no_card_moves_twice_running(wins):
    for start, line in wins:
        for (_, target, _), (source, _, _) in pairwise(card_moves_of(start, line)):
            assert target != source or target == WASTE


def test_a_card_takes_the_first_empty_pile(wins):
    for start, line in wins:
        for position, move in zip(positions_along(start, line), line, strict=False):
            target = HOME if move == DRAW else ENDS_OF[move][1]
            if target != HOME and not position.tableau[target]:
                assert target == position.tableau.index(())


def test_lines_for_whole_deals_are_short(wins):
    assert median(len(line) for start, line in wins if len(start.stock) == 57) <= 215


def test_shortening_any_line_keeps_it_legal_and_its_end_the_same():
    rng, before, after = Random(1), 0, 0
    for _ in range(400):
        start = scatter(rng, rng.randint(1, 2), rng.randint(1, 9), rng.randint(8, 13))
        line, end = random_line(start, rng, 60)
        moves = card_moves_of(start, line)
        run_to_end(shorten(start, moves))
        assert unordered(replay(start, line_of(start, moves))) == unordered(end)
        before, after = before + len(line), after + len(moves)
    assert after < before * 0.7
