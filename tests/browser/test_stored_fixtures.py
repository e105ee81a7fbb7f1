"""A browser as a release left it must open whole."""

import json

from lucas.rules.deals import deal
from lucas.rules.legality import replay
from support.player import expected_table
from support.readers import FIXTURES

FILL_VERSION_1 = """async ({ slot, settings, records }) => {
  localStorage["lucas:slot:0"] = slot;
  localStorage["lucas:last"] = "slot:0";
  localStorage["lucas:settings"] = settings;
  const request = indexedDB.open("lucas", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("games", { keyPath: "id" });
    for (const record of JSON.parse(records)) store.put(record);
  };
  await new Promise((done) => { request.onsuccess = done; });
  request.result.close();
}"""


def test_version_1_storage(new_player):
    stored = {
        n: (FIXTURES / f"{n}-1.json").read_text("utf-8") for n in ("slot", "settings", "records")
    }
    player = new_player()
    player.visit_blank_page().page.evaluate(FILL_VERSION_1, stored)
    assert player.visit().table == expected_table(replay(deal(1), ["d", "6-f", "9-f"]))
    assert player.saved.elapsed >= 65_500
    player.press("Redo")
    player.wait_for_moves(5)
    player.press("Settings")
    for label in ("Move runs", "Dark", "Wine", "Rays", "Left-handed"):
        assert player.page.get_by_label(label, exact=True).is_checked()
    assert not player.page.get_by_label("Hints may peek at the stock").is_checked()
    player.press("Close")
    assert player.open_records()["Played"] == "2"
    assert player.page.locator(".past-games li").count() == 3
    player.page.get_by_label("One deck").check()
    player.wait_for_text(".past-games", "Won without help · 110 moves · 2:12")
    kept = player.page.evaluate("localStorage['lucas:settings']")
    assert json.loads(kept) == json.loads(stored["settings"])
