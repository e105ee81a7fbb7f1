"""Several tabs, reloads and a failing database, with the browser's real storage."""

import json

from support.player import PHONE

BREAKABLE_DATABASE = """{
  const open = IDBFactory.prototype.open;
  window.connections = [];
  IDBFactory.prototype.open = function (...all) {
    if (sessionStorage.isDown) throw new DOMException("lost", "UnknownError");
    const request = open.apply(this, all);
    request.addEventListener("success", () => connections.push(request.result));
    return request;
  };
}"""
CLOSE_DATABASE = "() => connections.forEach((connection) => connection.close())"
OUTBOX_IS_EMPTY = "() => !Object.keys(localStorage).some((key) => key.includes('outbox'))"

# The browser refuses the first share, as it does when too long has passed since the tap.
HOME_SCREEN_APP = """
navigator.standalone = true;
navigator.canShare = () => true;
window.shared = [];
navigator.share = async ({ files }) => {
  if (shared.push(files[0]) === 1) throw new DOMException("late", "NotAllowedError");
};"""
MAC_SAFARI = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15"


def rows_in_records(player):
    player.open_records()
    found = player.page.locator(".past-games li > div").all_inner_texts()
    player.press("Close")
    return [" ".join(row.split()) for row in found]


def wait_for_storage(writer, reader):
    """Waits until one tab has seen all that another has written. Writes arrive in order."""
    writer.page.wait_for_function(OUTBOX_IS_EMPTY)
    marker = writer.page.evaluate("localStorage.marker = crypto.randomUUID()")
    reader.page.wait_for_function("(marker) => localStorage.marker === marker", arg=marker)
    reader.wait_until_idle()


def test_a_tab_follows_another_and_a_new_deal_is_undone_after_a_reload(new_player):
    one = new_player(PHONE).visit("#deal=1")
    one.play("d", "d", "d")
    other = one.second_tab().visit()
    other.play("d", "d")
    one.wait_for_moves(5)
    one.wait_for_text("#message", "continued elsewhere")

    other.press("Restart")
    other.wait_for_moves(0)
    other.play("6-f")
    other.press("Undo", "Undo")
    other.wait_for_moves(5)
    other.press("New deal", "New deal")
    wait_for_storage(other, one)
    assert "Given up · 5 moves" in rows_in_records(one)[0]
    other.reload().press("Undo")
    other.wait_for_moves(5)
    wait_for_storage(other, one)
    assert other.table == one.table and "Unfinished" in rows_in_records(one)[0]

    one.choose_from_more("Review this game")
    one.choose_from_more("Other attempts")
    one.page.get_by_role("button", name="Another attempt").tap()
    one.wait_for_moves(0)
    one.follow_link("#deal=9&game=zz&v=1")
    one.reload().button("Close review").wait_for()
    assert "Deal 9" in one.page.text_content("#deal-name") and other.console_errors == []


def test_a_closed_or_dead_database_loses_nothing_and_shows_no_warning(new_player):
    player = new_player(PHONE)
    player.context.add_init_script(BREAKABLE_DATABASE)
    player.visit("#deal=1").play("d")
    player.page.wait_for_function(OUTBOX_IS_EMPTY)
    player.page.evaluate(CLOSE_DATABASE)
    player.play("d", "d")
    player.press("New deal")
    player.wait_for_moves(0)
    player.page.wait_for_function(OUTBOX_IS_EMPTY)

    player.page.evaluate("sessionStorage.isDown = true")
    player.page.evaluate(CLOSE_DATABASE)
    player.play("d", "d")
    player.press("New deal")
    player.wait_for_moves(0)
    assert player.page.locator(".notice").count() == 0
    player.reload().open_records()
    with player.page.expect_download() as download:
        player.press("Export")
    player.wait_for_text("dialog [role=status]", "Exported 1 game. Some games may be missing")
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 2
    player.press("Delete", "Delete")
    player.wait_for_text("dialog [role=alert]", "cannot be read just now")
    player.press("Close")

    player.page.evaluate("delete sessionStorage.isDown")
    assert [row.split(" · ")[2] for row in rows_in_records(player)] == ["2 moves", "3 moves"]
    player.page.wait_for_function(OUTBOX_IS_EMPTY)


def test_a_home_screen_app_shares_its_export_and_can_delete_clear_and_import_again(new_player):
    player = new_player(PHONE)
    player.context.add_init_script(HOME_SCREEN_APP)
    player.visit("#deal=1&variant=limited")
    for _ in range(2):
        player.play("d")
        player.press("New deal")
        player.wait_for_moves(0)
    assert player.open_records()["Played"] == "2"
    player.press("Clear records", "Export")
    player.wait_for_text("dialog [role=status]", "Press the same button again")
    player.press("Export")
    player.wait_for_text("dialog [role=status]", "Exported 2 games")
    text = player.page.evaluate("shared[1].text()")
    player.press("Delete all")
    player.wait_for_text("dialog", "A game appears here")

    file = {"name": "lucas.json", "mimeType": "application/json", "buffer": text.encode()}
    player.page.set_input_files("input[type=file]", file)
    player.wait_for_text("dialog [role=status]", "2 games: 2 new")
    box = player.page.locator("dialog [role=status]").bounding_box()
    assert box["y"] + box["height"] <= PHONE["viewport"]["height"]
    for _ in range(2):
        player.button("Delete").first.tap()
    player.page.locator(".past-games li").nth(1).wait_for(state="detached")
    player.press("Close")
    player.page.wait_for_function(OUTBOX_IS_EMPTY)
    assert player.reload().open_records()["Played"] == "1"


def test_safari_on_a_mac_is_told_about_the_dock_unless_storage_will_last(new_player):
    player = new_player(user_agent=MAC_SAFARI).visit()
    grant = (
        "(answer) => { navigator.storage.persisted = navigator.storage.persist = () => answer; }"
    )
    player.page.evaluate(grant, True)
    player.play("d")
    player.press("New deal")
    player.wait_for_moves(0)
    assert player.page.locator(".notice").count() == 0
    player.page.evaluate(grant, False)
    player.press("New deal")
    player.wait_for_text(".notice", "Add to Dock")
