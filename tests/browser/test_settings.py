from support.player import PHONE
from support.positions import nearly_won, with_idle

TABLE = with_idle("5D 9H 8H", "TH", "9H", "2C 7S", "8S", empty=1)

SPY = """() => {
  window.heard = [];
  navigator.vibrate = () => heard.push("buzz");
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...all) {
    heard.push("tone");
    start.apply(this, all);
  };
}"""


def test_with_autoplay_off_only_the_stock_answers_a_tap(join):
    player = join(PHONE).lay(TABLE)
    player.set("Autoplay", False)
    player.tap("1")
    player.wait_for_text("#message", "Autoplay is off")
    player.play("d", "1-3")
    assert player.saved.game.moves == ("d", "1-3")


def test_with_auto_complete_off_the_player_finishes(join):
    player = join().lay(nearly_won())
    player.set("Auto complete", False)
    player.play("d", "w-f")
    assert (player.state, player.moves) == ("playing", 2)


def test_a_run_moves_only_with_its_setting(join):
    player = join().lay(TABLE)
    nine = player.page.locator('[data-at="1"][data-index="1"]').bounding_box()
    grip = nine["x"] + 20, nine["y"] + 8
    player.tap_at(*grip)
    player.wait_for_text("#message", "Only the top card")
    player.set("Move runs")
    player.settle()
    player.carry(grip, player.point("2"))
    player.up()
    player.wait_for_moves(3)
    assert player.table["2"] == ["TH", "9H", "8H"]
    player.press("Undo")
    player.wait_for_moves(0)
    player.play("4-13")
    player.tap_at(*grip)
    player.wait_for_text("#message", "takes 1 spare empty pile, and you have none")


def test_safe_cards_go_home_only_with_their_setting(join):
    player = join().lay(TABLE)
    player.play("4-5")
    assert player.table["4"] == ["2C"]
    player.press("Undo")
    player.set("Send safe cards home")
    player.play("4-5")
    assert player.table["f1"] == ["AC", "2C"]


def test_a_card_and_then_its_place_can_be_tapped(join):
    player = join(PHONE).lay(TABLE)
    player.set("Tap a card, then its place")
    player.tap("1")
    assert player.page.get_attribute("[data-selected]", "data-card") == "8H"
    player.tap("13")
    player.wait_for_moves(1)
    assert player.table["13"] == ["8H"]


def test_each_look_changes_the_table_and_survives_a_reload(join):
    player = join(color_scheme="dark").lay(TABLE)

    def looks():
        return player.page.evaluate("""() => [
          getComputedStyle(document.body).backgroundColor,
          getComputedStyle(document.getElementById("app"), "::before").backgroundColor,
          getComputedStyle(document.querySelector(".back"), "::before").backgroundImage,
          getComputedStyle(document.querySelector(".face.suit-D")).color,
        ]""")

    for index, label in enumerate(["Light", "Wine", "Rays", "Four-colour deck"]):
        before = looks()
        player.set(label)
        assert looks()[index] != before[index]
    chosen = looks()
    player.reload()
    assert looks() == chosen


def test_sound_and_vibration_can_each_be_turned_off(sit):
    player = sit().lay(TABLE)
    player.page.evaluate(SPY)

    def heard():
        player.play("d")
        return set(player.page.evaluate("() => heard.splice(0)"))

    assert any(heard() == {"buzz", "tone"} for _ in range(30))
    player.set("Sound", False)
    assert heard() == {"buzz"}
    player.set("Vibration", False)
    assert heard() == set()
