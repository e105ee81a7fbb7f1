"""What the page is told of refills, dealt rows and runs, and of each variant's record."""

import pytest

from lucas.rules.deals import deal
from support.page import Page


def names_in(view, place):
    return [card[1] for card in view["places"][place]]


def test_a_refill_is_listed_with_the_move_that_caused_it():
    page = Page(deal(1, "fortunes-favor"))
    [step] = page.move(1, 6)["steps"]
    assert step["fills"] == [{"id": page.view["places"]["1"][0][0], "card": "8C", "to": "1"}]
    [draw] = page.ask("draw")["steps"]
    assert draw["to"] == "waste" and "fills" not in draw
    [step] = page.move(8, "f")["steps"]
    assert [(fill["card"], fill["to"]) for fill in step["fills"]] == [("2H", "8")]


def test_a_row_is_listed_card_by_card_and_there_is_no_waste():
    start = deal(1, "blockade")
    page = Page(start)
    [step] = page.ask("draw")["steps"]
    dealt = [(fill["to"], fill["card"]) for fill in step["fills"]]
    assert dealt == list(zip(page.view["piles"], start.stock[:12], strict=True))
    assert "waste" not in page.view["places"] and "waste" not in page.view["plays"]
    assert "error" in page.move("waste", 1) and "error" in page.move(1, "waste")


def test_a_run_moves_as_one_with_the_setting_off_only_where_the_rules_say_so():
    pages = {name: Page(deal(1, name), runs=False) for name in ("josephine", "forty-thieves")}
    for page in pages.values():
        page.play("10-6")
    assert pages["forty-thieves"].move(6, 1, 2)["error"]["code"] == "one_card_at_a_time"
    page = pages["josephine"]
    assert page.view["runsMove"] and page.view["plays"]["6"][1] == {"to": ["1"], "tap": "1"}
    [step] = page.ask("tap", **{"from": "6", "count": 2})["steps"]
    assert names_in(page.view, "1")[-3:] == ["8D", "7D", "6D"] and page.view["moves"] == 2
    assert [step["id"], *step["above"]] == [card[0] for card in page.view["places"]["1"][-2:]]


@pytest.mark.parametrize("variant", ["fortunes-favor", "blockade"])
def test_a_hint_names_no_card_that_it_would_bring_from_the_stock(variant):
    page = Page(deal(1, variant))
    for _ in range(8):
        hint = page.job("hint", fair=True)
        unseen = {card[0] for card in page.view["places"]["stock"]}
        fills = [fill for step in (hint["move"], *hint["plan"]) for fill in step.get("fills", [])]
        assert not any(fill["id"] in unseen for fill in fills)
        assert not any(step["id"] in unseen for step in hint["plan"] if "card" in step)
        move = hint["move"]
        if move["from"] == "stock":
            assert move["goes"] == ("row" if variant == "blockade" else "draw")
            page.play("d")
        else:
            assert "error" not in page.move(move["from"], move["to"], move["count"])


def test_each_variant_has_its_record_and_says_whether_a_game_waits():
    page = Page()
    page.play("d")
    page.ask("deal", variant="two-deck")
    page.ask("playVariant", variant="blockade")
    page.play("d")
    page.ask("playVariant", variant="josephine")
    records = page.ask("variantRecords")["variants"]
    assert records["two-deck"] == {"played": 1, "won": 0, "inProgress": False}
    assert records["blockade"] == {"played": 1, "won": 0, "inProgress": True}
    assert records["josephine"] == {"played": 0, "won": 0, "inProgress": False}
