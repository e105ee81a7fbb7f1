import pytest

from lucas.catalogue import pick_deal
from lucas.coach.plans import MAX_STEPS, make_plan, steps_of
from lucas.rules.deals import deal
from lucas.rules.legality import replay
from lucas.rules.moves import DRAW
from lucas.rules.variants import VARIANTS
from lucas.solver.slices import finish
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
            ("place_for", 13, "8H", 0),
            ["1-2", "1-3", "w-1"],
        ),
        (["3H 8D 7D", "9D"], "1-13 1-2 13-2 d", ("dig_out", 0, "3H", 0), ["1-13 1-2 13-2"]),
        (["3H 2H"], "1-f d", ("make_way", 0, "3H", 0), ["1-f"]),
        (["9H"], "d w-13", ("keep_space", 12, None, 0), ["d"]),
    ],
)
def test_a_plan_looks_no_further_than_the_next_draw(piles, line, aim, steps):
    plan, _ = finish(make_plan(with_idle(*piles, waste="8H", empty=1), tuple(line.split())))
    assert plan == (aim, tuple(tuple(step.split()) for step in steps))


def test_a_plan_is_gathered_from_among_moves_that_it_does_not_need():
    position = with_idle("4S 7D", "8D", "5S", "9H 6C", "7C")
    line = ("1-2", "4-5", "1-3", "d")
    plan, gathered = finish(make_plan(position, line))
    assert plan.moves == ("1-2", "1-3") == gathered[:2]
    assert replay(position, gathered) == replay(position, line)


def test_an_aim_counts_down_as_its_plan_is_followed():
    position = with_idle("4S 9H 7D", "8D", "5S", "TH")
    page = Page(position)
    page.api.session.coach.verdicts.lines[position] = ("1-2", "1-4", "1-3", "d")
    for left in (3, 2, 1):
        hint = page.job("hint")
        assert (hint["aim"]["kind"], len(hint["plan"])) == ("empty_pile", left)
        page.ask("tap", **{"from": "1"})


def test_a_card_that_is_shuttled_about_is_not_a_run_that_moves():
    line = ("1-2", "2-1", "1-2", "2-1")
    assert steps_of(with_idle("8H 7H", "8H"), line) == tuple((move,) for move in line)


def test_the_rest_of_a_run_on_its_way_is_still_called_a_run():
    position = with_idle("3H 8D 7D", "9D", "4H", empty=1)
    page = Page(position)
    page.api.session.coach.verdicts.lines[position] = ("1-13", "1-2", "13-2", "1-3", "d")
    page.job("hint")
    page.play("1-13")
    assert [step["count"] for step in page.job("hint")["plan"]] == [2, 1]


@pytest.mark.parametrize(("runs", "count", "target"), [(False, 1, "13"), (True, 2, "2")])
def test_a_runs_move_is_one_step_and_one_tap_if_runs_move(runs, count, target):
    position = with_idle("3H 8D 7D", "9D", empty=1)
    page = Page(position, runs=runs)
    page.api.session.coach.verdicts.lines[position] = ("1-13", "1-2", "13-2", "d")
    hint = page.job("hint")
    assert [(step["card"], step["count"]) for step in hint["plan"]] == [("8D", 2)]
    assert (hint["move"]["count"], hint["move"]["to"]) == (count, target)
    assert page.ask("look")["view"]["plays"]["1"][0]["tap"] == target
    assert page.ask("tap", **{"from": "1"})["view"]["moves"] == (3 if runs else 1)
