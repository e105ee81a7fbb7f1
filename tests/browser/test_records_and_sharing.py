import json
from pathlib import Path

from lucas.stored.links import decode_link
from support.player import PHONE, expected_table
from support.positions import nearly_won

FIXTURES = Path(__file__).parents[1] / "fixtures"


def export_from(player):
    with player.page.expect_download() as download:
        player.press("Export")
    return download.value.path().read_text("utf-8")


def import_into(player, content, outcome):
    file = {"name": "lucas.json", "mimeType": "application/json", "buffer": content}
    player.page.set_input_files("input[type=file]", file)
    player.wait_for_text("dialog [role=status]", outcome)


def test_cancelling_the_choice_of_a_file_leaves_records_open(shared_player):
    player = shared_player(PHONE)
    player.open_records()
    player.page.dispatch_event("input[type=file]", "cancel", {"bubbles": True})
    assert player.button("Import").is_visible()


def test_a_win_counts_once_through_undo_restart_replay_and_reload(new_player):
    player = new_player().open_position(nearly_won())
    player.play("d", "w-f")
    player.press("Undo", "Redo")
    player.reload().press("Restart")
    player.wait_for_moves(0)
    player.play("d", "w-f")
    player.open_records()
    player.page.locator(".past-games").get_by_role("button", name="Review").click()
    with player.paused_timers():
        player.press("Replay", "Play on from here")
    player.page.locator(".review").wait_for(state="detached")
    player.play_to_win()
    assert player.open_records()["Played"] == "0"
    (row,) = player.page.locator(".past-games li").all_inner_texts()
    assert "Won without help" in row and "Not counted" in row


def test_an_export_moves_everything_to_another_device(new_player):
    old = new_player(settings={"felt": "wine"}).open_position(nearly_won())
    old.play("d", "w-f")
    old.follow_link("#deal=1")
    old.play("d", "d")
    old.open_records()
    exported = export_from(old)

    new = new_player(PHONE).visit()
    new.open_records()
    import_into(new, exported[:-9].encode(), "Nothing was imported. The file was cut short")
    import_into(new, b"[" * 100_000, "more than 32 lists inside one another")
    assert json.loads(export_from(new))["settings"] == {"version": 1}
    pretty = json.dumps(json.loads(exported), indent=2).replace("\n", "\r\n")
    import_into(new, pretty.encode("utf-16"), "2 games: 2 new")
    import_into(new, exported.encode("utf-8-sig"), "2 games: 0 new")
    new.press("Close")
    assert new.table == old.table
    assert new.page.get_attribute("html", "data-felt") == "wine"
    assert new.reload().open_records()["Played"] == "1"


def test_watching_the_solver_does_not_cancel_an_import(new_player):
    exported = json.loads((FIXTURES / "export-2.json").read_bytes())
    game = exported["games"][0]
    exported["games"] = [game | {"id": f"{game['id']}-{copy}"} for copy in range(100)]
    player = new_player().visit("#deal=7&variant=one-deck")
    with player.paused_timers():
        player.choose_from_more("Watch the coach finish")
        player.press("Speed 1×", "Speed 2×", "Speed 4×")  # noqa: RUF001
        player.wait_for_moves(1)
        player.open_records()
    import_into(player, json.dumps(exported).encode(), "100 games")
    player.press("Close")
    player.wait_for_more_moves(1)


def share(player, what):
    player.page.locator("dialog").get_by_role("button", name=what).click()
    player.wait_for_text("dialog", "Copied")
    return player.page.evaluate("navigator.clipboard.readText()")


def test_a_shared_game_opens_as_a_replay_beside_the_current_one(shared_player):
    sender = shared_player().visit("#deal=1")
    sender.context.grant_permissions(["clipboard-read", "clipboard-write"])
    sender.play("d", "6-f", "d")
    sender.choose_from_more("Share")
    assert share(sender, "This deal") == sender.url + "#deal=1"
    assert expected_table(decode_link(share(sender, "This layout")).origin.start) == sender.table
    link = share(sender, "The whole game").removeprefix(sender.url)

    friend = shared_player(PHONE).visit("#deal=2")
    friend.play("d")
    friend.follow_link(link)
    friend.press("Replay")
    friend.wait_for_moves(3)
    assert friend.table == sender.table
    friend.press("Play on from here", "Keep my game", "Close review")
    friend.wait_for_moves(1)
    assert friend.saved.origin.number == 2


def test_an_iphone_is_told_once_about_the_home_screen_and_storage_is_asked_for(new_player):
    player = new_player(
        PHONE, user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)"
    ).visit()
    player.page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true); }")
    player.play("d")
    player.page.wait_for_function("() => window.asked")
    player.press("New deal")
    player.wait_for_text(".notice", "Add to Home Screen")
    player.press("Dismiss", "New deal")
    player.wait_until_idle()
    assert player.page.locator(".notice").count() == 0


def test_a_slow_export_says_that_it_has_begun(new_player):
    player = new_player(PHONE).visit("#deal=7")
    player.play("d")
    player.open_records()
    with player.page.expect_download(), player.slow_engine():
        player.press("Export")
        player.wait_for_text(".transfer-outcome", "Exporting")
    player.wait_for_text(".transfer-outcome", "Exported 1 game")
