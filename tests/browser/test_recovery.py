"""No game is lost to a dead worker, a reload, a second tab or storage that fails."""

import json

import pytest

from lucas.rules.deals import deal
from support.player import PHONE, expected_table
from support.positions import nearly_won, slow_to_decide

KILLABLE_WORKERS = """
window.Worker = class extends Worker {
  constructor(...all) { super(...all); window.worker = this; }
  postMessage(message) {
    if (!window.killOnCall || message.type !== "call") return super.postMessage(message);
    window.killOnCall = false;
    this.terminate();
  }
};"""

FIXED_SEED = "crypto.getRandomValues = (words) => words.fill(7);"

FULL_STORAGE = """
const refuse = () => { throw new DOMException("full", "QuotaExceededError"); };
Storage.prototype.setItem = IDBObjectStore.prototype.put = refuse;"""

FORBIDDEN_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });
}"""

READ_QUARANTINE = """() => Object.keys(localStorage)
  .filter((key) => key.startsWith("lucas:aside:")).map((key) => localStorage[key])"""


def outcomes_in_records(player):
    """The outcome of each game in Records, the latest first."""
    if not player.page.locator(".past-games").count():
        player.open_records()
    return player.page.locator(".past-games li").evaluate_all(
        "(rows) => rows.map((row) => row.dataset.outcome)"
    )


def test_a_worker_killed_in_mid_move_or_mid_search_comes_back(new_player):
    player = new_player()
    player.context.add_init_script(KILLABLE_WORKERS)
    player.open_position(slow_to_decide()).play("d")
    player.finish_timers()  # Or the worker could die on a request that start-up has put off.
    player.page.evaluate("window.killOnCall = true")
    player.play("d")
    with player.page.expect_worker():
        player.wait_until_ready().interrupt_hint("worker.terminate()")
    player.wait_until_ready()
    player.play("d")
    player.wait_until_idle()
    assert player.saved.game.moves == ("d", "d", "d")
    assert player.table == expected_table(player.saved.game.position)


def test_a_fresh_engine_learns_which_deals_have_been_played(new_player):
    player, dealt = new_player(), set()
    player.context.add_init_script(KILLABLE_WORKERS + FIXED_SEED)
    player.visit()
    for _ in range(2):
        player.press("New deal")
        player.wait_for_moves(0)
        player.play("d")
        dealt.add(player.saved.origin.number)
    player.wait_for_text("#message-area", "puzzle")  # Start-up has finished reading the records.
    with player.page.expect_worker():
        player.page.evaluate("worker.terminate()")
    player.wait_until_ready().play("d")
    player.wait_until_idle()
    player.press("New deal")
    player.wait_for_moves(0)
    assert player.saved.origin.number not in dealt


def test_two_tabs_keep_their_own_games_and_share_their_records(new_player):
    one = new_player().open_position(nearly_won())
    one.play("d")
    other = one.second_tab().visit()
    assert other.moves == 1
    other.play("w-f")
    one.wait_for_state("won")
    for tab, number in ((one, 1), (other, 2)):
        tab.follow_link(f"#deal={number}")
        tab.play(*"d" * number)
    assert (one.reload().moves, other.reload().moves) == (1, 2)
    totals = one.open_records()
    assert (totals["Played"], outcomes_in_records(one), other.console_errors) == (
        "2",
        ["open", "open", "won"],
        [],
    )
    other.follow_link("#deal=3&variant=limited")
    one.page.wait_for_function("() => localStorage['lucas:settings'].includes('limited')")
    one.press("Close", "New deal")
    one.wait_for_moves(0)
    assert one.saved.origin.start.variant.name == "two-deck"


@pytest.mark.parametrize("script", [FULL_STORAGE, FORBIDDEN_STORAGE], ids=["full", "forbidden"])
def test_without_storage_the_game_plays_on_and_offers_the_export(new_player, script):
    player = new_player()
    player.context.add_init_script(script)
    player.open_position(nearly_won()).play("d", "w-f")
    player.wait_for_text(".notice", "cannot save")
    player.press("Start a new deal")
    player.wait_for_moves(0)
    player.play("d")
    with player.page.expect_download() as download:
        player.press("Export")
    games = json.loads(download.value.path().read_text("utf-8"))["games"]
    assert sorted(game["win"] is None for game in games) == [False, True]


CORRUPTIONS = [
    ("table", lambda text: text[: len(text) // 2], "damaged"),
    ("table", lambda text: text.replace('history\\":\\"z', 'history\\":\\"aa'), "Move 1"),
    ("table", lambda text: text.replace('version\\":3', 'version\\":4'), "newer version"),
    ("settings", lambda text: text.replace('"version":1', '"version":2'), "newer version"),
]


def test_an_unreadable_value_is_quarantined_and_all_else_loads(new_player):
    player = new_player().open_position(nearly_won())
    player.play("d", "w-f")
    player.follow_link("#deal=1")
    player.play("d")
    player.change_setting("Wine")
    page, corrupted = player.page, []
    for moves, (key, corrupt, warning) in enumerate(CORRUPTIONS, 2):
        player.visit_blank_page()
        name = f"lucas:{key}"
        page.evaluate("sessionStorage.clear()")
        corrupted.append(corrupt(page.evaluate("(name) => localStorage[name]", name)))
        page.evaluate("([name, text]) => { localStorage[name] = text; }", [name, corrupted[-1]])

        player.visit().wait_for_text(".notice", warning)
        player.play("d")
        assert sorted(page.evaluate(READ_QUARANTINE)) == sorted(corrupted)
        assert (page.get_attribute("html", "data-felt") == "wine") == (key == "table")
        assert player.moves == moves, "the game goes on from its row"
    assert "won" in outcomes_in_records(player)


def test_a_damaged_stored_view_does_no_harm(new_player):
    player = new_player().visit("#deal=1")
    player.play("d")
    player.context.add_init_script("""{
      const table = JSON.parse(sessionStorage["lucas:table"]);
      table.view.places = { 1: [[0, 7]], nowhere: 3 };
      sessionStorage["lucas:table"] = JSON.stringify(table);
    }""")
    assert player.reload().table == expected_table(player.saved.game.position)
    assert player.moves == 1


def test_a_reload_in_mid_deal_drag_or_auto_complete_keeps_the_game(new_player):
    player = new_player(PHONE, reduced_motion="no-preference").visit()
    with player.paused_timers():
        player.follow_link("#deal=1")
        assert player.reload().table == expected_table(deal(1))
    player.start_drag(player.centre_of("4"), player.centre_of("1"))
    player.reload().pointer_up()
    assert player.table == expected_table(deal(1))
    player.follow_position(nearly_won())
    player.finish_timers()
    player.play("d")
    with player.paused_timers():
        player.drag("waste", "f1")
        player.wait_for_state("won")
        assert player.reload().state == "won"
    assert outcomes_in_records(player)[0] == "won"
