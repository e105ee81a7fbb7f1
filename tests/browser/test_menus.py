"""More, Help and About show what applies to this game and this browser."""

import json

from lucas.rules.variants import VARIANTS
from support.player import DESKTOP, PHONE

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)"

# The first share is refused, as it is when too long has passed since the tap.
SHARE_SHEET = """() => {
  window.shared = [];
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => {
    if (shared.push(files[0].name) === 1) throw new DOMException("late", "NotAllowedError");
  };
}"""


def more_entries(player):
    player.press("More")
    entries = player.page.locator("dialog .menu > *").evaluate_all(
        "(entries) => entries.map((entry) => entry.ariaLabel)"
    )
    assert player.page.locator("dialog :disabled").count() == 0
    player.press("Close")
    return entries


def test_more_lists_other_attempts_only_once_there_are_some(shared_player):
    player = shared_player(PHONE).visit("#deal=1")
    assert "Other attempts" not in more_entries(player)
    player.play("d", "d")
    player.press("Restart")
    player.play("6-f")
    assert "Other attempts" in more_entries(player)


def test_help_opens_on_one_screen_of_rules_for_the_game_in_hand(shared_player):
    player = shared_player(SMALL_PHONE)
    for variant in VARIANTS:
        player.visit(f"#deal=1&variant={variant}").choose_from_more("How to play")
        dialog = player.page.locator("dialog")
        assert dialog.locator("h3").first.inner_text() == player.page.inner_text("#game-name")
        rules = dialog.locator(".short-rules").bounding_box()
        assert rules["y"] + rules["height"] <= 568, variant
        assert dialog.locator("details[open], .keys").count() == 0
        player.page.keyboard.press("Escape")


def test_blockades_help_names_no_waste_even_in_its_list_of_keys(shared_player):
    player = shared_player(DESKTOP).visit("#deal=1&variant=blockade")
    player.page.keyboard.press("?")
    player.page.locator("dialog .keys").wait_for()
    assert "waste" not in player.page.text_content("dialog").lower()


def test_the_list_of_games_opens_at_the_current_one_and_daily_has_the_same_order(shared_player):
    player = shared_player(SMALL_PHONE).visit("#deal=1&variant=forty-thieves")
    player.page.click("#game-name")
    current = player.page.locator("dialog [aria-current]").bounding_box()
    assert current["y"] >= 0 and current["y"] + current["height"] <= 568
    names = player.page.locator(".game-choice > b").all_inner_texts()
    player.press("Close")
    player.choose_from_more("Daily deal")
    assert player.page.locator("dialog .segments span").all_inner_texts() == names


def test_files_leave_each_kind_of_browser_by_a_way_that_works_there(new_player):
    player = new_player(PHONE, user_agent=IPHONE)
    page, downloads = player.page, []
    page.on("download", lambda download: downloads.append(download.suggested_filename))
    page.route("**/lucas.html", lambda route: route.fulfill(body="game", content_type="text/html"))
    player.visit("#deal=1").play("d")
    one_file = page.get_by_role("button", name="Download the game as one file")

    def export(outcome):
        player.press("Export")
        player.wait_for_text("dialog [role=status]", outcome)

    # An ordinary browser has a link, and downloads what its share sheet refuses.
    player.choose_from_more("About Lucas")
    assert page.get_attribute("dialog a[download]", "href") == "lucas.html"
    version = json.loads(page.text_content("#build-files"))["version"]
    player.wait_for_text("dialog", f"Version {version}")
    player.press("Close")
    page.evaluate(SHARE_SHEET)
    player.open_records()
    with page.expect_download():
        export("Exported 1 game")
    player.press("Close")

    # In a Home Screen app, a download would open a preview with no way back.
    page.evaluate("navigator.standalone = true; shared = []")
    player.choose_from_more("About Lucas")
    assert page.locator("dialog a[download]").count() == 0
    one_file.tap()
    player.wait_for_text("dialog [role=status]", "Press the same button again")
    one_file.tap()
    page.wait_for_function("() => shared.join() === 'lucas.html,lucas.html'")
    player.press("Close")

    # A browser inside another app has no service workers, and may ignore a download.
    page.evaluate("delete navigator.standalone; delete Navigator.prototype.serviceWorker")
    player.press("New deal")
    player.choose_from_more("About Lucas")
    player.wait_for_text("dialog", "In this browser, Lucas needs the internet")
    assert one_file.is_visible() and "Home Screen" not in page.inner_text("body")
    player.press("Close")
    player.open_records()
    export("Exported")
    assert page.evaluate("shared.length") == 3 and len(downloads) == 1
    page.evaluate("navigator.canShare = undefined")
    export("may not be able to save files")
