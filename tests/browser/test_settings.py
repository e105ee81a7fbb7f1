from support.player import DESKTOP, PHONE
from support.positions import nearly_won, with_idle

TABLE = with_idle("5D 9H 8H", "TH", "9H", "2C 7S", "8S", empty=1)

RECORD_AUDIO_CONTEXTS = """window.contexts = [];
AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); }
};"""

RECORD_FEEDBACK = """() => {
  window.feedback = [];
  navigator.vibrate = () => feedback.push("buzz");
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...all) {
    feedback.push("tone");
    start.apply(this, all);
  };
}"""

MEASURE_FACES = """() => [...document.querySelectorAll("[data-card] .face")].map((face) => {
  const middle = ({ x, width }) => x + width / 2;
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);
  const pips = face.querySelector(":is(.pip, .pips) path")?.getBoundingClientRect();
  return {
    indices: face.querySelectorAll(".index, .lower-index").length,
    elements: face.querySelectorAll("*").length,
    indexShare: size(face.querySelector(".index")) / size(face),
    pipsOffCentre: pips ? middle(pips) - middle(face.getBoundingClientRect()) : null,
  };
})"""


def test_with_autoplay_off_only_the_stock_answers_a_tap(shared_player):
    player = shared_player(PHONE).open_position(TABLE)
    player.change_setting("Autoplay", False)
    player.tap("1")
    player.wait_for_text("#message", "Autoplay is off")
    player.play("d", "1-3")
    assert player.saved.game.moves == ("d", "1-3")


def test_with_auto_complete_off_the_player_finishes(shared_player):
    player = shared_player().open_position(nearly_won())
    player.change_setting("Auto complete", False)
    player.play("d", "w-f")
    assert (player.state, player.moves) == ("playing", 2)


def test_a_run_moves_only_with_its_setting(shared_player):
    player = shared_player().open_position(TABLE)
    nine = player.page.locator('[data-at="1"][data-index="1"]').bounding_box()
    grip = nine["x"] + 20, nine["y"] + 8
    player.tap_at(*grip)
    player.wait_for_text("#message", "Only the top card")
    player.change_setting("Move runs")
    player.wait_until_idle()
    player.start_drag(grip, player.centre_of("2"))
    player.pointer_up()
    player.wait_for_moves(3)
    assert player.table["2"] == ["TH", "9H", "8H"]
    player.press("Undo")
    player.wait_for_moves(0)
    player.play("4-13")
    player.tap_at(*grip)
    player.wait_for_text("#message", "takes 1 spare empty pile, and you have none")


def test_safe_cards_go_home_only_with_their_setting(shared_player):
    player = shared_player().open_position(TABLE)
    player.play("4-5")
    assert player.table["4"] == ["2C"]
    player.press("Undo")
    player.change_setting("Send safe cards home")
    player.play("4-5")
    assert player.table["f1"] == ["AC", "2C"]


def test_switching_on_send_safe_cards_home_sends_those_that_are_safe_now(shared_player):
    player = shared_player().open_position(with_idle("9S 2C", "9D 2H"))
    player.change_setting("Send safe cards home")
    assert player.moves == 2
    player.press("Undo")
    player.change_setting("Auto complete", False)
    assert player.moves == 0


def test_a_card_and_then_its_place_can_be_tapped(shared_player):
    player = shared_player(PHONE).open_position(TABLE)
    player.change_setting("Autoplay", False)
    player.change_setting("Tap a card, then its place")
    player.tap("1")
    assert player.page.get_attribute("[data-selected]", "data-card") == "8H"
    player.tap("13")
    player.wait_for_moves(1)
    assert player.table["13"] == ["8H"]


def test_a_stored_tap_then_place_shows_autoplay_as_off_and_gives_way_to_it(shared_player):
    player = shared_player(PHONE, {"tapToSelect": True}).open_position(TABLE)
    player.press("Settings")
    autoplay = player.page.get_by_role("switch", name="Autoplay")
    tap_then_place = player.page.get_by_label("Tap a card, then its place")
    assert tap_then_place.is_checked() and not autoplay.is_checked()
    autoplay.check()
    assert tap_then_place.count() == 0
    player.press("Close")
    player.tap("1")
    player.wait_for_moves(1)


def test_a_setting_that_can_have_no_effect_is_left_out(shared_player):
    def settings_shown(device, variant):
        player = shared_player(device).visit(f"#deal=1&variant={variant}")
        player.press("Settings")
        return set(player.page.locator("dialog .setting label").all_inner_texts())

    everything = settings_shown(PHONE, "two-deck")
    assert everything - settings_shown(PHONE, "josephine") == {"Move runs"}
    assert everything - settings_shown(PHONE, "blockade") == {"Move runs", "Spread the waste"}
    assert everything - settings_shown(DESKTOP, "two-deck") == {"Vibration"}


def test_each_appearance_setting_changes_the_table_and_survives_a_reload(shared_player):
    player = shared_player(color_scheme="dark").open_position(TABLE)

    def appearance():
        return player.page.evaluate("""() => [
          getComputedStyle(document.body).backgroundColor,
          getComputedStyle(document.getElementById("app"), "::before").backgroundColor,
          getComputedStyle(document.querySelector(".back"), "::before").backgroundImage,
          getComputedStyle(document.querySelector(".face.suit-D")).color,
        ]""")

    for index, label in enumerate(["Light", "Wine", "Rays", "Four-colour deck"]):
        before = appearance()
        player.change_setting(label)
        assert appearance()[index] != before[index]
    chosen = appearance()
    player.reload()
    assert appearance() == chosen


def test_a_large_face_is_double_headed_and_large_print_has_the_biggest_index(shared_player):
    player = shared_player().visit("#deal=1")

    def faces():
        return player.page.evaluate(MEASURE_FACES)

    usual = faces()
    assert {face["indices"] for face in usual} == {2}
    assert all(abs(face["pipsOffCentre"] or 0) < 0.5 for face in usual)
    assert max(face["elements"] for face in usual) <= 10
    player.resize(390, 664)
    small = faces()[0]["indexShare"]
    for size in [(390, 664), (1440, 900)]:
        player.resize(*size)
        player.change_setting("Large-print cards")
        assert all(face["indexShare"] > small > usual[0]["indexShare"] for face in faces())
        assert player.page.locator("#board .court").count() == 0


def test_sound_and_vibration_can_be_turned_off_and_idle_audio_is_closed(new_player):
    player = new_player(PHONE)
    player.page.add_init_script(RECORD_AUDIO_CONTEXTS)
    player.open_position(TABLE)
    player.page.evaluate(RECORD_FEEDBACK)

    def feedback_of_a_draw(has_sound=True):
        player.play("d")
        player.wait_for_frames()  # The first sound waits for a frame, and then for a timer.
        player.advance_time(0)
        if has_sound:
            player.page.wait_for_function("() => feedback.includes('tone')")
        return set(player.page.evaluate("() => feedback.splice(0)"))

    def think(seconds):
        """In steps, or a busy engine would seem to have been silent for all that time."""
        for _ in range(seconds // 20):
            player.advance_time(20_000)
            # A scripted click, since a real tap would wake the context.
            player.button("Redo" if player.moves == 0 else "Undo").dispatch_event("click")
            player.wait_for_engine()

    assert player.page.evaluate("contexts.length") == 0
    with player.paused_timers():
        ways_to_go_idle = [lambda: think(200), lambda: player.set_hidden(True)]
        for index, go_idle in enumerate(ways_to_go_idle):
            assert feedback_of_a_draw() == {"buzz", "tone"}
            # WebKit would not start another for a drag, so one lasts through a pause for thought.
            think(60)
            player.page.wait_for_function(f"() => contexts[{index}].state === 'suspended'")
            assert feedback_of_a_draw() == {"buzz", "tone"}
            assert player.page.evaluate("contexts.length") == index + 1
            go_idle()
            player.page.wait_for_function(f"() => contexts[{index}].state === 'closed'")
    player.set_hidden(False)
    player.change_setting("Sound", False)
    assert feedback_of_a_draw(has_sound=False) == {"buzz"}
    player.change_setting("Vibration", False)
    assert feedback_of_a_draw(has_sound=False) == set()


def test_a_card_named_in_a_dialog_or_a_panel_has_its_suits_colour(shared_player):
    player = shared_player(settings={"fourColour": True}, color_scheme="dark")
    colours = player.page.evaluate("""() => [..."CDHS"].map((suit) => {
      const name = document.createElement("b");
      name.className = "card-name";
      name.innerHTML = `<svg class="suit suit-${suit}"></svg>`;
      const { color } = getComputedStyle(document.body.appendChild(name).firstChild);
      name.remove();
      return color;
    })""")
    assert len(set(colours)) == 4
