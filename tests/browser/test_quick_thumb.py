"""Taps in a hurry, held buttons, chores, and the ways in that are not a finger."""

import time

from support.player import PHONE
from support.positions import arrange, nearly_won, with_idle

# What a screen reader sends: the whole press, to the element itself, at its centre.
READER_PRESS = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, isPrimary: true };
  for (const type of ["pointerdown", "pointerup", "click"])
    element.dispatchEvent(new PointerEvent(type, at));
}"""

WATCH_AUDIO = """window.contexts = [];
AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); }
};"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drum(player, point, count, pause=0.12):
    start = time.time()
    for beat in range(count):
        time.sleep(max(0, start + beat * pause - time.time()))
        player.tap_when(point, start + beat * pause)
    player.settle()


def test_a_double_tap_that_the_browser_moves_onto_a_button_keeps_to_it(join):
    player = join(PHONE).visit("#deal=7")
    player.play("d", "d")
    player.press("Undo")
    x, _ = centre(player.button("Redo"))
    player.choose("Review this game")
    player.button("Play on from here").wait_for()
    player.page.keyboard.press("Shift")  # A key ends the rhythm of the taps so far.
    edge, start = (x, PHONE["viewport"]["height"] - 0.05), time.time()
    player.tap_when(edge, start)
    player.page.locator(".bar").wait_for(state="detached")
    player.tap_when(edge, start + 0.12)
    player.settle()
    assert player.moves == 1


def test_taps_in_rhythm_act_only_on_what_they_were_aimed_at(join):
    player = join(PHONE).visit("#deal=7&variant=one-deck")
    player.tap("1")
    player.tap("9")
    drum(player, player.point("stock"), 11, pause=0.3)
    assert player.state == "stuck" and player.saved.origin.number == 7
    assert player.page.locator(".notice").is_visible(), "the empty stock's refusal waits behind it"

    player.press("Undo")
    player.settle()
    before = player.saved.game
    for name in ("Close review", "Play on from here"):
        player.choose("Review this game")
        drum(player, centre(player.button(name)), 3)
        after = player.saved.game
        assert (after.cursor, after.steps) == (before.cursor, before.steps)
        assert player.page.locator("dialog, .bar").count() == 0

    drum(player, centre(player.button("More")), 2)
    assert player.page.locator("dialog h2").inner_text() == "More"
    drum(player, centre(player.button("Close")), 2)
    assert player.page.locator("dialog").count() == 0


def test_a_button_that_is_meant_to_be_drummed_takes_every_tap(join):
    player = join(PHONE).visit("#deal=7&variant=one-deck")
    player.choose("Watch the solver finish")
    speed = player.page.locator(".watch .button").first
    speed.tap()
    drum(player, centre(speed), 2)
    assert speed.inner_text().startswith("Speed 8")
    player.choose("Daily deal")
    previous, spots = player.button("Previous month"), set()
    for _ in range(6):
        previous.dispatch_event("click")
        spots.add(centre(previous))
    assert len(spots) == 1


def test_a_script_that_taps_the_card_under_a_closed_dialog_is_made_to_wait(join):
    player = join(PHONE).visit("#deal=1")
    player.press("Look through the waste: 0 cards")
    player.tap("6")
    player.page.locator('[data-at="6"][data-index="2"]').tap()
    player.wait_for_moves(1)


def test_taps_through_auto_complete_leave_the_win_panel_alone(join):
    player = join(PHONE).lay(nearly_won())
    player.play("d", "w-f")
    spot = centre(player.button("Deal again"))
    player.press("Undo")
    player.settle()
    player.page.evaluate(
        """() => addEventListener("pointerup", () => document.querySelector(".tool-redo").click(),
          { once: true })"""
    )
    drum(player, spot, 6, pause=0.25)
    assert player.state == "won"
    player.press("Deal again")
    player.wait_for_state("playing")


def test_holding_undo_or_redo_repeats_and_stops_at_the_ends(join):
    player = join(PHONE).visit("#deal=2")
    player.play("d")
    player.press("Deal options")
    player.page.locator("#deal-number").fill("1")
    player.page.keyboard.press("Enter")
    player.wait_for_moves(0)
    player.play(*"dddd")
    for name, end in (("Undo", 0), ("Redo", 4)):
        player.down(centre(player.button(name)))
        player.wait_for_moves(end)
        time.sleep(0.3)
        player.up()
        player.settle()
        assert (player.moves, player.saved.origin.number) == (end, 1)
    for _ in range(12):
        player.page.keyboard.down("u")
    player.page.keyboard.up("u")
    player.settle()
    assert (player.moves, player.saved.origin.number) == (0, 1)
    player.play("d")
    drum(player, centre(player.button("Undo")), 4, pause=0.3)
    assert (player.moves, player.saved.origin.number) == (0, 1)


def test_finish_is_offered_wins_without_help_and_is_undone_at_once(join):
    player = join(PHONE).lay(nearly_won())
    player.press("Finish")
    player.wait_for_state("won")
    assert not player.saved.helped and player.button("Finish").count() == 0
    player.press("Undo")
    player.wait_for_moves(0)
    player.button("Finish").wait_for()
    player.page.keyboard.press("n")
    player.button("Finish").wait_for(state="detached")


def test_safe_cards_and_runs_go_home_at_once_and_settings_are_offered_once(join):
    player = join(PHONE).lay(with_idle("2H", "2H", "3H", "2S", "5D 4D 3D 2D", "9H 8H", empty=1))
    sends = (lambda: player.tap("f1"), lambda: player.press("Send home"))
    for send in (*sends, lambda: player.page.keyboard.press("s")):
        send()
        player.wait_for_moves(5)
        player.press("Undo")
        player.wait_for_moves(0)
    player.page.locator('[data-card="5D"]').tap(position={"x": 15, "y": 5})
    player.wait_for_moves(4)

    notice = player.page.locator(".notice")
    for is_first in (True, False):
        player.page.locator('[data-card="9H"]').tap(position={"x": 15, "y": 5})
        if is_first:
            player.wait_for_text(".notice", "runs")
            player.press("Dismiss")
    player.settle()
    assert notice.count() == 0
    # The run was the first of the four sent home by hand.
    for pile in "123":
        assert notice.count() == 0
        player.play(f"{pile}-f")
    player.press("Turn on")
    player.press("Settings")
    assert player.page.get_by_label("Send safe cards home").is_checked()
    assert not player.page.get_by_label("Move runs").is_checked()


def test_a_screen_readers_press_plays_the_top_of_a_tall_pile(join):
    player = join(PHONE).lay(with_idle("5D 9S 4C 6S 9D 7H", "8H"))
    pile = player.page.locator('[data-pile="1"]')
    for press in (lambda: pile.evaluate(READER_PRESS), lambda: player.tap_at(*centre(pile))):
        press()
        player.wait_for_moves(1)
        player.settle()
        assert player.table["2"] == ["8H", "7H"]
        player.press("Undo")
        player.wait_for_moves(0)


def test_keys_work_on_a_russian_layout_and_arrows_after_a_dialog(join):
    player = join().visit("#deal=1")
    for key, code, modifiers, moves in (("в", "KeyD", 0, 1), ("я", "KeyZ", 2, 0)):
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        player.devtools.send("Input.dispatchKeyEvent", event)
        player.wait_for_moves(moves)
    player.press("Settings")
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("ArrowLeft")
    assert player.page.locator("[data-stop]:focus").count() == 1


def test_tap_then_place_changes_its_choice_and_a_review_says_why_nothing_moves(join):
    player = join(PHONE, {"tapToSelect": True}).lay(with_idle("7H", "4S", "5S"))
    for place in "123":
        player.tap(place)
    player.wait_for_moves(1)
    assert player.table["3"] == ["5S", "4S"]
    player.choose("Review this game")
    player.button("Close review").wait_for()
    player.tap("1")
    player.page.locator("#message", has_text="This is a review").wait_for()


def test_holding_a_card_says_which_kin_are_in_the_stock_and_the_waste(join):
    player = join(PHONE).lay(arrange("7H", "7H", "8H", waste="6H 2S 9D"))
    player.down(player.point("1"))
    caption = player.page.locator(".caption")
    assert caption.text_content() == (
        "TwinNeighbour in suitIn the waste: 6♥ under 2. In the stock: 6♥, 8♥."
    )
    assert caption.is_visible() and caption.locator("[translate=no]").count() == 3
    player.up()
    caption.wait_for(state="detached")


def test_no_audio_context_is_open_while_the_player_only_looks(sit):
    player = sit(PHONE)
    player.page.add_init_script(WATCH_AUDIO)
    player.visit("#deal=1")
    states = "contexts.map((context) => context.state).join()"
    assert player.page.evaluate(states) == ""
    for count in (1, 2):
        player.tap("stock")
        player.page.wait_for_function(f"() => contexts.length === {count}")
        if count == 2:
            player.page.evaluate(HIDE)
        player.page.wait_for_function(f"() => {states} === '{','.join(['closed'] * count)}'")
