"""Finish, Send home, and what a turn reports about its moves."""

import random

import pytest

from lucas.playing.routine import routine_line, search_finish
from lucas.rules.cards import RANK_OF
from lucas.rules.legality import is_won, replay
from lucas.rules.variants import VARIANTS
from lucas.slices import run_to_end
from support.page import Page
from support.positions import arrange, nearly_won, with_idle
from support.strategies import scatter


def tap(page, source, count=1):
    return page.ask("tap", **{"from": str(source), "count": count})


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_finish_wins_and_is_offered_alike_with_the_stock_reversed(variant):
    rng, offers, differences = random.Random(3), 0, 0
    for _ in range(80):
        position = scatter(rng, variant.decks, rng.choice([1, 5, 8]), variant=variant)
        line = run_to_end(search_finish(position))
        other = position._replace(stock=position.stock[::-1])
        differences += (line is None) != (run_to_end(search_finish(other)) is None)
        offers += line is not None
        assert line is None or is_won(replay(position, line))
    assert 5 < offers < 75 and differences == 0


def test_a_routine_line_starts_the_foundations_with_their_aces():
    rng, variant = random.Random(1), VARIANTS["forty-thieves"]
    position = scatter(rng, 2, 13, variant=variant)
    cards = tuple(card for pile in position.foundations for card in pile)
    position = position._replace(stock=cards, foundations=((),) * 8)
    assert is_won(replay(position, routine_line(position)))


def test_finish_is_not_offered_for_a_lucky_order():
    position = arrange("KH")
    position = position._replace(stock=tuple(sorted(position.stock, key=RANK_OF.get)))
    assert routine_line(position) and run_to_end(search_finish(position)) is None


def test_finish_is_offered_by_an_event_and_is_one_turn_and_is_not_help():
    page = Page(nearly_won(), offerFinish=True)
    assert not page.view["finish"]
    assert [event["view"]["finish"] for event in page.events()] == [True]
    assert page.ask("draw")["view"]["finish"], "the offer stands while the new position is checked"
    assert page.events() == []
    reply = page.ask("finish")
    assert all(step["automatic"] for step in reply["steps"])
    assert (page.view["state"], page.view["helped"], page.view["moves"]) == ("won", False, 7)
    assert not page.view["finish"] and page.summary()["games"][0]["outcome"] == "won"
    assert page.ask("undo")["view"]["moves"] == 1


def test_finish_is_refused_where_it_is_not_on_offer():
    page = Page(offerFinish=True)
    assert page.finish_jobs() is None
    assert page.ask("finish")["error"]["code"] == "not_routine"
    page = Page(nearly_won(), offerFinish=True)
    page.finish_jobs()
    assert not page.ask("review")["view"]["finish"]
    assert page.ask("finish")["error"]["code"] == "wrong_mode"


def test_the_search_for_a_finish_does_not_cancel_a_hint():
    page = Page(offerFinish=True)
    page.ask("draw")
    assert page.job("hint")["move"]


def test_every_safe_card_goes_home_in_one_turn():
    page = Page(with_idle("3H 2H", "2H", "5D", waste="2S"))
    assert page.view["safe"] == 4
    assert [step["card"] for step in page.ask("sendHome")["steps"]] == ["2H", "2H", "3H", "2S"]
    assert page.ask("sendHome")["error"]["code"] == "nothing_safe"
    assert page.ask("undo")["view"]["moves"] == 0


def test_a_move_says_what_it_lands_on_and_whether_it_was_safe():
    page = Page(with_idle("3H 2H", "7S", "8S"))
    assert [tap(page, 1)["steps"][0].get("safe") for _ in range(2)] == [True, None]
    assert tap(page, 2)["steps"][0]["onto"] == "8S"
    assert "onto" not in tap(page, 3)["steps"][0]


@pytest.mark.parametrize("runs", [False, True])
def test_a_tap_sends_a_run_home_if_all_of_it_can_go(runs):
    page = Page(with_idle("9S 4H 3H 2H", "5H", empty=2), runs=runs)
    assert page.view["plays"]["1"][2]["tap"] == "f5"
    assert tap(page, 1, 4)["error"]["code"] == ("not_a_run" if runs else "one_card_at_a_time")
    assert [step["to"] for step in tap(page, 1, 3)["steps"]] == ["f5"] * 3
    page.ask("undo")
    assert len(page.move(1, "f1", 2)["steps"]) == 2


def test_a_refusal_says_when_the_cards_were_a_run():
    page = Page(with_idle("9S 5H 4H", "6H", empty=1))
    assert tap(page, 1, 2)["error"]["values"] == page.move(1, 2, 2)["error"]["values"] == {"run": 2}
    assert tap(page, 1, 3)["error"]["values"] == {}
    assert page.move(1, "f1", 2)["error"]["code"] == "foundation_refuses"


@pytest.mark.parametrize(
    "position",
    [with_idle("9S 5H 4H", "6H"), with_idle("9S 5H 4H", empty=1), with_idle("5H 4H", empty=2)],
    ids=["no room to carry it", "no room beside the empty pile", "a whole pile"],
)
def test_move_runs_is_not_offered_for_a_run_that_it_would_not_move(position):
    assert "error" in tap(Page(position, runs=True), 1, 2)
    page = Page(position)
    assert tap(page, 1, 2)["error"]["values"] == page.move(1, 3, 2)["error"]["values"] == {}


def test_related_cards_in_the_stock_are_listed_by_rank():
    page = Page(with_idle("JH"))
    reply = page.ask("relatedCards", id=page.view["places"]["1"][0][0])
    assert reply["inStock"] == ["TH", "TH", "JH", "QH", "QH"]


def test_related_cards_do_not_reveal_the_order_of_the_stock():
    def related_cards(stock):
        page = Page(with_idle("5H", waste="6H 2S", stock=stock))
        reply = page.ask("relatedCards", id=page.view["places"]["1"][0][0])
        return reply["inStock"], [(one["card"], one["depth"]) for one in reply["related"]]

    expected = ["4H", "4H", "5H", "6H"], [("6H", 1)]
    assert related_cards("5H 4H") == related_cards("6H 9D 4H") == expected
