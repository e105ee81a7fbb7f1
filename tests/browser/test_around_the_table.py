"""The frame around the cards, and what the table shows of the stock and waste."""

import re
from collections import Counter

import pytest

from lucas.rules.cards import RANKS, SUITS
from lucas.rules.deals import deal
from support.player import PHONE
from support.positions import SLIP, one_slip

REWIND = "Back to the last winnable move"

COUNT_READABLE_WASTE = """() => [...document.querySelectorAll("[data-at=waste]")].filter((card) =>
  card.firstChild.checkVisibility({ visibilityProperty: true }) &&
  [...card.querySelectorAll(".index > *")].every((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return height > 6 && card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  })).length"""

COUNT_ZOOMABLE_SCROLLERS = """() => [...document.querySelectorAll("*")].filter((element) => {
  const { overflowY, touchAction } = getComputedStyle(element);
  return overflowY !== "visible" && touchAction === "auto";
}).length"""

START_COUNTING_MEASUREMENTS = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  window.measured = 0;
  const get = () => void (window.measured += 1);
  Object.defineProperty(document.getElementById("app"), "scrollWidth", { get, configurable: true });
}"""

STOP_COUNTING = """() => delete document.getElementById("app").scrollWidth && window.measured"""

BRIGHTNESS = """async (png) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, picture.width, picture.height);
  const greens = data.filter((_, index) => index % 4 === 1);
  return greens.reduce((sum, green) => sum + green, 0) / greens.length;
}"""
WAYS_ON = [REWIND, "Review", "Restart", "New deal"]


def test_no_card_moves_when_a_hint_a_notice_or_a_bar_comes(shared_player):
    player = shared_player(PHONE).open_position(one_slip())
    player.play(SLIP, "d")
    player.wait_until_idle()
    before = player.card_boxes
    player.ask_for_hint()
    player.button(REWIND).wait_for()
    assert player.card_boxes == before


def test_a_bar_that_is_not_yet_fitted_does_not_widen_the_table(shared_player):
    """The change of variant has the board measured just as the toolbar comes back."""
    player = shared_player(PHONE).visit("#deal=5&variant=one-deck")
    player.resize(320, 568)
    player.visit("#puzzle=1").visit("#deal=5")
    stock = player.page.locator('[data-pile="stock"]').bounding_box()
    assert stock["x"] + stock["width"] <= 320


def test_a_plain_move_does_not_measure_the_page_again(shared_player):
    player = shared_player(PHONE).visit("#deal=7")
    player.page.evaluate(START_COUNTING_MEASUREMENTS)
    for _ in range(8):
        player.play("d")
        player.wait_until_idle()
    # An offer may come or go meanwhile.
    assert player.page.evaluate(STOP_COUNTING) < 5


def test_a_loss_ends_in_a_panel_with_the_score_and_the_ways_on(shared_player):
    player = shared_player(PHONE).visit("#deal=7&variant=one-deck")
    for place in ["1", "9", *["stock"] * 9]:
        if player.state == "playing":
            player.tap(place)
            player.wait_until_idle()
    panel = player.page.locator("#end-panel")
    home = sum(map(len, player.saved.game.position.foundations))
    player.wait_for_text("#end-panel", f"{home} of 52 cards home")
    player.wait_for_text("#end-panel", re.compile("first score|best"))
    assert panel.locator(".actions button").all_inner_texts() == WAYS_ON
    player.press("See the cards")
    assert panel.is_hidden() and player.button(REWIND).count() == 0
    player.press("What now?", "See the cards", "Hint", "Review")
    assert panel.is_hidden()
    player.press("Close review", "Restart this deal")
    assert panel.is_hidden() and player.moves == 0
    player.press("Undo", REWIND)
    player.wait_for_state("playing")
    assert panel.is_hidden()
    for size in [(320, 568), (667, 375), (1440, 900)]:
        player.resize(*size)
        restart, undo = (player.button(name).bounding_box() for name in ("Restart", "Undo"))
        assert undo["x"] - restart["x"] - restart["width"] >= 44
    assert player.page.get_by_role("heading", name="Lucas").bounding_box()["x"] < 40
    player.press("Records")
    player.wait_for_text("dialog", "Past games")


def test_the_waste_is_fanned_and_the_stock_is_counted(shared_player):
    start = deal(7)
    player = shared_player(PHONE).open_position(
        start._replace(waste=start.stock[:23], stock=start.stock[23:])
    )
    player.play("d")
    player.wait_until_idle()
    for size, readable in [((1920, 1080), 24), ((667, 375), 6), ((320, 568), 9), ((390, 664), 9)]:
        player.resize(*size)
        count = player.page.evaluate(COUNT_READABLE_WASTE)
        assert count >= readable, size
        assert count == 24 or player.page.inner_text("#folded-count") == f"+{24 - count}"
    player.press("33 unseen cards")
    left = Counter(start.stock[24:])
    shown = player.page.locator(".stock-table tbody td").all_inner_texts()
    assert shown == [str(left[rank + suit]) for suit in SUITS for rank in RANKS]
    assert player.page.evaluate(COUNT_ZOOMABLE_SCROLLERS) == 0
    player.press("Close")
    player.change_setting("Spread the waste", False)
    assert player.page.evaluate(COUNT_READABLE_WASTE) == 1


def test_the_verdict_stays_beside_a_message_in_landscape(shared_player):
    player = shared_player(PHONE, {"verdict": True}).open_position(one_slip())
    player.resize(667, 375)
    player.ask_for_hint()
    player.wait_for_text("#verdict", "Can still be won")
    player.page.locator("#verdict").tap(trial=True)
    assert player.page.locator("#message p").is_visible()


def test_the_clock_and_the_solver_stop_out_of_sight_and_the_clock_can_be_hidden(shared_player):
    player = shared_player(PHONE).open_position(one_slip())
    with player.paused_timers():
        player.choose_from_more("Watch the coach finish")
        player.wait_for_moves(1)
        player.press("Settings")
        moves_and_time = player.page.text_content("#score")
        assert not player.advance_time(2000), "the solver asks for no move behind a dialog"
        assert player.page.text_content("#score") == moves_and_time
        player.page.get_by_label("Show the clock").uncheck()
        player.press("Close")
        player.wait_for_frames()  # A dialog reports in the next frame that it has closed.
        assert player.page.get_by_role("timer").count() == 0
        player.advance_time(1000)
        player.wait_for_moves(2)

        player.set_hidden(True)
        assert not player.advance_time(2000), "the solver asks for no move in a hidden tab"
        player.set_hidden(False)
    player.wait_for_more_moves(2)


@pytest.mark.parametrize("system", ["dark", "light"])
def test_forced_dark_mode_leaves_the_cards_alone(shared_player, system):
    """A browser that reports a light system gives the page no way to decline."""
    player = shared_player(PHONE, {"theme": "light"}, color_scheme=system).visit("#deal=1")
    player.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    picture = player.page.locator('[data-at="f1"]').screenshot()
    player.devtools.send("Emulation.setAutoDarkModeOverride")
    assert player.page.evaluate(BRIGHTNESS, list(picture)) > 160


def test_the_page_fills_its_fixed_box_whatever_dvh_says(shared_player):
    """An installed Android app can have a box 56 px shorter than its 100dvh."""
    player = shared_player(PHONE).visit("#deal=1")
    player.page.evaluate("document.body.style.bottom = '56px'")
    undo = player.button("Undo").bounding_box()
    player.page.evaluate("document.body.style.bottom = ''")
    assert undo["y"] + undo["height"] == 664 - 56
