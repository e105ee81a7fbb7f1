import json

import pytest

from lucas.api import openings
from lucas.catalogue import GRADES, grade_of, verdict_of
from lucas.rules.deals import deal
from lucas.solver import solve
from support.page import Page
from support.positions import back_and_forth, nearly_won, stuck, with_idle


def cards_by_id(view):
    return {card[0]: card[1:2] for place in view["places"].values() for card in place}


def test_every_card_keeps_its_id_through_a_game_and_the_stock_stays_hidden():
    page, names = Page(), {}
    for move in solve(deal(7)).moves:
        assert all(len(card) == 1 for card in page.view["places"]["stock"])
        page.play(move)
        assert sorted(cards_by_id(page.view)) == list(range(104))
        for card, name in cards_by_id(page.view).items():
            assert not name or names.setdefault(card, name) == name
    assert page.view["state"] == "won"


def test_the_view_lists_legal_places_and_the_tap_target():
    page = Page(with_idle("2H", "3H", "9S 3H", empty=1))
    assert page.view["plays"]["1"] == [{"to": ["f5", "2", "3", "13"], "tap": "f5"}]
    assert page.view["plays"]["2"] == [{"to": ["13"], "tap": None}]
    assert page.view["plays"]["3"] == [{"to": ["13"], "tap": "13"}]


@pytest.mark.parametrize(
    ("source", "target", "count", "code"),
    [
        (1, 3, 1, "pile_refuses"),
        (1, "f3", 1, "foundation_refuses"),
        (1, 2, 2, "one_card_at_a_time"),
        ("f1", 2, 1, "stays_home"),
        (1, "waste", 1, "not_a_target"),
        (1, "stock", 1, "not_a_target"),
    ],
)
def test_a_refusal_names_the_rule_and_changes_nothing(source, target, count, code):
    page = Page(back_and_forth())
    before = page.save
    assert page.move(source, target, count)["error"]["code"] == code
    assert page.save == before


def test_stuck_and_blocked_are_told_apart():
    assert (Page(stuck()).view["state"], Page(stuck()).view["blocked"]) == ("stuck", False)
    assert (Page(back_and_forth()).view["state"], Page(back_and_forth()).view["blocked"]) == (
        "playing",
        True,
    )


def test_one_undo_takes_back_a_move_with_its_automatic_moves_for_good():
    page = Page(with_idle("3H 2H 2H 7S", "8S"), safeHome=True)
    steps = page.move(1, 2)["steps"]
    assert [step["automatic"] for step in steps] == [False, True, True, True]
    assert page.ask("undo")["view"]["moves"] == 0
    assert page.ask("refresh")["view"]["moves"] == 0
    assert page.ask("redo")["view"]["moves"] == 4


@pytest.mark.parametrize("is_on", [True, False])
def test_auto_complete_follows_its_setting(is_on):
    page = Page(nearly_won(), autoComplete=is_on)
    page.play("d", "w-f")
    assert page.view["state"] == ("won" if is_on else "playing")
    assert page.ask("undo")["view"]["moves"] == 1


def test_a_run_counts_as_its_single_moves_and_is_undone_as_one():
    page = Page(with_idle("5D 9H 8H", "TH", empty=1), runs=True)
    assert page.view["plays"]["1"][1] == {"to": ["2"], "tap": "2"}
    assert page.move(1, 2, 2)["view"]["moves"] == 3
    assert page.ask("undo")["view"]["moves"] == 0


def test_a_save_reopens_with_its_history_clock_and_help():
    page = Page()
    page.play("d", "d", "d", ticks=500)
    page.job("hint")
    page.ask("undo")
    again = Page()
    again.start(save=page.save, played=40)
    assert again.view == page.view | {"elapsed": 1040}
    assert again.view["helped"] and again.ask("redo")["view"]["moves"] == 3


def test_restart_zeroes_the_clock_and_redo_brings_it_back():
    page = Page()
    page.play("d", "d", ticks=500)
    assert page.ask("restart")["view"]["elapsed"] == 0
    assert page.ask("redo", ticks=7)["view"]["elapsed"] == 500


def test_a_link_never_silently_replaces_a_game_in_progress():
    page = Page()
    assert page.ask("link", link="#deal=8")["view"]["deal"] == 8
    page.play("d")
    assert page.ask("link", link="#deal=9")["ask"]["deal"] == 9
    assert page.ask("link", link="#deal=8")["alreadyOpen"]
    assert "error" in page.ask("link", link="#deal=x")
    assert page.ask("link", link="#deal=9&game=zz&v=1")["view"]["mode"] == "reviewing"
    assert (page.ask("endReview")["view"]["deal"], page.view["moves"]) == (8, 1)
    assert page.ask("link", link="#deal=9", sure=True)["view"]["deal"] == 9


@pytest.mark.parametrize("variant", ["two-deck", "one-deck"])
@pytest.mark.parametrize("grade", [None, *GRADES])
def test_a_winnable_deal_is_proved_and_new_to_the_player(variant, grade):
    page = Page()
    first = page.ask("deal", variant=variant, grade=grade, seed=5)["view"]
    assert verdict_of(first["deal"], variant) == "winnable"
    assert grade in (None, grade_of(first["deal"], variant))
    page.play("d")
    page.ask("deal", number="1")
    page.reload()
    page.catch_up()
    second = page.ask("deal", variant=variant, grade=grade, seed=5)["view"]
    assert second["deal"] != first["deal"]


def test_with_winnable_off_any_deal_can_come():
    assert Page().ask("deal", winnable=False)["view"]["deal"] > 100_000


def test_an_opening_view_is_what_the_engine_then_shows():
    for view in json.loads(openings())[:3]:
        shown = Page().ask("deal", number=str(view["deal"]))["view"] | {"id": view["id"]}
        assert view.items() <= shown.items()
