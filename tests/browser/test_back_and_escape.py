"""Back and Escape close what is open, and the arrows and the wheel step through a review."""

import pytest

from support.player import PHONE
from support.positions import back_and_forth, nearly_won

OPEN_COUNT = "(count) => (history.state?.open ?? 0) === count"
LEAVE = '[aria-keyshortcuts="Escape"]:visible'
STEPS_BACK_ON_CLOSING = """async () => {
  const steps = [];
  history.go = (step) => (steps.push(step), delete history.go, history.go(step));
  await document.querySelector("dialog .tool-close").click();
  return [...steps];
}"""


def wait_for_entries(player, count):
    player.page.wait_for_function(OPEN_COUNT, arg=count)
    player.wait_for_engine()


@pytest.mark.parametrize("way", ["Back", "Escape"])
def test_each_press_closes_one_thing(shared_player, way):
    player = shared_player(PHONE).visit("#deal=1")
    page = player.page
    close = page.go_back if way == "Back" else lambda: page.keyboard.press("Escape")
    player.play("d", "d")
    for open_mode in (
        lambda: player.choose_from_more("Review this game"),
        lambda: player.follow_link("#puzzle=3"),
    ):
        open_mode()
        page.locator(LEAVE).wait_for()
        page.keyboard.press("?")
        wait_for_entries(player, 2)
        close()
        page.locator("dialog").wait_for(state="detached")
        wait_for_entries(player, 1)
        assert page.locator(LEAVE).count() == 1
        close()
        page.locator(LEAVE).wait_for(state="detached")
        wait_for_entries(player, 0)
        assert (player.moves, player.saved.origin.number, page.url) == (2, 1, player.url)


@pytest.mark.parametrize("way", ["Back", "Escape"])
@pytest.mark.parametrize("ending", ["win", "loss"])
def test_the_panel_that_ends_a_game_is_put_aside(shared_player, way, ending):
    player = shared_player(PHONE)
    page, panel = player.page, player.page.locator("#end-panel")
    player.follow_position(nearly_won() if ending == "win" else back_and_forth())
    if ending == "win":
        player.press("Finish")
    panel.wait_for()
    assert page.evaluate(OPEN_COUNT, 1)
    page.go_back() if way == "Back" else page.keyboard.press("Escape")
    panel.wait_for(state="hidden")
    wait_for_entries(player, 0)
    player.press("What now?", "Start a new deal")
    wait_for_entries(player, 0)
    assert (player.state, player.button("What now?").count()) == ("playing", 0)


def test_escape_puts_a_card_back_before_it_leaves_a_puzzle(shared_player):
    player = shared_player().visit("#puzzle=3")
    player.page.locator('[data-stop="1"]').press("Space")
    player.page.locator("[data-selected]").wait_for()
    player.page.keyboard.press("Escape")
    player.wait_for_engine()
    assert player.page.locator("[data-selected]").count() == 0
    assert player.page.locator(LEAVE).count() == 1


def test_with_nothing_open_back_leaves_whatever_was_opened_before(new_player):
    player = new_player(PHONE).visit_blank_page()
    page = player.page
    with player.visit_without_engine("#deal=5"):
        player.press("Settings")
    page.go_back()
    page.locator("dialog").wait_for(state="detached")
    assert (player.saved.origin.number, page.url) == (5, player.url)
    player.press("More", "Close", "Settings")
    wait_for_entries(player, 1)
    player.reload()
    wait_for_entries(player, 0)
    page.go_back()
    assert page.url == player.url + "elsewhere"


def test_a_link_followed_straight_after_closing_a_dialog_opens(shared_player):
    """The step back in the history must start before the link does, or it would cancel it."""
    player = shared_player(PHONE).visit("#deal=1")
    player.press("Settings")
    wait_for_entries(player, 1)
    assert player.page.evaluate(STEPS_BACK_ON_CLOSING) == [-1]
    player.page.goto(player.url + "#deal=2")
    player.page.wait_for_function("() => !location.hash")
    assert player.saved.origin.number == 2


def test_the_arrows_and_the_wheel_step_through_a_review(shared_player):
    player = shared_player().visit("#deal=1")
    page = player.page
    player.play(*"dddd")
    player.choose_from_more("Review this game")
    page.locator('[aria-keyshortcuts="ArrowLeft"]:visible').click()
    player.wait_for_moves(3)
    for key, moves in (("ArrowLeft", 2), ("ArrowLeft", 1), ("ArrowRight", 2)):
        page.keyboard.press(key)
        player.wait_for_moves(moves)
    page.mouse.move(*player.centre_of("5"))
    for turn, moves in ((100, 3), (-100, 2), (-100, 1)):
        page.mouse.wheel(0, turn)
        player.wait_for_moves(moves)
    page.locator('[data-stop="1"]').press("ArrowRight")
    player.wait_for_moves(2)
    page.keyboard.press("Shift+ArrowRight")
    assert page.locator('[data-stop="2"]:focus').count() == 1
