"""One press of Undo takes back a Restart or a change of game, and leaves no trace."""

import pytest

from lucas.rules.variants import VARIANTS
from support.page import Page
from support.positions import stuck
from support.readers import FIXTURES

SLIPS = {
    "Restart": lambda page: page.ask("restart"),
    "New deal": lambda page: page.ask("deal", variant="one-deck"),
    "Continue": lambda page: page.ask("resume", game="two-deck/2/1a3185e1908"),
    "a link": lambda page: page.ask("link", link="#deal=9", sure=True),
    "the daily": lambda page: page.ask("daily", date="2027-01-01", variant="limited"),
}


def in_mid_game():
    page = Page()
    page.now += 10**6
    page.play("d")
    page.import_file((FIXTURES / "export-1.json").read_text("utf-8"))
    page.play("d", "d", "d", ticks=4000)
    page.ask("undo")
    return page


def standing(page):
    records = page.summary()
    rows = sorted((game["id"], game["outcome"], game["moves"]) for game in records["games"])
    return page.view, records["totals"], rows


@pytest.mark.parametrize("taps", [1, 2])
@pytest.mark.parametrize("slip", SLIPS)
def test_undo_takes_back_a_slip_after_a_reload_and_a_double_tap(slip, taps):
    page = in_mid_game()
    before = standing(page)
    for _ in range(taps):
        SLIPS[slip](page)
    assert page.reload()["view"]["undo"] == ("restart" if slip == "Restart" else "game")
    page.ask("undo")
    assert standing(page) == before
    assert page.ask("redo")["view"]["moves"] == 4


@pytest.mark.parametrize("slip", ["Restart", "New deal"])
def test_a_stray_tap_on_the_stock_after_a_slip_erases_nothing(slip):
    page = in_mid_game()
    before = page.view | {"lines": None}
    SLIPS[slip](page)
    page.play("d")
    assert page.ask("undo")["undone"] == "move"
    page.ask("undo")
    assert page.view | {"lines": None} == before
    assert page.summary("one-deck")["totals"]["streak"] == 1


def test_the_way_back_keeps_the_time_spent_thinking():
    page = in_mid_game()
    elapsed = page.view["elapsed"]
    assert page.ask("deal", ticks=30_000)["gaveUp"]
    assert page.ask("undoSwitch", ticks=5000)["view"]["elapsed"] == elapsed + 30_000


def test_the_way_back_closes_once_the_new_deal_is_being_played():
    page = in_mid_game()
    page.ask("deal")
    page.play(*"d" * 11)
    while page.view["undo"]:
        assert page.ask("undo")["undone"] == "move"
    assert page.ask("undoSwitch")["error"]["code"] == "no_such_game"


def test_a_first_visit_has_nothing_to_undo():
    assert Page().view["undo"] is Page(stuck()).view["undo"] is None


def test_the_clock_waits_for_the_first_move_after_a_restart():
    page = in_mid_game()
    page.ask("restart")
    view = page.ask("refresh", ticks=9000)["view"]
    assert (view["elapsed"], view["isTimed"]) == (0, False)


def test_review_reaches_the_line_before_a_restart_and_can_play_on_from_it():
    page = Page()
    page.ask("deal", number="1")
    page.play("d", "d", "d")
    page.ask("restart")
    page.play("6-f")
    assert page.reload()["view"]["lines"] == [
        {"kind": "latest", "length": 1},
        {"kind": "restarted", "length": 3},
    ]
    page.ask("review", line=1, cursor=2)
    page.ask("playOn")
    assert page.game.moves == ("d", "d")
    assert [line["length"] for line in page.view["lines"]] == [3, 1]


def test_undoing_a_restart_keeps_the_line_played_since():
    page = Page()
    page.ask("deal", number="1")
    page.play("d", "d")
    page.ask("restart")
    page.play("6-f")
    page.ask("undo")
    assert [line["length"] for line in page.ask("undo")["view"]["lines"]] == [2, 1]


@pytest.mark.parametrize(
    "way", [[("restart", {}), ("redo", {})], [("review", {"cursor": 1}), ("playOn", {})]], ids=str
)
def test_a_line_stays_within_reach_when_another_is_tried_from_its_middle(way):
    page = Page()
    page.ask("deal", number="1")
    page.play("d", "d", "d")
    for command, fields in way:
        page.ask(command, **fields)
    assert [line["length"] for line in page.view["lines"]] == [3]
    page.play("6-f")
    assert [line["length"] for line in page.reload()["view"]["lines"]] == [2, 3]


def test_undo_takes_back_continuing_the_game_that_a_new_deal_had_just_replaced():
    page = in_mid_game()
    playing = standing(page)
    page.ask("deal")
    dealt = standing(page)
    page.ask("resume", game=playing[0]["id"])
    for before in (dealt, playing):
        page.ask("undo")
        assert standing(page) == before


def outcomes(page, variant="two-deck"):
    return {game["deal"]: game["outcome"] for game in page.summary(variant)["games"]}


def test_a_deal_from_the_review_of_another_game_leaves_the_hidden_one_waiting():
    page = Page()
    page.play("d")
    older = page.view["id"]
    page.ask("deal", number="8")
    page.play("d", "d")
    page.ask("review", game=older)
    assert "gaveUp" not in page.ask("deal")
    assert outcomes(page) == {7: "givenUp", 8: "open"}
    assert page.ask("undo")["view"]["moves"] == 2
    page.ask("review", game=older)
    assert page.ask("playOn")["gaveUp"]  # The page has asked first.
    page.ask("review")
    assert page.ask("deal")["gaveUp"]


def test_a_link_asks_before_it_replaces_the_game_that_waits_in_another_variant():
    page = Page()
    page.play("d", "d")
    page.ask("playVariant", variant="limited")
    page.play("d")
    page.reload()
    assert page.ask("link", link="#deal=9")["ask"]["deal"] == 9
    assert page.view["variant"] == "limited"
    page.ask("link", link="#deal=9", sure=True)
    assert (page.view["deal"], outcomes(page)) == (9, {7: "givenUp"})
    assert [page.ask("undo")["view"]["moves"] for _ in range(2)] == [2, 1]
    assert (page.view["variant"], outcomes(page)) == ("limited", {7: "open"})
    assert page.ask("link", link="#deal=7")["view"]["moves"] == 2


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("way", ["Continue", "Play on"])
def test_a_game_keeps_the_place_that_was_chosen_last_and_gives_up_none_unseen(variant, way):
    page, elsewhere = Page(), "limited" if variant == "one-deck" else "one-deck"
    for number in ("8", "9"):
        page.ask("deal", number=number, variant=variant)
        page.play("d")
    chosen = page.summary(variant)["games"][-1]["id"]
    page.ask("playVariant", variant=elsewhere)
    if way == "Continue":
        page.ask("resume", game=chosen)
    else:
        page.ask("review", game=chosen)
        page.ask("seek", cursor=1)
        page.ask("playOn")
    page.ask("playVariant", variant=elsewhere)
    page.reload()
    assert page.ask("playVariant", variant=variant)["view"]["id"] == chosen
    assert outcomes(page, variant) == {8: "open", 9: "open"}
