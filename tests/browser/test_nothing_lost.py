import json

import pytest

from lucas.rules.deals import deal
from support.player import PHONE, places_of
from support.positions import nearly_won, slow_to_decide

WATCH_WORKERS = """
window.Worker = class extends Worker {
  constructor(...all) { super(...all); window.worker = this; }
  postMessage(message) {
    if (!window.killOnCall || message.type !== "call") return super.postMessage(message);
    window.killOnCall = false;
    this.terminate();
  }
};"""

ONE_SEED = "crypto.getRandomValues = (words) => words.fill(7);"

FULL = """
const refuse = () => { throw new DOMException("full", "QuotaExceededError"); };
Storage.prototype.setItem = IDBObjectStore.prototype.put = refuse;"""

FORBIDDEN = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });
}"""

ASIDE = """() => Object.keys(localStorage)
  .filter((key) => key.startsWith("lucas:aside:")).map((key) => localStorage[key])"""


def listed(player):
    """The outcome of each game in Records, the latest first."""
    if not player.page.locator(".past-games").count():
        player.records()
    return player.page.locator(".past-games li").evaluate_all(
        "(rows) => rows.map((row) => row.dataset.outcome)"
    )


def test_a_worker_killed_in_mid_move_or_mid_search_comes_back(sit):
    player = sit()
    player.context.add_init_script(WATCH_WORKERS)
    player.lay(slow_to_decide()).play("d")
    player.settle()
    player.page.evaluate("window.killOnCall = true")
    player.play("d")
    player.ready().press("Hint")
    player.wait_for_text("#message", "Thinking")
    player.page.evaluate("worker.terminate()")
    player.play("d")
    player.settle()
    assert player.saved.game.moves == ("d", "d", "d")
    assert player.table == places_of(player.saved.game.position)


def test_a_fresh_engine_learns_which_deals_have_been_played(sit):
    player, dealt = sit(), set()
    player.context.add_init_script(WATCH_WORKERS + ONE_SEED)
    player.visit()
    for _ in range(2):
        player.press("New deal")
        player.wait_for_moves(0)
        player.play("d")
        dealt.add(player.saved.origin.number)
    player.wait_for_text("#dock", "puzzle")  # Start-up has had its own look at the records.
    with player.page.expect_worker():
        player.page.evaluate("worker.terminate()")
    player.ready().play("d")
    player.settle()
    player.press("New deal")
    player.wait_for_moves(0)
    assert player.saved.origin.number not in dealt


def test_two_tabs_keep_their_own_games_and_share_their_records(sit):
    one = sit().lay(nearly_won())
    one.play("d")
    other = one.second_tab().visit()
    assert other.moves == 1
    other.play("w-f")
    one.wait_for_state("won")
    for tab, number in ((one, 1), (other, 2)):
        tab.follow(f"#deal={number}")
        tab.play(*"d" * number)
    assert (one.reload().moves, other.reload().moves) == (1, 2)
    totals = one.records()
    assert (totals["Played"], listed(one), other.faults) == ("2", ["open", "open", "won"], [])
    other.follow("#deal=3&variant=limited")
    other.press("Open the link")
    one.page.wait_for_function("() => localStorage['lucas:settings'].includes('limited')")
    one.press("Close", "New deal")
    one.wait_for_moves(0)
    assert one.saved.origin.start.variant.name == "two-deck"


def test_the_games_of_old_visits_move_into_the_records(sit):
    player = sit().visit("#deal=1")
    player.play("d")
    player.page.evaluate("""() => {
      const slot = localStorage[`lucas:${localStorage["lucas:last"]}`];
      for (let n = 0; n < 9; n++) {
        localStorage[`lucas:slot:0-${n}`] = slot.replaceAll("two-deck/1/", `two-deck/1/${n}`);
      }
    }""")
    player.reload().page.wait_for_function("() => !localStorage['lucas:slot:0-2']")
    assert player.records()["Played"] == "10"


@pytest.mark.parametrize("script", [FULL, FORBIDDEN], ids=["full", "forbidden"])
def test_without_storage_the_game_plays_on_and_offers_the_export(sit, script):
    player = sit()
    player.context.add_init_script(script)
    player.lay(nearly_won()).play("d", "w-f")
    player.wait_for_text(".notice", "cannot save")
    player.press("Deal again")
    player.wait_for_moves(0)
    player.play("d")
    with player.page.expect_download() as download:
        player.press("Export")
    games = json.loads(download.value.path().read_text("utf-8"))["games"]
    assert sorted(game["win"] is None for game in games) == [False, True]


SPOILINGS = [
    ("slot", lambda text: text[: len(text) // 2], "damaged"),
    ("slot", lambda text: text.replace('history\\":\\"z', 'history\\":\\"aa'), "Move 1"),
    ("slot", lambda text: text.replace('version\\":2', 'version\\":3'), "newer version"),
    ("settings", lambda text: text.replace('"version":1', '"version":2'), "newer version"),
]


def test_an_unreadable_value_is_kept_aside_and_all_else_loads(sit):
    player = sit().lay(nearly_won())
    player.play("d", "w-f")
    player.follow("#deal=1")
    player.play("d")
    player.set("Wine")
    page, spoilt = player.page, []
    for key, spoil, told in SPOILINGS:
        player.leave()
        name = "lucas:" + (page.evaluate("localStorage['lucas:last']") if key == "slot" else key)
        spoilt.append(spoil(page.evaluate("(name) => localStorage[name]", name)))
        page.evaluate("([name, text]) => { localStorage[name] = text; }", [name, spoilt[-1]])

        player.visit().wait_for_text(".notice", told)
        player.play("d")
        assert sorted(page.evaluate(ASIDE)) == sorted(spoilt)
        assert (page.get_attribute("html", "data-felt") == "wine") == (key == "slot")
        assert (player.moves == 2) == (key == "settings")
    assert "won" in listed(player)


def test_a_damaged_picture_of_the_game_does_no_harm(sit):
    player = sit().visit("#deal=1")
    player.play("d")
    player.context.add_init_script("""{
      const key = `lucas:${localStorage["lucas:last"]}`;
      const slot = JSON.parse(localStorage[key]);
      slot.view.places = { 1: [[0, 7]], nowhere: 3 };
      localStorage[key] = JSON.stringify(slot);
    }""")
    assert player.reload().table == places_of(player.saved.game.position)
    assert player.moves == 1


def test_a_reload_in_mid_deal_drag_or_auto_complete_finds_the_game_whole(sit):
    player = sit(PHONE, reduced_motion="no-preference").visit()
    player.follow("#deal=1")
    assert player.reload().table == places_of(deal(1))
    player.carry(player.point("4"), player.point("1"))
    player.reload().up()
    assert player.table == places_of(deal(1))
    player.follow_position(nearly_won())
    player.settle()
    player.play("d")
    player.settle()
    player.play("w-f")
    assert player.reload().state == "won" and listed(player)[0] == "won"
