"""Screen readers, keyboard layouts, two-tap moves and long presses."""

from itertools import pairwise

from support.player import PHONE, centre_of_element
from support.positions import IDLE, arrange, stuck, with_idle

# What a screen reader sends: the whole press, to the element itself, at its centre.
SCREEN_READER_PRESS = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, isPrimary: true };
  for (const type of ["pointerdown", "pointerup", "click"])
    element.dispatchEvent(new PointerEvent(type, at));
}"""


def test_a_screen_readers_press_plays_the_top_of_a_tall_pile(shared_player):
    player = shared_player(PHONE).open_position(with_idle("5D 9S 4C 6S 9D 7H", "8H"))
    pile = player.page.locator('[data-pile="1"]')
    for press in (
        lambda: pile.evaluate(SCREEN_READER_PRESS),
        lambda: player.tap_at(*centre_of_element(pile)),
    ):
        press()
        player.wait_for_moves(1)
        player.wait_until_idle()
        assert player.table["2"] == ["8H", "7H"]
        player.press("Undo")
        player.wait_for_moves(0)


def test_keys_work_on_a_russian_layout_and_arrows_after_a_dialog(shared_player):
    player = shared_player().visit("#deal=1")
    for key, code, modifiers, moves in (("в", "KeyD", 0, 1), ("я", "KeyZ", 2, 0)):
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        player.devtools.send("Input.dispatchKeyEvent", event)
        player.wait_for_moves(moves)
    player.press("Settings")
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("ArrowLeft")
    assert player.page.locator("[data-stop]:focus").count() == 1


def test_tap_then_place_changes_its_choice_and_a_review_says_why_nothing_moves(shared_player):
    player = shared_player(PHONE, {"tapToSelect": True}).open_position(with_idle("7H", "4S", "5S"))
    for place in "123":
        player.tap(place)
    player.wait_for_moves(1)
    assert player.table["3"] == ["5S", "4S"]
    player.choose_from_more("Review this game")
    player.button("Close review").wait_for()
    player.tap("1")
    player.page.locator(".review-text", has_text="This is a review").wait_for()


def test_holding_a_card_says_which_related_cards_are_in_the_stock_and_the_waste(shared_player):
    player = shared_player(PHONE).open_position(arrange("7H", "7H", "8H", waste="6H 2S 9D"))
    player.hold(player.centre_of("1"))
    caption = player.page.locator(".caption")
    assert caption.text_content() == (
        "TwinNeighbour in suitIn the waste: 6♥ under 2. In the stock: 6♥, 8♥."
    )
    assert caption.is_visible() and caption.locator("[translate=no]").count() == 3
    player.pointer_up()
    caption.wait_for(state="detached")


def test_enter_on_a_card_with_no_place_mentions_its_run(shared_player):
    piles = ["5D 9H 8H 7H", "TH", *IDLE[:8]]
    player = shared_player().open_position(arrange(*piles, variant="josephine"))
    player.page.locator('[data-stop="1"]').press("Enter")
    player.wait_for_text("#message", "The run from the 9")
    for key in ("Space", "ArrowUp", "ArrowUp", "ArrowRight", "Space"):
        player.page.keyboard.press(key)
    player.wait_for_moves(1)
    assert player.table["2"] == ["TH", "9H", "8H", "7H"]


COUNT_WAKE_LOCKS = """() => {
  window.locks = 0;
  navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
}"""


def test_the_screen_stays_awake_only_while_the_coach_plays(shared_player):
    player = shared_player().visit("#deal=7&variant=one-deck")
    page = player.page
    page.evaluate(COUNT_WAKE_LOCKS)
    with player.paused_timers():
        player.choose_from_more("Watch the coach finish")
        for act, locks in (
            (player.wait_for_engine, 1),
            (lambda: player.set_hidden(True), 0),
            (lambda: player.set_hidden(False), 1),
            (lambda: player.press("Pause"), 0),
            (lambda: player.press("Play"), 1),
            (lambda: page.keyboard.press("Escape"), 0),
        ):
            act()
            page.wait_for_function("(count) => locks === count", arg=locks)
    page.evaluate("delete navigator.wakeLock.request")


def test_large_text_gives_the_language_box_a_row_of_its_own(shared_player):
    player = shared_player(PHONE)
    player.resize(320, 568)
    player.press("Settings")
    box = player.page.locator("dialog select")
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    enlarged = box.bounding_box()
    player.page.evaluate("document.documentElement.style.fontSize = ''")
    assert enlarged["width"] > 260 and enlarged["x"] + enlarged["width"] <= 320


TAB_STOPS = """() => [...document.querySelectorAll("button:enabled, input, [tabindex='0']")]
  .filter((stop) => stop.checkVisibility({ visibilityProperty: true }))
  .map((stop) => {
    const box = (stop.closest("#board") ?? stop).getBoundingClientRect().toJSON();
    return { ...box, name: stop.ariaLabel ?? stop.textContent };
  })"""


def test_tab_follows_the_order_on_screen(shared_player):
    player = shared_player().visit("#deal=1")
    player.play("d")
    faults = []
    for open_mode in (
        player.wait_for_engine,
        lambda: player.choose_from_more("Review this game"),
        lambda: player.follow_link("#puzzle=3"),
    ):
        open_mode()
        for size in ((390, 664), (667, 375), (820, 1180), (1440, 900)):
            player.resize(*size)
            stops = player.page.evaluate(TAB_STOPS)
            assert len(stops) > 5
            for one, following in pairwise(stops):
                is_above = following["bottom"] <= one["top"] + 1
                is_level = following["top"] < one["bottom"] - 1 and not is_above
                is_left = following["right"] <= one["left"] + 1
                # A column at the side starts again from the top.
                is_beside = following["left"] >= one["right"] - 1
                if (is_above and not is_beside) or (is_level and is_left):
                    faults.append((size, one["name"], following["name"]))
    assert not faults, str(faults)


def test_tab_follows_the_order_of_the_loss_panel(shared_player):
    player = shared_player().open_position(stuck())
    player.page.locator("#end-panel h2:focus").wait_for()
    tops = []
    for _ in range(2):
        player.page.keyboard.press("Tab")
        tops.append(player.page.locator("#end-panel :focus").bounding_box()["y"])
    assert tops[0] < tops[1]
