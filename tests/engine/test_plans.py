from itertools import islice

import pytest

from lucas.catalogue import pick_deal
from lucas.coach.hints import Coach
from lucas.coach.plans import MAX_STEPS, make_plan, steps_of
from lucas.playing.game import Game
from lucas.rules.deals import deal
from lucas.rules.legality import replay
from lucas.rules.moves import DRAW, WASTE
from lucas.rules.variants import VARIANTS
from lucas.solver.slices import run_to_end
from support.aims import is_true
from support.coaching import follow_hints
from support.page import Page
from support.positions import with_idle


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("fair", [False, True])
def test_nine_table_hints_in_ten_have_a_short_plan_whose_aim_is_true(variant, fair):
    game, hints = follow_hints(deal(pick_deal(variant, "easy", (), 2), variant), fair=fair)
    for position, hint in zip(game.positions, hints, strict=False):
        if hint.plan:
            assert hint.plan.moves[0] == hint.move and len(hint.plan.steps) <= MAX_STEPS
            assert is_true(position, hint.plan), hint
    table = [hint for hint in hints if hint.move != DRAW]
    assert sum(hint.plan is not None for hint in table) > 0.9 * len(table)


@pytest.mark.parametrize(
    ("piles", "line", "aim", "steps"),
    [
        (["4S 7D", "8D", "5S"], "1-2 1-3 d", ("empty_pile", 0, "4S", 0), ["1-2", "1-3"]),
        (["4S 7D", "8D", "5S"], "1-2 d 1-3", ("dig_out", 0, "4S", 0), ["1-2"]),
        (
            ["9H 4S 7D", "8D", "5S"],
            "1-2 1-3 w-1",
            ("place_for", WASTE, "8H", 0),
            ["1-2", "1-3", "w-1"],
        ),
        (["3H 8D 7D", "9D"], "1-13 1-2 13-2 d", ("dig_out", 0, "3H", 0), ["1-13 1-2 13-2"]),
        (["3H 2H"], "1-f d", ("make_way", 0, "3H", 0), ["1-f"]),
        (["9H"], "d w-13", ("keep_space", 12, None, 0), ["d"]),
    ],
)
def test_a_plan_looks_no_further_than_the_next_draw(piles, line, aim, steps):
    plan, _ = run_to_end(make_plan(with_idle(*piles, waste="8H", empty=1), tuple(line.split())))
    assert plan == (aim, tuple(tuple(step.split()) for step in steps))


def test_a_plan_is_gathered_from_among_moves_that_it_does_not_need():
    position = with_idle("4S 7D", "8D", "5S", "9H 6C", "7C")
    line = ("1-2", "4-5", "1-3", "d")
    plan, gathered = run_to_end(make_plan(position, line))
    assert plan.moves == ("1-2", "1-3") == gathered[:2]
    assert replay(position, gathered) == replay(position, line)


def hints_along(position, line):
    """The hint at each position of a line that the coach has been given as its winning line."""
    coach, game = Coach(), Game(position)
    coach.verdicts.lines[position] = line
    while True:
        hint, before = run_to_end(coach.winning_hint(game)), game.position
        yield before, hint
        game.play(hint.move)
        coach.follow(before, hint.move, game.position)


def test_an_aim_counts_down_as_its_plan_is_followed():
    hints = hints_along(with_idle("4S 9H 7D", "8D", "5S", "TH"), ("1-2", "1-4", "1-3", "d"))
    for left, (_, hint) in zip((3, 2, 1), hints, strict=False):
        assert (hint.plan.aim.kind, len(hint.plan.steps)) == ("empty_pile", left)


def test_a_card_that_moves_back_and_forth_is_not_a_run_that_moves():
    line = ("1-2", "2-1", "1-2", "2-1")
    assert steps_of(with_idle("8H 7H", "8H"), line) == tuple((move,) for move in line)


def test_the_rest_of_a_partly_moved_run_is_still_one_step():
    position = with_idle("3H 8D 7D", "9D", "4H", empty=1)
    _, (_, hint) = islice(hints_along(position, ("1-13", "1-2", "13-2", "1-3", "d")), 2)
    assert hint.plan.steps == (("1-2", "13-2"), ("1-3",))


def hint_to_move_a_run(page):
    """Follows hints until a plan starts with the move of a whole run."""
    while (hint := page.job("hint")).get("plan", [{}])[0].get("count", 1) == 1:
        move = hint["move"]
        page.ask("draw") if move["goes"] == "draw" else page.ask("tap", **{"from": move["from"]})
    return hint


@pytest.mark.parametrize("runs", [False, True])
def test_the_move_of_a_run_is_one_step_and_one_tap_if_runs_move(runs):
    page = Page(deal(7), runs=runs)
    hint, made = hint_to_move_a_run(page), page.view["moves"]
    step, move = hint["plan"][0], hint["move"]
    assert move["count"] == (step["count"] if runs else 1)
    assert (move["to"] == step["to"]) == runs
    assert page.ask("refresh")["view"]["plays"][move["from"]][0]["tap"] == move["to"]
    tapped = page.ask("tap", **{"from": move["from"]})["view"]["moves"] - made
    assert tapped >= 3 if runs else tapped == 1
