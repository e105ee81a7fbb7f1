from contextlib import ExitStack

import pytest

from support.player import DEFAULT_OPTIONS, DESKTOP, FAKE_CLOCK, Player, open_player

# The page takes this for a change made in another tab.
REPLACE_SETTINGS = """(settings) => {
  localStorage["lucas:settings"] = JSON.stringify({ version: 1, ...settings });
  dispatchEvent(new StorageEvent("storage", { key: "lucas:settings" }));
}"""

CLOSE_ALL_AND_DEAL = """() => {
  for (const close of document.querySelectorAll(":is(dialog, .notice) .tool-close")) close.click();
  document.querySelector(".tool-deal").click();
  document.activeElement.blur();
}"""

UNFINISHED_GAMES = """async () => {
  const resultOf = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await resultOf(indexedDB.open("lucas"));
  const rows = await resultOf(database.transaction("games").objectStore("games").getAll());
  database.close();
  return rows.map((row) => row.summary).filter((game) => game?.outcome === "open");
}"""


class SharedPlayer(Player):
    """A player whose page stays open from one test to the next."""

    def __init__(self, browser, url, device):
        context = browser.new_context(**DEFAULT_OPTIONS | device)
        context.add_init_script(path=FAKE_CLOCK)
        super().__init__(context, url, "has_touch" in device)
        super().visit()

    def wait_until_ready(self):
        """Also runs the work that follows start-up, so that it cannot fall into a later test."""
        super().wait_until_ready().finish_timers()
        return self

    def reset(self, viewport, settings, reduced_motion="reduce", color_scheme="light"):
        """Leaves an untouched deal on the table, which any link replaces without a question."""
        self.page.emulate_media(reduced_motion="reduce", color_scheme=color_scheme)
        self.page.mouse.move(0, 0)
        self.resize(**viewport)
        self.page.evaluate(REPLACE_SETTINGS, settings or {})
        self.page.evaluate(CLOSE_ALL_AND_DEAL)
        self.wait_until_idle()
        for variant in {game["variant"] for game in self.page.evaluate(UNFINISHED_GAMES)}:
            self.follow_link(f"#deal=987654&variant={variant}")
            self.page.evaluate("document.querySelector('dialog .primary')?.click()")
            self.wait_for_frames()
            self.wait_until_idle()
        self.reduced_motion = reduced_motion
        return self

    def visit(self, link=""):
        """Follows the link without loading the page. Motion starts once the cards are in place."""
        if link:
            self.follow_link(link)
        self.wait_until_idle()
        self.page.evaluate("() => document.getElementById('announcer').replaceChildren()")
        self.page.emulate_media(reduced_motion=self.reduced_motion)
        return self


@pytest.fixture
def new_player(browser, site_url):
    """Opens players in new profiles. An error or a warning in any console fails the test."""
    players = []
    with ExitStack() as stack:

        def open_one(device=DESKTOP, settings=None, **options):
            opened = open_player(browser, site_url, device, settings, **options)
            players.append(stack.enter_context(opened))
            return players[-1]

        yield open_one
        assert [error for player in players for error in player.console_errors] == []


@pytest.fixture(scope="session")
def running_players():
    """The shared players, keyed by whether they have a touch screen."""
    by_touch = {}
    yield by_touch
    for player in by_touch.values():
        player.context.close()


@pytest.fixture
def shared_player(browser, site_url, running_players, request):
    """Like `new_player`, but reuses a running page, which saves starting Python.

    Its records hold other tests' games. A test that reads them, or leaves the page patched, needs
    `new_player`. A page on which a test has failed is not reused.
    """
    used, failures = set(), request.session.testsfailed

    def reuse(device=DESKTOP, settings=None, **media):
        touch = device.get("has_touch", False)
        if touch not in running_players:
            running_players[touch] = SharedPlayer(browser, site_url, device)
        used.add(touch)
        return running_players[touch].reset(device["viewport"], settings, **media)

    yield reuse
    errors = [error for touch in used for error in running_players[touch].console_errors]
    if errors or request.session.testsfailed > failures:
        for touch in used:
            running_players.pop(touch).context.close()
    assert errors == []
