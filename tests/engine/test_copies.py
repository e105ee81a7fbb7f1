"""Copies of a game in other tabs, on other devices and from the first release make one game."""

import json

import pytest

from lucas.solver import solve
from lucas.stored.links import decode_link, encode_position_link
from support.page import Page
from support.positions import nearly_won
from support.readers import FIXTURES

GIVEN_UP = "one-deck/2/1a3185d8498"
VERSION_1 = json.loads((FIXTURES / "game-1.json").read_bytes())


def playing(moves, number="1", **fields):
    page = Page(**fields)
    page.ask("deal", number=number, variant="one-deck" if number == "3" else "two-deck")
    page.play(*"d" * moves)
    return page


def beside(page):
    other = Page(device=page.device)
    other.now = page.now
    return other


def win(page):
    page.play(*solve(page.game.position, None, max_positions=5000).moves, ticks=10)


def latest(page, variant="two-deck"):
    return page.summary(variant)["games"][0]


def version_1(**changes):
    return json.dumps(VERSION_1 | {"helped": False} | changes)


@pytest.mark.parametrize(
    "looks",
    [
        ["review", "endReview"],
        ["resume", "undo"],
        ["resume", "undoSwitch"],
        ["resume", "deal"],
        ["review", "playOn", "undo"],
    ],
    ids=" ".join,
)
def test_looking_at_a_given_up_game_leaves_the_streak_alone(looks):
    page = Page()
    page.import_file((FIXTURES / "export-1-streak.json").read_text("utf-8"))
    assert page.view["deal"] == 7, "a won game does not come to the table"
    for command in looks:
        assert "error" not in page.ask(command, game=GIVEN_UP, variant="one-deck")
    totals = page.summary("one-deck")["totals"]
    assert (totals["streak"], totals["bestStreak"]) == (2, 2)


def test_a_tab_that_has_fallen_behind_catches_up_and_does_not_become_the_latest():
    old = playing(3)
    new = beside(old)
    new.play(*"d" * 12)
    assert latest(old)["moves"] == old.ask("resume", game=new.view["id"])["view"]["moves"] == 15
    new.play("d")
    new.ask("deal", number="2")
    new.play("d")
    reply = old.reload()
    assert (reply["caughtUp"], reply["view"]["moves"]) == (True, 16)
    assert beside(old).view["deal"] == 2


def test_playing_on_from_a_review_keeps_what_another_tab_has_played_since():
    reviewer = playing(3)
    other = beside(reviewer)
    reviewer.ask("review", cursor=2)
    other.play("d", "d", ticks=5000)
    reviewer.catch_up()
    reply = reviewer.ask("playOn")
    assert [reply["view"][key] for key in ("moves", "length", "elapsed")] == [2, 5, 10_000]
    assert "caughtUp" not in reply, "the table is where the player put it"


def test_a_second_import_brings_the_table_up_to_date():
    phone, laptop = playing(5), Page()
    early = phone.export()
    assert laptop.import_file(early)["view"]["moves"] == 5
    phone.play(*"d" * 15)
    assert laptop.import_file(phone.export())["view"]["moves"] == 20
    assert (laptop.import_file(early)["changed"], laptop.view["moves"]) == (0, 20)


def test_an_untouched_deal_is_not_imported():
    page = Page()
    reply = page.import_file(playing(0).export())
    assert (reply["gameCount"], reply["changed"], page.view["deal"]) == (0, 0, 7)
    assert page.device.database == {}


def test_of_two_lines_played_apart_the_later_opens_and_review_has_both():
    phone, laptop = playing(1), Page()
    laptop.import_file(phone.export())
    phone.play(*"d" * 9)
    laptop.now = phone.now
    laptop.play("6-f")
    for page, text in [(phone, laptop.export()), (laptop, phone.export())]:
        assert [line["length"] for line in page.import_file(text)["view"]["lines"]] == [2, 10]
        assert page.summary()["totals"]["played"] == 1


@pytest.mark.parametrize("moves", [0, 1])
def test_a_hint_in_one_tab_is_help_to_the_win_in_another(moves):
    one = playing(moves, "3")
    other = beside(one)
    one.job("hint")
    one.ask("deal")
    other.now = one.now
    win(other)
    assert latest(other, "one-deck")["helped"] and other.view["win"]["helped"]
    assert other.summary("one-deck")["totals"]["bestTime"] is None


def test_help_after_the_win_does_not_touch_it():
    one = playing(1, "3")
    other = beside(one)
    win(other)
    one.now = other.now
    one.job("hint")
    assert not latest(one, "one-deck")["helped"]


def test_an_import_does_not_turn_the_live_verdict_on_over_an_unaided_game():
    imported = playing(1).import_file(playing(1, "2").export(verdict=True, felt="wine"))
    assert imported["settings"] == {"version": 1, "felt": "wine"}


def test_a_won_game_played_on_from_its_middle_can_be_continued_and_keeps_its_win():
    page = playing(0, "3")
    win(page)
    name, first = page.view["id"], page.view["win"]
    page.ask("undo", ticks=500)
    assert page.ask("redo", ticks=500)["view"]["elapsed"] == first["elapsed"]
    page.ask("review", cursor=0)
    whole = decode_link(page.ask("share")["links"]["game"]).game
    assert whole.cursor == first["moves"] and whole.won
    page.ask("playOn")
    page.play(*"d" * 9)
    page.ask("deal")
    page.reload()
    row = latest(page, "one-deck")
    assert (row["outcome"], row["unfinished"], row["moves"]) == ("won", True, first["moves"])
    assert page.ask("review", game=name)["view"]["length"] == first["moves"]
    assert page.ask("resume", game=name)["view"]["moves"] == 9


def test_a_tried_daily_is_found_by_the_first_request_after_a_reload():
    page, day = Page(), {"date": "2026-12-25", "variant": "two-deck"}
    tried = page.ask("daily", **day)["view"]["id"]
    page.play("d")
    page.ask("deal")
    page.reload()
    assert page.ask("daily", **day)["view"]["id"] == tried


def test_games_from_a_position_are_listed_and_not_counted():
    page = Page(autoComplete=True)
    for _ in range(3):
        page.ask("link", link=encode_position_link(nearly_won()))
        page.play("d", "w-f")
    records = page.summary()
    assert [game["outcome"] for game in records["games"]] == ["won"] * 3
    assert [records["totals"][name] for name in ("played", "won", "streak")] == [0, 0, 0]


def test_a_reload_keeps_a_shared_replay_until_it_is_closed():
    page = playing(1)
    page.ask("link", link="#deal=9&game=zz&v=1")
    assert (page.reload()["view"]["deal"], page.view["mode"]) == (9, "reviewing")
    page.ask("endReview")
    assert (page.reload()["view"]["deal"], page.view["mode"]) == (1, "playing")


def test_with_the_database_down_an_export_says_that_it_may_lack_games():
    page = playing(1)
    page.ask("deal", number="2")
    page.play("d")
    page.reload()
    page.device.is_down = True
    reply = page.export_file()
    assert (reply["gameCount"], reply["isWhole"]) == (1, False)
    assert page.ask("clear")["error"]["code"] == "records_unavailable"


@pytest.mark.parametrize("command", ["delete", "clear"])
def test_no_tab_brings_a_deleted_game_back_and_an_import_does(command):
    page = playing(0, "3")
    win(page)
    other, name, text = beside(page), page.view["id"], page.export()
    before = page.summary("one-deck")["games"]
    page.ask(command, game=name)
    other.ask("deal")
    for tab in (other, page):
        tab.reload()
        assert tab.summary("one-deck")["games"] == []
    assert page.import_file(text)["changed"] == 1
    assert other.summary("one-deck")["games"] == before


def test_clearing_leaves_the_cards_on_the_table_and_counts_them_from_the_next_move():
    page = playing(1, "2")
    page.ask("deal", number="1")
    page.play("d", "d")
    assert (page.ask("clear")["view"]["moves"], page.summary()["games"]) == (2, [])
    page.play("d")
    assert [(game["deal"], game["moves"]) for game in page.summary()["games"]] == [(1, 3)]


def test_the_coachs_themes_are_stored_and_are_not_play():
    page = playing(20)
    page.ask("deal", number="2")
    without, before = page.export(), latest(page)
    page.job("habits", variant="two-deck", game=before["id"])
    page.import_file(without)
    page.reload()
    assert latest(page) == before
    assert page.ask("habits", variant="two-deck")["read"] == 1


@pytest.mark.parametrize("command", [None, "undo", "restart"])
def test_a_win_knows_whether_anything_was_taken_back_before_it(command):
    page = playing(1, "3")
    page.ask(command or "refresh")
    win(page)
    page.ask("undo")
    page.ask("redo")
    feats = [notable["feat"] for notable in page.ask("winSummary")["notable"]]
    assert ("no_undo" in feats) == (command is None)


def test_of_two_version_1_copies_the_one_played_further_opens_though_the_other_is_newer():
    page = Page()
    page.device.add_text(VERSION_1["id"], version_1(cursor=5))
    stale = version_1(history="z", cursor=1, turns=1, updated=VERSION_1["updated"] + 9)
    assert page.start({"save": stale, "loaded": [VERSION_1["id"]]})["view"]["moves"] == 5


def test_a_version_1_restart_can_be_undone():
    page = Page()
    page.start({"save": version_1(cursor=0, elapsed=0, shelved=4500)})
    assert (page.ask("undo")["view"]["moves"], page.view["elapsed"]) == (5, 4500)


def test_two_different_games_with_one_id_are_both_kept():
    page = playing(1)
    page.import_file(page.export().replace('"deal":1,', '"deal":2,'))
    assert sorted(game["deal"] for game in page.summary()["games"]) == [1, 2]


def test_games_that_the_first_release_put_aside_as_newer_come_back_with_its_export():
    page, slot = Page(), json.dumps({"version": 2, "save": playing(2, "2").save})
    export = json.loads((FIXTURES / "export-1.json").read_bytes()) | {"games": [], "aside": [slot]}
    page.import_file(json.dumps(export))
    assert (latest(page)["moves"], page.summary()["unreadableCount"]) == (2, 0)


@pytest.mark.parametrize("way", ["running", "reloaded", "with no table"])
def test_a_link_to_a_daily_that_was_tried_goes_on_with_that_try(way):
    page, link = Page(), "#daily=2026-12-25&beat=99m99s"
    page.ask("link", link=link)
    page.play("d", "d")
    page.ask("deal")
    if way == "running":
        reply = page.ask("link", link=link)
    else:
        reply = page.start(page.table if way == "reloaded" else None, link=link)
    assert (reply["view"]["moves"], reply["challenged"]) == (2, True)
    assert reply["view"]["undo"] == ("move" if way == "with no table" else "game")
    assert page.summary()["totals"]["played"] == 1


@pytest.mark.parametrize(("enter", "leave"), [("puzzle", "endPuzzle"), ("review", "endReview")])
def test_a_tab_says_that_it_has_caught_up_once_its_own_game_is_on_show(enter, leave):
    page = playing(3)
    page.ask(enter)
    beside(page).play("d", "d")
    assert not page.catch_up()
    reply = page.ask(leave)
    assert (reply["view"]["moves"], reply["caughtUp"]) == (5, True)


def test_an_import_does_not_turn_the_live_verdict_on_over_another_tabs_unaided_game():
    unaided = playing(3)
    page = beside(unaided)
    page.ask("deal")
    page.play("d")
    page.job("hint")
    helped = playing(1, "2")
    helped.job("hint")
    file = helped.export(verdict=True)
    unaided.play("d")
    assert "verdict" not in page.import_file(file)["settings"]
    unaided.job("hint")
    assert page.import_file(file)["settings"]["verdict"]


def test_a_live_verdict_is_no_help_to_a_tab_that_stayed_hidden():
    page = playing(3)
    assert not page.ask("refresh", options={"verdict": True, "hidden": True})["view"]["helped"]
    page.job("refresh", options={"verdict": True})
    assert page.view["helped"]
