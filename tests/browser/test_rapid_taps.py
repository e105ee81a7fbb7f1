"""Double taps, taps in rhythm and held buttons."""

from support.player import PHONE, centre_of_element
from support.positions import nearly_won


def tap_rapidly(player, point, count, interval_ms=120):
    with player.rapid_taps():
        for _ in range(count):
            player.tap_at(*point)
            player.wait_until_idle()
            player.skip_time(interval_ms)


def test_a_double_tap_that_just_misses_a_button_does_not_press_its_replacement(shared_player):
    player = shared_player(PHONE).visit("#deal=7")
    player.play("d", "d")
    player.press("Undo")
    x, _ = centre_of_element(player.button("Undo"))
    player.choose_from_more("Review this game")
    player.button("Play on from here").wait_for()
    just_below_the_button = x, PHONE["viewport"]["height"] - 0.05
    with player.rapid_taps():
        player.tap_at(*just_below_the_button)
        player.page.locator(".review").wait_for(state="detached")
        player.skip_time(120)
        player.tap_at(*just_below_the_button)
    player.wait_until_idle()
    assert player.moves == 1


def test_taps_in_rhythm_act_only_on_what_they_were_aimed_at(shared_player):
    player = shared_player(PHONE).visit("#deal=7&variant=one-deck")
    player.tap("1")
    player.tap("9")
    player.wait_until_idle()
    tap_rapidly(player, player.centre_of("stock"), 11, interval_ms=300)
    assert player.state == "stuck" and player.saved.origin.number == 7
    assert player.page.is_visible("#end-panel")

    player.press("Undo")
    player.wait_until_idle()
    before = player.saved.game
    for name in ("Close review", "Play on from here"):
        player.choose_from_more("Review this game")
        tap_rapidly(player, centre_of_element(player.button(name)), 3)
        after = player.saved.game
        assert (after.cursor, after.steps) == (before.cursor, before.steps)
        assert player.page.locator("dialog, .review").count() == 0

    tap_rapidly(player, centre_of_element(player.button("More")), 2)
    assert player.page.locator("dialog h2").inner_text() == "More"
    tap_rapidly(player, centre_of_element(player.button("Close")), 2)
    assert player.page.locator("dialog").count() == 0


def test_a_button_that_steps_through_values_takes_every_tap(shared_player):
    player = shared_player(PHONE).visit("#deal=7&variant=one-deck")
    with player.paused_timers():
        player.choose_from_more("Watch the coach finish")
        speed = player.button("Speed 1×")  # noqa: RUF001
        tap_rapidly(player, centre_of_element(speed), 3)
        player.wait_for_text(".watch", "Speed 8")
        player.press("Take over")
    player.choose_from_more("Daily deal")
    previous, spots = player.button("Previous month"), set()
    for _ in range(6):
        previous.dispatch_event("click")
        spots.add(centre_of_element(previous))
    assert len(spots) == 1


def test_the_card_under_a_closed_dialog_takes_no_pointer_until_a_pause(shared_player):
    player = shared_player(PHONE).visit("#deal=1")
    card = player.page.locator('[data-at="6"][data-index="2"]')
    player.page.keyboard.press("w")
    with player.frozen_animations(), player.rapid_taps():
        for _ in range(2):
            player.tap("6")
        player.wait_for_engine()
        assert player.page.locator("dialog").count() == player.moves == 0
        assert card.evaluate("(card) => getComputedStyle(card).pointerEvents") == "none"
    card.tap()
    player.wait_for_moves(1)


def test_taps_through_auto_complete_leave_the_win_panel_alone(shared_player):
    player = shared_player(PHONE).open_position(nearly_won())
    player.play("d", "w-f")
    spot = centre_of_element(player.button("Start a new deal"))
    player.press("Undo")
    player.wait_until_idle()
    with player.rapid_taps():
        player.tap_at(*spot)
        player.button("Redo").dispatch_event("click")
        player.button("Start a new deal").wait_for()
        for _ in range(5):
            player.skip_time(250)
            player.tap_at(*spot)
            player.wait_until_idle()
    assert player.state == "won"
    player.press("Start a new deal")
    player.wait_for_state("playing")


def test_holding_undo_or_redo_repeats_and_stops_at_the_ends(shared_player):
    player = shared_player(PHONE).visit("#deal=2")
    player.play("d")
    player.press("Deal options")
    player.page.locator("#deal-number").fill("1")
    player.page.keyboard.press("Enter")
    player.wait_for_moves(0)
    player.play(*"dddd")
    for name, end in (("Undo", 0), ("Redo", 4)):
        player.pointer_down(centre_of_element(player.button(name)))
        player.wait_for_moves(end)
        player.advance_time(1000)
        player.pointer_up()
        player.wait_until_idle()
        assert (player.moves, player.saved.origin.number) == (end, 1)
    for _ in range(12):
        player.page.keyboard.down("u")
    player.page.keyboard.up("u")
    player.wait_until_idle()
    assert (player.moves, player.saved.origin.number) == (0, 1)
    player.play("d")
    tap_rapidly(player, centre_of_element(player.button("Undo")), 4, interval_ms=300)
    assert (player.moves, player.saved.origin.number) == (0, 1)


def test_a_double_tap_deals_one_row_and_a_waiting_row_covers_the_piles(new_player):
    player = new_player(PHONE).visit("#deal=1&variant=blockade")
    tap_rapidly(player, player.centre_of("stock"), 2)
    assert player.moves == 1
    player.press("Undo")
    player.page.route("**/*.wasm", lambda route: None)
    player.page.reload()
    player.page.locator("[data-at='11']").first.wait_for()
    player.tap("stock")
    player.tap("11")
    player.page.unroute("**/*.wasm")
    assert player.reload().saved.game.moves == ("d",)


# Puts a button that counts its presses at a point, in place of the one that this made before.
SHOW_BUTTON = """([label, x, y]) => {
  document.getElementById("newcomer")?.remove();
  const button = Object.assign(document.createElement("button"), { id: "newcomer" });
  button.style.cssText = `position: fixed; z-index: 9; left: ${x - 22}px; top: ${y - 22}px`;
  button.onclick = () => pressed.push(label);
  button.append(label);
  document.body.append(button);
}"""


def test_what_appears_under_a_finger_is_deaf_and_what_was_there_is_not(shared_player):
    player = shared_player(PHONE).visit("#deal=1")
    page, stock, far = player.page, player.centre_of("stock"), player.centre_of("3")
    page.evaluate("window.pressed = []")
    with player.rapid_taps():
        for _ in range(2):
            player.tap_at(*stock)
        page.evaluate(SHOW_BUTTON, ["panel", *far])
        player.tap_at(*far)
    player.pointer_down(far)
    page.evaluate(SHOW_BUTTON, ["during a press", *far])
    player.pointer_up()
    with player.rapid_taps():
        for _ in range(2):
            page.evaluate(SHOW_BUTTON, ["rebuilt", *far])
            player.tap_at(*far)
    page.evaluate("document.getElementById('newcomer').remove()")
    assert page.evaluate("pressed") == ["rebuilt", "rebuilt"]

    player.wait_for_moves(2)
    undo, redo = (player.button(name).bounding_box() for name in ("Undo", "Redo"))
    with player.rapid_taps():
        player.tap_at(undo["x"] + undo["width"] - 3, undo["y"] + undo["height"] / 2)
        player.wait_for_moves(1)
        player.tap_at(redo["x"] + 3, redo["y"] + redo["height"] / 2)
    player.wait_for_moves(2)
