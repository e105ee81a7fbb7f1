"""Resting thumbs, two thumbs, unsteady presses and pinches."""

from support.player import PHONE, centre_of_element
from support.positions import with_idle

TABLE = with_idle("5D 7H", "8H", "9D 4S", "5S", empty=1)
SCALE = "Math.round(visualViewport.scale * 100) / 100"


def finger(player, kind, number, point):
    """Changes one finger, and leaves the others where they are."""
    touch = {"x": point[0], "y": point[1], "id": number}
    player.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [touch]})


def pinch(player, start_gap, end_gap):
    """Two fingers spread or close about the middle of the screen."""
    for step in range(9):
        half = (start_gap + (end_gap - start_gap) * step / 8) / 2
        scale = player.page.evaluate("visualViewport.scale")
        fingers = [((195 + side * half) / scale, 330 / scale) for side in (-1, 1)]
        player.send_touch("touchMove" if step else "touchStart", *fingers)
    player.pointer_up()


def test_cards_the_stock_and_buttons_answer_beside_a_resting_thumb(shared_player):
    player = shared_player(PHONE).open_position(TABLE)
    thumb, undo = player.centre_of("13"), centre_of_element(player.button("Undo"))
    finger(player, "touchStart", 1, thumb)
    for point, moves in ((player.centre_of("1"), 1), (player.centre_of("stock"), 2), (undo, 1)):
        finger(player, "touchStart", 2, point)
        finger(player, "touchEnd", 2, point)
        player.wait_for_moves(moves)
    player.pointer_up()
    player.wait_until_idle()
    assert (player.moves, player.table["2"]) == (1, ["8H", "7H"])


def test_a_thumb_on_the_stock_and_a_double_contact_on_undo_make_no_move_of_their_own(shared_player):
    player = shared_player(PHONE).visit("#deal=1")
    player.play(*"ddd")
    thumb, (x, y) = player.centre_of("stock"), centre_of_element(player.button("Undo"))
    finger(player, "touchStart", 1, thumb)
    player.skip_time(1500)
    with player.rapid_taps():
        for kind in ("touchStart", "touchEnd"):
            finger(player, kind, 2, (x, y))
            finger(player, kind, 3, (x + 14, y))
    player.wait_for_engine()
    player.pointer_up()
    player.wait_until_idle()
    assert player.saved.game.moves == ("d", "d")


def test_two_thumbs_make_two_moves_unless_one_covers_the_others_card(shared_player):
    player = shared_player(PHONE).open_position(TABLE)
    for places, moves in (("13", ("1-2", "3-4")), ("12", ("1-2",))):
        points = [player.centre_of(place) for place in places]
        with player.rapid_taps(), player.slow_engine():
            for kind in ("touchStart", "touchEnd"):
                for number, point in enumerate(points):
                    finger(player, kind, number, point)
        player.wait_until_idle()
        assert player.saved.game.moves == moves
        player.press(*["Undo"] * len(moves))


def test_a_tap_ahead_of_the_engine_plays_no_card_of_a_row_that_is_not_yet_shown(shared_player):
    player = shared_player(PHONE).visit("#deal=1&variant=blockade")
    with player.slow_engine():
        for place in ("stock", *range(1, 13)):
            player.tap(str(place))
    player.wait_until_idle()
    assert player.saved.game.moves == ("d",)


def test_a_slow_wobbly_press_picks_a_card_and_then_its_place(shared_player):
    player = shared_player(PHONE, {"tapToSelect": True}).open_position(TABLE)
    for place in "12":
        x, y = player.centre_of(place)
        player.pointer_down((x, y))
        player.pointer_move((x + 18, y))
        player.skip_time(700)
        player.pointer_move((x, y))
        player.pointer_up()
    player.wait_for_moves(1)
    assert player.table["2"] == ["8H", "7H"]


def wobble(player, point, offsets):
    """A press of 0.7 s that moves up by each of these distances in turn."""
    player.pointer_down(point)
    for offset in offsets:
        player.pointer_move((point[0], point[1] - offset))
        player.wait_for_frames()
    player.advance_time(700)
    player.pointer_up()
    player.wait_for_engine()


def test_a_slow_or_wobbly_press_on_a_button_is_one_tap_and_a_scroll_is_none(shared_player):
    player = shared_player(PHONE).open_position(TABLE)
    player.play(*"ddd")
    with player.paused_timers():
        for offsets, moves in (([], 2), ([18, 0], 1), ([60, 0], 1)):
            wobble(player, centre_of_element(player.button("Undo")), offsets)
            assert player.moves == moves
    player.press("Settings")
    switch = player.page.get_by_label("Auto complete")
    for offsets, is_on in (([], False), ([18, 40, 60], False)):
        wobble(player, centre_of_element(switch), offsets)
        assert switch.is_checked() == is_on


def test_a_touch_on_a_card_cannot_start_the_back_swipe_and_one_on_felt_can(shared_player):
    player = shared_player(PHONE).open_position(TABLE)
    for place, is_cancelled in (("1", True), ("13", False)):
        player.page.evaluate("addEventListener('touchstart', (e) => (self.seen = e), {once: true})")
        player.pointer_down(player.centre_of(place))
        assert player.page.evaluate("seen.defaultPrevented") == is_cancelled
        player.pointer_up()


def test_the_player_gets_back_from_a_pinch(shared_player):
    player = shared_player(PHONE).open_position(TABLE)
    page = player.page
    page.keyboard.press("?")
    pinch(player, 60, 260)
    page.wait_for_function(f"() => {SCALE} > 2")
    page.keyboard.press("Escape")
    page.wait_for_function(f"() => {SCALE} === 1")

    # However the table came to be enlarged, a pinch on its cards shrinks it, and moves none.
    page.wait_for_selector("meta[name=viewport]:not([content*=maximum])", state="attached")
    player.devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    page.wait_for_selector("#board[data-zoomed]")
    player.wait_for_frames()
    pinch(player, 300, 40)
    page.wait_for_function(f"() => {SCALE} === 1")
    player.wait_until_idle()
    assert player.moves == 0
