import time

import pytest

from lucas.rules.deals import deal
from support.player import DESKTOP, PHONE, places_of
from support.positions import nearly_won, with_idle

DEVICES = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
TABLE = with_idle("5D 7H", "8H", "8H", "3H 2H", empty=1)


def lit(player):
    places = player.page.locator("[data-pile][data-legal]").all()
    return {place.get_attribute("data-pile") for place in places}


@DEVICES
def test_legal_places_light_up_and_the_most_overlapped_one_takes_the_drop(join, device):
    player = join(device).lay(TABLE)
    (left, y), (right, _) = player.point("2"), player.point("3")
    player.carry(player.point("1"), (left * 0.4 + right * 0.6, y))
    assert lit(player) == {"2", "3", "13"}
    player.up()
    player.wait_for_moves(1)
    assert player.table["3"] == ["8H", "7H"] and lit(player) == set()

    player.press("Undo")
    player.wait_for_moves(0)
    player.carry(player.point("1"), (right * 0.3 + player.point("4")[0] * 0.7, y))
    player.up()
    player.wait_for_moves(1)
    assert player.table["3"] == ["8H", "7H"]

    player.drag("4", "f1")
    player.wait_for_moves(2)
    assert player.table["f5"] == ["AH", "2H"]


@DEVICES
def test_a_drop_that_is_illegal_or_cancelled_puts_the_card_back(join, device):
    player = join(device).lay(TABLE)
    home = player.point("1")
    player.drag("1", "6")
    player.wait_for_text("#message", "cannot go on")
    player.settle()
    assert player.point("1") == home

    player.carry(home, player.point("2"))
    assert player.point("1") != home
    if player.touch:
        player.fingers("touchCancel")
    else:
        player.page.keyboard.press("Escape")
        player.up()
    player.settle()
    assert (player.point("1"), player.moves, lit(player)) == (home, 0, set())


def test_a_pen_drags(join):
    player = join().lay(TABLE)
    for kind, place in [("Pressed", "1"), ("Moved", "2"), ("Released", "2")]:
        x, y = player.point(place)
        event = {"type": f"mouse{kind}", "x": x, "y": y, "button": "left", "pointerType": "pen"}
        player.devtools.send("Input.dispatchMouseEvent", event | {"clickCount": 1})
    player.wait_for_moves(1)
    assert player.table["2"] == ["8H", "7H"]


def test_a_shaky_tap_plays_and_a_second_finger_is_ignored(join):
    player = join(PHONE).lay(TABLE)
    x, y = player.point("1")
    player.down((x, y))
    player.slide((x + 8, y + 8))
    player.fingers("touchStart", (x + 8, y + 8), player.point("4"))
    player.up()
    player.settle()
    assert (player.moves, player.table["2"]) == (1, ["8H", "7H"])


def test_a_double_click_plays_one_card(join):
    player = join().lay(TABLE)
    x, y = player.point("4")
    player.page.mouse.dblclick(x, y - 30)
    player.settle()
    assert player.table["4"] == ["3H"]


def test_a_covered_card_says_why_it_stays(join):
    player = join().lay(TABLE)
    player.page.locator('[data-card="5D"]').click(position={"x": 20, "y": 8})
    player.wait_for_text("#message", "Only the top card")
    assert player.moves == 0


def test_holding_or_hovering_marks_the_twin_and_neighbours(join):
    for device in (DESKTOP, PHONE):
        player = join(device).lay(TABLE)
        player.down(player.point("2")) if player.touch else player.slide(player.point("2"))
        player.page.locator('[data-at="3"][data-kin="twin"]').wait_for()
        neighbours = player.page.locator('[data-kin="neighbour"]').all()
        assert [card.get_attribute("data-card") for card in neighbours] == ["7H"]
    player.up()
    player.settle()
    assert player.page.locator("[data-kin]").count() == 0


def test_the_waste_can_be_looked_through(join):
    player = join(PHONE).visit("#deal=1")
    player.play("d", "d", "d")
    player.page.locator("#browse").tap()
    names = [card.get_attribute("aria-label") for card in player.page.locator(".still-card").all()]
    assert names == ["10 of hearts", "2 of diamonds", "6 of clubs"]


def test_bursts_of_input_under_full_motion_leave_every_card_in_its_spot(join):
    player = join(PHONE, reduced_motion="no-preference").visit("#deal=1")
    for _ in range(25):
        player.tap("stock")
    player.wait_for_moves(25)
    for key in "u" * 20 + "r" * 15 + "u" * 15:
        player.page.keyboard.press(key)
    player.page.set_viewport_size({"width": 664, "height": 390})
    player.settle()
    player.carry(player.point("4"), player.point("1"))
    player.page.set_viewport_size(PHONE["viewport"])
    time.sleep(0.3)
    player.up()
    player.settle()
    assert player.moves == 5 and player.table == places_of(player.saved.game.position)
    moving = player.card_boxes
    player.resize(664, 390)
    player.resize(**PHONE["viewport"])  # Turning the phone puts each card down afresh.
    assert player.card_boxes == moving


HOLD_REQUESTS = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (!message.request?.includes('"tap"')) return post.call(this, message);
    window.release = (from) => post.call(this, {
      ...message, request: JSON.stringify({ ...JSON.parse(message.request), from }),
    });
  };
}"""


@pytest.mark.parametrize("is_refused", [False, True])
def test_a_tapped_card_sets_off_before_the_reply_and_the_reply_decides(sit, is_refused):
    player = sit(PHONE, reduced_motion="no-preference").lay(TABLE)
    # Cards set off early only for an idle engine, so outlast the timer of the `ahead` request.
    player.page.evaluate("() => new Promise((done) => setTimeout(done, 500))")
    player.settle()
    start = player.point("1")
    player.page.evaluate(HOLD_REQUESTS)
    player.tap("1")
    player.page.wait_for_function("() => window.release && !document.getAnimations().length")
    ahead = player.point("1")
    assert ahead != start and player.table == places_of(TABLE)

    player.page.evaluate("(from) => release(from)", "waste" if is_refused else "1")
    player.settle()
    assert player.moves == (0 if is_refused else 1)
    assert player.point("1" if is_refused else "2") == (start if is_refused else ahead)


def test_a_card_can_be_caught_in_flight(sit):
    player = sit(reduced_motion="no-preference").lay(nearly_won())
    player.devtools.send("Animation.enable")
    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.0001})
    player.play("d", "w-3")
    assert player.saved.game.moves[:2] == ("d", "w-3")


def test_a_win_is_celebrated_until_a_tap_skips_it(join):
    player = join(PHONE, reduced_motion="no-preference").lay(nearly_won())
    player.play("d")
    player.settle()
    player.play("w-f")
    player.page.wait_for_function("() => document.getAnimations().length > 30")
    player.tap_at(5, 300)
    player.page.wait_for_function("() => document.getAnimations().length === 0", timeout=2000)
    assert player.button("Deal again").is_visible()


def test_reduced_motion_animates_nothing(sit):
    player = sit().lay(nearly_won())
    player.page.evaluate("() => addEventListener('transitionrun', () => { window.moved = true; })")
    player.play("d", "w-f")
    player.button("Deal again").wait_for()
    assert player.page.evaluate("() => [window.moved, document.getAnimations().length]") == [
        None,
        0,
    ]


def test_taps_made_before_the_engine_is_up_are_shown_and_then_played(sit):
    player = sit(PHONE).visit("#deal=1")
    start_engine = player.hold_engine()
    player.page.reload()
    player.page.locator("[data-card]").first.wait_for()
    assert player.state == "loading" and player.table == places_of(deal(1))
    for place in ("stock", "6", "stock"):
        player.tap(place)
    assert player.page.locator(".receipt").all_inner_texts() == ["1 3", "2"]
    start_engine()
    player.wait_for_moves(3)
    assert player.saved.game.moves == ("d", "6-f", "d")
    assert player.page.locator(".receipt").count() == 0

    # Neither Undo nor a tap on a card may run on into a game that is not on show.
    player.press("New deal")
    player.wait_for_moves(0)
    player.play("d")
    dealt = player.saved.origin.number
    player.page.reload()
    player.page.locator("[data-card]").first.wait_for()
    player.press("Undo", "Undo", "Undo", "New deal")
    player.tap("6")
    assert player.page.locator(".receipt").count() == 0
    player.press("Undo")
    start_engine()
    player.ready().settle()
    assert (player.moves, player.saved.origin.number) == (0, dealt)


def test_a_button_answers_straight_after_a_flick(join):
    player = join(PHONE).lay(TABLE)
    box = player.button("Settings").bounding_box()
    for _ in range(4):
        x, y = player.point("1")
        start = time.time()
        for step, kind in enumerate(["touchStart", *["touchMove"] * 5, "touchEnd"]):
            touches = [{"x": x + 50 * step, "y": y}] * (kind != "touchEnd")
            event = {"type": kind, "touchPoints": touches, "timestamp": start + step / 100}
            player.devtools.send("Input.dispatchTouchEvent", event)
        player.tap_at(box["x"] + 20, box["y"] + 20)
        player.page.locator("dialog").wait_for(timeout=5000)
        player.page.keyboard.press("Escape")
