"""A link with a result to beat, for a deal that the player may have won already."""

import pytest

from lucas.solver import solve
from support.page import Page

DAILY = "#daily=2026-12-25&variant=one-deck"


def winner(link):
    page = Page()
    page.ask("link", link=link)
    page.play(*solve(page.game.position, None, max_positions=20_000).moves, ticks=1000)
    return page, page.view["win"], page.ask("share")["links"]["challenge"]


@pytest.mark.parametrize("link", [DAILY, "#deal=3&variant=one-deck"])
@pytest.mark.parametrize("after_reload", [False, True])
def test_a_friends_result_is_compared_with_a_win_and_the_deal_is_offered(link, after_reload):
    page, win, _ = winner(link)
    page.ask("deal", variant="one-deck")
    page.play("d")
    playing, theirs = page.view["id"], f"{link}&beat=80m90sh"
    reply = page.start(page.table, link=theirs) if after_reload else page.ask("link", link=theirs)
    assert reply["comparison"]["own"] == win
    assert reply["comparison"]["friend"] == {"moves": 80, "elapsed": 90_000, "helped": True}
    assert page.view["id"] == playing
    again = page.ask("link", link=theirs, again=True, sure=True)
    assert (again["dealt"], again["challenged"], page.view["moves"]) == (True, True, 0)


def test_the_players_own_link_is_not_a_friends():
    page, win, own_link = winner(DAILY)
    comparison = page.ask("link", link=own_link)["comparison"]
    assert (comparison["own"], comparison["friend"]) == (win, None)
    assert not page.ask("link", link=own_link, again=True)["challenged"]
    assert page.ask("progress")["rivals"] == {}


def test_a_win_on_another_deal_or_a_damaged_result_gives_no_comparison():
    page, _, _ = winner(DAILY)
    for link in ("#deal=3&variant=one-deck&beat=80m90s", f"{DAILY}&beat=80m"):
        assert page.ask("link", link=link)["dealt"]
