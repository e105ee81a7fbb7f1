import time

import pytest

from lucas.rules.deals import deal
from support.player import DESKTOP, PHONE, centre_of_element, expected_table
from support.positions import nearly_won, with_idle

DEVICES = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
TABLE = with_idle("5D 7H", "8H", "8H", "3H 2H", empty=1)


def highlighted_places(player):
    places = player.page.locator("[data-pile][data-legal]").all()
    return {place.get_attribute("data-pile") for place in places}


@DEVICES
def test_legal_places_light_up_and_the_most_overlapped_one_takes_the_drop(shared_player, device):
    player = shared_player(device).open_position(TABLE)
    (left, y), (right, _) = player.centre_of("2"), player.centre_of("3")
    player.start_drag(player.centre_of("1"), (left * 0.4 + right * 0.6, y))
    assert highlighted_places(player) == {"2", "3", "13"}
    player.pointer_up()
    player.wait_for_moves(1)
    assert player.table["3"] == ["8H", "7H"] and highlighted_places(player) == set()

    player.press("Undo")
    player.wait_for_moves(0)
    player.start_drag(player.centre_of("1"), (right * 0.3 + player.centre_of("4")[0] * 0.7, y))
    player.pointer_up()
    player.wait_for_moves(1)
    assert player.table["3"] == ["8H", "7H"]

    player.drag("4", "f1")
    player.wait_for_moves(2)
    assert player.table["f5"] == ["AH", "2H"]


@DEVICES
def test_a_drop_that_is_illegal_or_cancelled_puts_the_card_back(shared_player, device):
    player = shared_player(device).open_position(TABLE)
    start = player.centre_of("1")
    player.drag("1", "6")
    player.wait_for_text("#message", "cannot go on")
    player.wait_until_idle()
    assert player.centre_of("1") == start

    player.start_drag(start, player.centre_of("2"))
    assert player.centre_of("1") != start
    if player.touch:
        player.send_touch("touchCancel")
    else:
        player.page.keyboard.press("Escape")
        player.pointer_up()
    player.wait_until_idle()
    assert (player.centre_of("1"), player.moves, highlighted_places(player)) == (start, 0, set())


def test_a_pen_drags(shared_player):
    player = shared_player().open_position(TABLE)
    for kind, place in [("Pressed", "1"), ("Moved", "2"), ("Released", "2")]:
        x, y = player.centre_of(place)
        event = {"type": f"mouse{kind}", "x": x, "y": y, "button": "left", "pointerType": "pen"}
        player.devtools.send("Input.dispatchMouseEvent", event | {"clickCount": 1})
    player.wait_for_moves(1)
    assert player.table["2"] == ["8H", "7H"]


def test_a_right_click_sends_a_card_home_or_cancels_a_drag(shared_player):
    player = shared_player().open_position(TABLE)
    mouse, start = player.page.mouse, player.centre_of("1")
    player.start_drag(start, player.centre_of("2"))
    mouse.down(button="right")
    mouse.up(button="right")
    mouse.up()
    assert (player.centre_of("1"), highlighted_places(player)) == (start, set())
    for place in ("1", "stock", "4"):
        mouse.click(*player.centre_of(place), button="right")
    player.wait_until_idle()
    assert player.saved.game.moves == ("4-f",)


def test_a_double_click_plays_one_card(shared_player):
    player = shared_player().open_position(TABLE)
    x, y = player.centre_of("4")
    with player.rapid_taps():
        player.page.mouse.dblclick(x, y - 30)
    player.wait_until_idle()
    assert player.table["4"] == ["3H"]


def test_a_covered_card_says_why_it_stays(shared_player):
    player = shared_player().open_position(TABLE)
    player.page.locator('[data-card="5D"]').click(position={"x": 20, "y": 8})
    player.wait_for_text("#message", "Only the top card")
    assert player.moves == 0


def test_holding_or_hovering_marks_the_related_cards(shared_player):
    for device in (DESKTOP, PHONE):
        player = shared_player(device).open_position(TABLE)
        player.hold(player.centre_of("2")) if player.touch else player.pointer_move(
            player.centre_of("2")
        )
        player.page.locator('[data-at="3"][data-related="twin"]').wait_for()
        neighbours = player.page.locator('[data-related="neighbour"]').all()
        assert [card.get_attribute("data-card") for card in neighbours] == ["7H"]
    player.pointer_up()
    player.wait_until_idle()
    assert player.page.locator("[data-related]").count() == 0


def test_the_waste_can_be_looked_through(shared_player):
    player = shared_player(PHONE).visit("#deal=1")
    player.play("d", "d", "d")
    player.page.locator("#waste-button").tap()
    names = [card.get_attribute("aria-label") for card in player.page.locator(".static-card").all()]
    assert names == ["10 of hearts", "2 of diamonds", "6 of clubs"]


def test_bursts_of_input_under_full_motion_leave_every_card_in_place(shared_player):
    player = shared_player(PHONE, reduced_motion="no-preference").visit("#deal=1")
    for _ in range(25):
        player.tap("stock")
    player.wait_for_moves(25)
    for key in "u" * 20 + "r" * 15 + "u" * 15:
        player.page.keyboard.press(key)
    player.resize(664, 390)
    player.finish_timers()
    player.start_drag(player.centre_of("4"), player.centre_of("1"))
    player.resize(**PHONE["viewport"])
    player.pointer_up()
    player.wait_until_idle()
    player.finish_timers()
    assert player.moves == 5 and player.table == expected_table(player.saved.game.position)
    after_gliding = player.card_boxes
    player.resize(664, 390)
    player.resize(**PHONE["viewport"])  # Rotating the phone positions each card anew.
    assert player.card_boxes == after_gliding


# Only an idle engine lets a card leave early, so the check and the tap are made in one task.
TAP_AND_HOLD_THE_REQUEST = """([clientX, clientY]) => {
  if (document.body.hasAttribute("data-asking")) return false;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (!message.request) return post.call(this, message);
    Worker.prototype.postMessage = post;
    window.sendHeldTap = (from) => {
      delete window.sendHeldTap;
      const request = JSON.stringify({ ...JSON.parse(message.request), from });
      post.call(this, { ...message, request });
    };
  };
  for (const type of ["pointerdown", "pointerup"])
    document.getElementById("board").dispatchEvent(new PointerEvent(type, { clientX, clientY }));
  return true;
}"""


@pytest.mark.parametrize("is_refused", [False, True])
def test_a_tapped_card_moves_before_the_reply_and_the_reply_decides(shared_player, is_refused):
    player = shared_player(PHONE, reduced_motion="no-preference").open_position(TABLE)
    start = player.centre_of("1")
    player.page.wait_for_function(TAP_AND_HOLD_THE_REQUEST, arg=start)
    player.page.wait_for_function("() => window.sendHeldTap && !document.getAnimations().length")
    early = player.centre_of("1")
    assert early != start and player.table == expected_table(TABLE)

    # The waste is empty, so the engine refuses a tap on it.
    player.page.evaluate("(from) => sendHeldTap(from)", "waste" if is_refused else "1")
    player.wait_until_idle()
    assert player.moves == (0 if is_refused else 1)
    assert player.centre_of("1" if is_refused else "2") == (start if is_refused else early)


def test_a_card_can_be_caught_in_flight(shared_player):
    player = shared_player(reduced_motion="no-preference").open_position(nearly_won())
    with player.frozen_animations():
        player.tap("stock")
        player.wait_for_moves(1)
        assert player.page.locator('[data-at="waste"]').evaluate("(c) => c.getAnimations().length")
        player.drag("waste", "3")
        player.wait_for_more_moves(1)
    assert player.saved.game.moves[:2] == ("d", "w-3")


def test_a_moving_card_takes_no_tap_from_the_button_under_it(shared_player):
    player = shared_player(PHONE).visit("#deal=1&variant=blockade")
    point = centre_of_element(player.page.locator("#waste-button"))
    player.start_drag(player.centre_of("1"), point)
    player.page.locator(".dragged").wait_for()
    hit = player.page.evaluate("(point) => document.elementFromPoint(...point).id", list(point))
    player.pointer_up()
    assert hit == "waste-button"


# The cards of the celebration are those whose animations have many keyframes.
CIRCLING = "document.getAnimations().filter(({ effect }) => effect.getKeyframes().length > 9)"
COUNT_CARDS_BEHIND_THE_PANEL = f"""() => {{
  for (const animation of document.getAnimations()) animation.currentTime = 2600;
  const panel = document.getElementById("end-panel").getBoundingClientRect();
  return {CIRCLING}.map(({{ effect }}) => effect.target.getBoundingClientRect()).filter(
    ({{ x, y, width, height }}) => x + width / 2 > panel.left && x + width / 2 < panel.right &&
      y + height / 2 > panel.top).length;
}}"""


def test_a_win_is_celebrated_clear_of_the_panel_until_a_tap_skips_it(shared_player):
    player = shared_player(PHONE, reduced_motion="no-preference").open_position(nearly_won())
    player.play("d")
    with player.paused_timers():
        player.drag("waste", "f1")
        player.wait_for_state("won")
        with player.frozen_animations():
            player.advance_time(2900)
            assert player.page.evaluate(f"{CIRCLING}.length") > 30
            assert player.page.evaluate(COUNT_CARDS_BEHIND_THE_PANEL) == 0
            player.tap_at(5, 300)
            player.wait_for_frames()
            assert player.page.evaluate(f"{CIRCLING}.length") == 0
    assert player.button("Start a new deal").is_visible()


def test_reduced_motion_animates_nothing(shared_player):
    player = shared_player().open_position(nearly_won())
    player.page.evaluate("""() => {
      window.transitions = 0;
      addEventListener("transitionrun", () => window.transitions++);
    }""")
    with player.frozen_animations():
        player.play("d", "w-f")
        player.button("Start a new deal").wait_for()
        player.finish_timers()
        assert player.page.evaluate("[transitions, document.getAnimations().length]") == [0, 0]


def test_taps_made_before_the_engine_is_up_are_shown_and_then_played(new_player):
    player = new_player(PHONE).visit("#deal=1")
    with player.visit_without_engine():
        player.page.locator("[data-card]").first.wait_for()
        assert player.state == "loading" and player.table == expected_table(deal(1))
        for place in ("stock", "6", "stock"):
            player.tap(place)
        assert player.page.locator(".queued-tap").all_inner_texts() == ["\u00d72", "2"]
    assert player.saved.game.moves == ("d", "6-f", "d")
    assert player.page.locator(".queued-tap").count() == 0

    # Neither Undo nor a tap on a card may act on a game that is not on screen.
    player.press("New deal")
    player.play("d")
    dealt = player.saved.origin.number
    with player.visit_without_engine():
        player.page.locator("[data-card]").first.wait_for()
        player.press("Undo", "Undo", "Undo", "New deal")
        player.tap("6")
        assert player.page.locator(".queued-tap").count() == 0
        player.press("Undo")
    assert (player.moves, player.saved.origin.number) == (0, dealt)


def test_a_button_answers_straight_after_a_flick(shared_player):
    """The browser tells a flick by the times of its events, so they carry their own."""
    player = shared_player(PHONE).open_position(TABLE)
    box = player.button("Settings").bounding_box()
    for _ in range(4):
        x, y = player.centre_of("1")
        start = time.time()
        for step, kind in enumerate(["touchStart", *["touchMove"] * 5, "touchEnd"]):
            touches = [{"x": x + 50 * step, "y": y}] * (kind != "touchEnd")
            event = {"type": kind, "touchPoints": touches, "timestamp": start + step / 100}
            player.devtools.send("Input.dispatchTouchEvent", event)
        player.tap_at(box["x"] + 20, box["y"] + 20)
        player.page.locator("dialog").wait_for()
        player.page.keyboard.press("Escape")
