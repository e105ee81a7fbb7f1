"""What `import lucas` offers refuses nonsense by its cause, and leaves its arguments alone."""

import copy
import math
from datetime import date

import pytest

import lucas
from lucas.rules.variants import VARIANTS

START = lucas.deal(1)
TAKERS = [
    lucas.encode_position,
    lucas.legal_moves,
    lucas.is_won,
    lucas.is_stuck,
    lambda position: lucas.play(position, "4-1"),
    lambda position: lucas.replay(position, ["6-f", "4-1", "d"]),
    lambda position: lucas.solve(position, None, max_positions=50)[:3],
    lambda position: lucas.play_fair(position, 0)[:3],
    lambda position: lucas.Game(position).position,
]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (START._replace(stock=()), "is missing"),
        (START._replace(waste=("7H",)), "three 7♥"),
        (START._replace(waste=("1X",)), "not a card"),
        (START._replace(waste=([],)), "not a card"),
        (START._replace(stock=None), '"stock" must be a list'),
        (START._replace(tableau=START.tableau[:11]), "11 piles"),
        (START._replace(foundations=START.foundations[:3]), "3 foundations"),
        (START._replace(foundations=(("2C",), *START.foundations[1:])), "foundation 1 must"),
        (START._replace(foundations=((), *START.foundations[1:]), waste=("AC",)), "foundation 1"),
        (lucas.encode_position(START), "not a Position"),
        (None, "not a Position"),
    ],
    ids=range(11),
)
def test_an_impossible_position_is_refused_everywhere(position, cause):
    for take in TAKERS:
        with pytest.raises(lucas.FormatError, match=cause):
            take(position)


def test_a_position_made_of_lists_works_and_is_left_as_it_was():
    tableau, waste, stock, homes = START
    lists = lucas.Position([*map(list, tableau)], [*waste], [*stock], [*map(list, homes)])
    before = copy.deepcopy(lists)
    assert [take(lists) for take in TAKERS] == [take(START) for take in TAKERS]
    assert lists == before


@pytest.mark.parametrize("budget", [math.nan, -1, -math.inf, "5", True, [1]])
def test_a_senseless_budget_is_refused(budget):
    for function in (lucas.solve, lucas.play_fair):
        with pytest.raises(lucas.FormatError, match="seconds must be"):
            function(START, budget)
    with pytest.raises(lucas.FormatError, match="max_positions must be"):
        lucas.solve(START, max_positions=budget)


def test_budgets_at_the_edges_make_sense():
    assert lucas.solve(START, 0).verdict == lucas.solve(START, max_positions=0).verdict == "unknown"
    assert lucas.solve(START, math.inf, max_positions=math.inf).verdict == "winnable"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lucas.play(START, ["d"]), "not a move"),
        (lambda: lucas.Game(START).play(["d"]), "not a move"),
        (lambda: lucas.replay(START, None), "must be a list"),
        (lambda: lucas.daily_deal("2026-12-25"), "not a datetime.date"),
    ],
)
def test_other_arguments_of_the_wrong_kind_are_refused(call, cause):
    with pytest.raises(lucas.FormatError, match=cause):
        call()


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_can_be_dealt_written_solved_and_played(variant):
    start = lucas.deal(lucas.daily_deal(date(2026, 12, 25), variant), variant)
    game = lucas.Game(lucas.decode_position(lucas.encode_position(start)))
    game.play(*lucas.solve(start, None, max_positions=120_000).moves)
    assert game.won and not game.stuck and game.legal_moves() == []
    fair = lucas.play_fair(start)
    assert lucas.is_won(lucas.replay(start, fair.moves)) == (fair.verdict == "winnable")
