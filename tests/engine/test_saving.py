"""No move is lost and no record is false, at the edges of saving."""

import json
from itertools import permutations

import pytest

from lucas.solver import solve
from support.page import Page
from support.readers import FIXTURES

YEAR = 365 * 24 * 3600 * 1000
DAILY = {"date": "2026-12-25", "variant": "one-deck"}


def playing(draws, number="3", variant="one-deck", page=None):
    page = page or Page()
    page.ask("deal", number=number, variant=variant)
    page.play(*"d" * draws)
    return page


def new_tab(page):
    other = Page(device=page.device)
    other.now = page.now
    other.catch_up()
    return other


def other_device(page):
    """A device whose games have other ids, and whose clock reads later."""
    other = Page()
    other.now, other.name = page.now + 60_000, page.name + 10
    return other


def win(page):
    page.play(*solve(page.game.position, None, max_positions=5000).moves)


def win_a_game(page):
    win(playing(0, page=page))


def games(page, *fields, variant="one-deck"):
    return [tuple(game[field] for field in fields) for game in page.summary(variant)["games"]]


def totals(page):
    return page.summary("one-deck")["totals"]


# Tabs and failing storage


def test_a_duplicated_tab_that_reloads_does_not_take_the_first_tabs_moves():
    first = playing(2, variant="two-deck")
    duplicate = first.duplicate()
    duplicate.reload()
    first.play(*"d" * 20)
    duplicate.ask("refresh")
    assert new_tab(first).view["moves"] == 22


def test_with_local_storage_full_a_reload_and_a_new_tab_have_every_move():
    page = playing(1, variant="two-deck")
    page.device.is_full = True
    page.play(*"d" * 20)
    assert page.device.shared_table is None
    assert new_tab(page).view["moves"] == page.reload()["view"]["moves"] == 21


def test_a_move_that_only_the_tab_had_kept_is_stored_by_the_reload():
    page = playing(1)
    page.device.is_full = page.device.is_down = True
    page.play("d")
    page.device.is_down = False
    page.reload()
    assert new_tab(page).view["moves"] == 2


def test_an_old_slot_is_converted_once_while_the_database_is_down():
    page, slot = Page(), {"version": 2, "save": playing(2).save, "ticks": 0}
    page.device.add_text("slot:old", json.dumps(slot))
    page.device.is_down = True
    page.catch_up()
    assert games(page, "moves") == [(2,)]


def test_a_new_deal_can_be_undone_once_a_database_that_was_down_at_start_up_is_back():
    page = playing(2)
    page.ask("deal", variant="one-deck")
    page.device.is_down = True
    page.reload()
    page.device.is_down = False
    page.catch_up()
    assert page.ask("undo")["view"]["moves"] == 2


def played_apart_in_two_tabs():
    """Returns a third tab, which has yet to hear of either line."""
    one = playing(1)
    other, third = new_tab(one), playing(0, "1", "two-deck", new_tab(one))
    one.play("d", "d")
    other.ask("undo")
    other.play(other.game.legal_moves()[0])
    return third


def test_an_export_has_a_game_whose_rows_it_is_the_first_to_merge():
    receiver = Page()
    receiver.import_file(played_apart_in_two_tabs().export())
    assert games(receiver, "deal") == [(3,)]


def test_a_variant_goes_on_with_a_game_whose_rows_it_is_the_first_to_merge():
    assert played_apart_in_two_tabs().ask("playVariant", variant="one-deck")["view"]["deal"] == 3


def test_each_variant_keeps_its_game_in_progress():
    page = playing(2)
    page.ask("playVariant", variant="limited")
    page.play("d")
    page.reload()
    assert page.ask("playVariant", variant="one-deck")["view"]["moves"] == 2
    assert games(page, "outcome") == games(page, "outcome", variant="limited") == [("open",)]


# Imports


def test_an_import_finishes_though_the_player_asks_for_a_hint_and_deals():
    page = playing(1, "2")
    for step in page.import_steps(playing(3).export()):
        page.ask("hint")
        page.ask("cancel")
        page.ask("deal")
        imported = step
    assert imported["changed"] == 1 and (3, 3) in games(page, "deal", "moves")


def test_an_import_brings_the_current_game_and_not_the_one_given_up():
    a = playing(3)
    b = other_device(a)
    b.import_file(a.export())
    b.play("d", "d")
    playing(7, "2", page=b)
    a.now = b.now
    assert a.import_file(b.export())["switched"]
    assert (a.view["deal"], a.view["moves"]) == (2, 7)
    a.play("d")
    assert games(a, "deal", "outcome") == [(2, "open"), (3, "givenUp")]


def test_a_game_begun_during_an_import_stays_on_the_table():
    a = playing(3)
    b = other_device(a)
    b.import_file(a.export())
    file = playing(7, "2", page=b).export()
    for step in a.import_steps(file):
        if step.get("share") == 1 and "imported" not in step:
            playing(1, "4", page=a)
    assert a.view["deal"] == 4


@pytest.mark.parametrize("has_open_game", [True, False])
def test_any_order_of_imports_ends_with_the_same_table(has_open_game):
    sender = playing(has_open_game * 2, "5", "limited")
    files = [playing(1, page=sender).export()]
    win(sender)
    files.append(sender.export())
    for order in permutations(files):
        page = other_device(sender)
        for file in order:
            page.import_file(file)
        assert page.view["moves"] == has_open_game * 2


# Clocks


@pytest.mark.parametrize("gives_up_first", [False, True])
def test_a_clock_that_was_a_year_ahead_does_not_end_the_streak(gives_up_first):
    page = Page()
    page.now += YEAR
    playing(1, "2", page=page)
    if gives_up_first:
        page.ask("deal", variant="one-deck")
    page.now -= YEAR
    for _ in range(3):
        win_a_game(page)
    assert totals(page)["streak"] == 3
    assert max(games(page, "at"))[0] <= page.now


def test_the_order_of_endings_does_not_depend_on_a_game_between_them():
    page = Page()
    page.now += YEAR
    playing(1, "2", page=page).ask("deal", variant="one-deck")
    page.now -= YEAR
    for _ in range(3):
        win_a_game(page)
    first_win = next(
        game for game, outcome in games(page, "id", "outcome")[::-1] if outcome == "won"
    )
    page.ask("delete", game=first_win)
    assert totals(page)["streak"] == 2


def test_help_taken_with_the_clock_ahead_comes_before_the_win():
    page = playing(0)
    page.now += YEAR
    page.job("hint")
    page.now -= YEAR
    win(page)
    assert games(page, "outcome", "helped") == [("won", True)]


# Help


def test_a_hint_on_a_daily_with_no_move_outlasts_a_new_deal():
    page = Page()
    page.ask("daily", **DAILY)
    page.job("hint")
    page.ask("deal", variant="one-deck")
    page.reload()
    page.ask("daily", **DAILY)
    win(page)
    assert games(page, "outcome", "helped") == [("won", True)]


def test_a_hint_that_is_cancelled_is_no_help():
    page = playing(0)
    page.ask("hint")
    page.ask("cancel")
    win(page)
    assert totals(page)["unaided"] == 1


def test_taking_up_ones_own_other_line_is_no_help():
    a = playing(1)
    b = other_device(a)
    b.import_file(a.export())
    a.play("d")
    b.ask("restart")
    a.import_file(b.export())
    assert a.view["moves"] == 0
    a.job("review", line=1)
    assert a.ask("playOn")["view"]["moves"] == 2
    win(a)
    assert games(a, "outcome", "helped") == [("won", False)]


def test_playing_on_from_a_past_game_keeps_what_another_tab_has_played_since():
    page = playing(2)
    game = page.view["id"]
    playing(11, "1", "two-deck", page)
    page.ask("review", game=game, line=0, cursor=1)
    other = new_tab(page)
    other.ask("resume", game=game)
    other.play("d")
    page.catch_up()
    assert page.ask("playOn")["view"]["length"] == 3


# Deletion


@pytest.mark.parametrize("has_heard", [False, True])
def test_undoing_a_new_deal_in_another_tab_does_not_undo_clear_records(has_heard):
    page = playing(2)
    page.ask("deal", variant="one-deck")
    new_tab(page).ask("clear")
    if has_heard:
        page.catch_up()
    page.ask("undo")
    assert totals(page)["played"] == totals(new_tab(page))["played"] == 0


def test_a_new_deal_can_be_undone_though_it_is_how_the_tab_learns_of_a_deletion():
    page = playing(1, "2")
    deleted = page.view["id"]
    playing(2, page=page)
    new_tab(page).ask("delete", game=deleted)
    page.ask("deal", variant="one-deck")
    assert page.ask("undo")["view"]["moves"] == 2


def test_a_tab_that_stayed_open_does_not_undo_clear_records():
    page = Page()
    page.ask("daily", **DAILY)
    win(page)
    for number in range(1, 9):
        playing(1, str(number), page=new_tab(page))
    new_tab(page).ask("clear")
    records = page.summary("one-deck")
    assert (records["totals"]["played"], records["calendar"]["streak"]) == (0, 0)


def test_importing_a_deleted_game_keeps_the_moves_made_since_the_deletion():
    page = playing(3)
    file = page.export()
    page.ask("clear")
    page.play("d", "d")
    page.import_file(file)
    assert page.view["moves"] == 5


def test_a_daily_that_was_won_with_help_and_deleted_can_be_played_afresh():
    page = Page()
    page.ask("daily", **DAILY)
    page.job("hint")
    win(page)
    page.ask("clear")
    assert page.ask("daily", **DAILY)["view"]["moves"] == 0


def test_a_game_deleted_in_version_2_does_not_return_from_a_slots_undo_history():
    page, text = Page(), (FIXTURES / "slot-2.json").read_text("utf-8")
    page.device.add_text("slot:own", text)
    page.start({"save": json.loads(text)["save"], "switches": json.loads(text)["back"]})
    assert games(page, "deal", variant="forty-thieves")
    assert games(page, "deal", variant="two-deck") == []


def test_an_import_that_ends_during_a_puzzle_leaves_the_puzzle_on_show():
    export, page = playing(2).export(), Page()
    page.ask("puzzle", number=1)
    assert page.import_file(export)["changed"] == 1
    assert page.view["mode"] == "puzzling"


def test_undo_in_a_game_that_was_chosen_again_takes_back_its_last_move():
    page = playing(2)
    page.ask("playVariant", variant="limited")
    page.ask("playVariant", variant="one-deck")
    view = page.ask("undo")["view"]
    assert (view["variant"], view["moves"]) == ("one-deck", 1)


def test_the_first_deal_of_a_variant_is_easy_unless_a_grade_is_chosen():
    page = Page()
    for variant in ("blockade", "josephine", "fortunes-favor"):
        assert page.ask("playVariant", variant=variant, grade=None)["view"]["grade"] == "easy"
    assert page.ask("playVariant", variant="limited", grade="hard")["view"]["grade"] == "hard"
