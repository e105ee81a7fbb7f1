"""No move is lost and no record is false, with the browser's real storage."""

import json

import pytest

from support.page import Page
from support.player import PHONE

# From then on, requests never reach the engine.
LOSE_REQUESTS = "() => { Worker.prototype.postMessage = () => {}; }"
FILL_LOCAL_STORAGE = """() => {
  for (let size = 1 << 22, count = 0; size >= 1; ) {
    try { localStorage[`other${count++}`] = "x".repeat(size); } catch { size >>= 1; }
  }
}"""
STORED_MOVES = """() => new Promise((done) => {
  indexedDB.open("lucas").onsuccess = ({ target: { result: database } }) => {
    const request = database.transaction("games").objectStore("games").getAll();
    request.onsuccess = () => done(request.result.map((row) => row.summary.moves));
    database.close();
  };
})"""


def wait_until_stored(player, moves):
    while player.page.evaluate(STORED_MOVES) != moves:
        player.wait_for_frames()


def test_a_duplicated_tab_that_is_reloaded_while_it_loads_costs_no_move(new_player):
    first = new_player().visit("#deal=1")
    first.play("d", "d")
    copy = first.second_tab().visit_blank_page()
    session = first.page.evaluate("({ ...sessionStorage })")
    copy.page.evaluate("(session) => Object.assign(sessionStorage, session)", session)
    copy.page.route("**/*.wasm", lambda route: None)
    copy.page.goto(copy.url)
    copy.page.reload()
    first.play("d", "d", "d")
    for tab in (first, copy):
        tab.visit_blank_page()
    assert first.second_tab().visit().moves == 5


def test_a_move_survives_a_reload_or_a_close_before_the_engine_has_made_it(new_player):
    player = new_player(PHONE).visit("#deal=1")
    player.page.evaluate(LOSE_REQUESTS)
    player.tap("6")
    player.page.route("**/*.wasm", lambda route: None)
    player.page.reload()
    player.page.locator("[data-at='6']").first.wait_for()
    player.tap("stock")
    player.visit_blank_page()
    later = player.second_tab().visit()
    later.wait_for_moves(2)
    assert later.saved.game.moves == ("6-f", "d")


def test_moves_are_kept_when_another_page_has_filled_local_storage(new_player):
    player = new_player()
    player.visit_blank_page().page.evaluate(FILL_LOCAL_STORAGE)
    player.visit("#deal=1").play("d", "d", "d")
    wait_until_stored(player, [3])
    assert player.page.locator("[data-notice=storage]").count() == 0
    assert player.reload().moves == 3
    assert player.second_tab().visit().moves == 3


def test_an_import_outlasts_its_dialog_and_a_hint_and_shows_what_arrived(new_player):
    elsewhere = Page()
    elsewhere.ask("deal", number="3", variant="limited")
    elsewhere.play("d")
    export = json.loads(elsewhere.export())
    games = [export["games"][0] | {"id": f"limited/3/{n}"} for n in range(600)]
    text = json.dumps(export | {"games": games})
    file = {"name": "lucas.json", "mimeType": "application/json", "buffer": text.encode()}
    player = new_player().visit("#deal=1")
    player.play("d")
    player.open_records()
    player.page.locator("input[type=file]").evaluate(
        """(picker) => picker.addEventListener("change", () => {
          document.querySelector("dialog .tool-close").click();
          document.dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
        })"""
    )
    player.page.set_input_files("input[type=file]", file)
    player.wait_for_text(".notice", "Imported 600 games: 600 new")
    assert player.moves == 1 and player.page.locator("[data-hint]").count() > 0

    player.open_records()
    games.append(games[0] | {"id": "limited/3/last"})
    file["buffer"] = json.dumps(export | {"games": games}).encode()
    player.page.set_input_files("input[type=file]", file)
    player.wait_for_text("dialog [role=status]", "601 games: 1 new")
    assert player.page.locator("dialog input[value=limited]").is_checked()
    player.wait_for_text(".past-games", "Deal 3")


def test_a_won_daily_meets_a_friends_link_and_its_own_and_is_then_cleared(new_player):
    player = new_player(PHONE).visit("#daily=today&variant=one-deck")
    player.play_to_win()
    win = player.saved.win
    player.finish_timers()
    player.wait_for_text("#message-area", "streak")

    player.follow_link("#daily=today&variant=one-deck&beat=1m1sh")
    player.wait_for_text("dialog", "You have already won this deal")
    player.wait_for_text("dialog", "You win the challenge")
    player.follow_link(f"#daily=today&variant=one-deck&beat={win.moves}m{win.elapsed // 1000}s")
    player.wait_for_text("dialog", "your own result")
    assert "friend" not in player.page.inner_text("dialog")
    player.page.locator("dialog").get_by_role("button", name="Restart").click()
    player.wait_for_engine()
    player.wait_for_moves(0)

    player.open_records()
    player.press("Clear records", "Delete all")
    player.page.locator("#message-area", has_not_text="streak").wait_for(state="attached")


def test_taking_up_another_line_is_no_help_and_a_review_says_that_it_is(new_player):
    player = new_player(PHONE).visit("#deal=1")
    player.play("d", "d")
    player.press("Restart")
    player.play("6-f")
    player.press("More")
    assert "Counts as help" in player.button("Review this game").inner_text()
    player.press("Other attempts")
    player.page.get_by_role("button", name="Before a Restart").tap()
    player.button("Ask the coach (counts as help)").wait_for()
    player.press("Play on from here")
    assert (player.saved.game.moves, player.saved.helped) == (("d", "d"), False)
    player.choose_from_more("Review this game")
    player.press("Close review")
    assert player.saved.helped


@pytest.mark.parametrize(("first_link", "second_link"), [("#deal=1",) * 2, ("", "#puzzle=1")])
def test_a_move_made_while_loading_survives_a_visit_by_a_link(new_player, first_link, second_link):
    player = new_player(PHONE).visit("#deal=1")
    player.play("d")
    player.visit_blank_page().page.route("**/*.wasm", lambda route: None)
    player.page.goto(player.url + first_link)
    player.page.locator("[data-at='6']").first.wait_for()
    player.tap("stock")
    player.visit_blank_page()
    later = player.second_tab().visit(second_link)
    wait_until_stored(later, [2])


def test_a_reload_during_an_import_says_that_it_was_interrupted(new_player):
    player = new_player().visit("#deal=1")
    player.open_records()
    player.page.evaluate(LOSE_REQUESTS)
    file = {"name": "lucas.json", "mimeType": "application/json", "buffer": b"{}"}
    player.page.set_input_files("input[type=file]", file)
    player.wait_for_text("dialog [role=status]", "Importing")
    player.reload().wait_for_text(".notice", "The import was interrupted")
    assert player.reload().page.locator("[data-notice=import]").count() == 0


def test_going_back_to_a_game_that_another_tab_has_cleared_says_why_not(new_player):
    player = new_player().visit("#deal=1")
    player.play("d")
    player.press("New deal")
    other = player.second_tab().visit()
    other.open_records()
    other.press("Clear records", "Delete all")
    player.page.locator("button:disabled", has_text="Undo").wait_for()
    player.press("Back to last game")
    player.wait_for_text("#message", "no longer in the records")
