"""A player whose page stays open from one test to the next."""

from support.player import QUIET_PROFILE, Player

# As if another tab had changed them.
REPLACE_SETTINGS = """(settings) => {
  localStorage["lucas:settings"] = JSON.stringify({ version: 1, ...settings });
  dispatchEvent(new StorageEvent("storage", { key: "lucas:settings" }));
}"""

CLEAR_THE_TABLE = """() => {
  for (const close of document.querySelectorAll(":is(dialog, .notice) .tool-close")) close.click();
  document.querySelector(".tool-deal").click();
  document.activeElement.blur();
}"""


class Regular(Player):
    @classmethod
    def arrive(cls, browser, url, device):
        player = cls(browser.new_context(**QUIET_PROFILE | device), url, "has_touch" in device)
        player.page.goto(url)
        return player.ready()

    def start_afresh(self, viewport, settings, reduced_motion="reduce", color_scheme="light"):
        """Resets the page to an untouched deal, which any link replaces without a question."""
        self.page.emulate_media(reduced_motion="reduce", color_scheme=color_scheme)
        self.page.mouse.move(0, 0)
        self.resize(**viewport)
        self.page.evaluate(REPLACE_SETTINGS, settings or {})
        self.page.evaluate(CLEAR_THE_TABLE)
        self.settle()
        self.motion = reduced_motion
        return self

    def visit(self, link=""):
        """Follows a link, and lets the cards reach their places before animation is turned on."""
        if link:
            self.follow(link)
        self.settle()
        self.page.evaluate("() => document.getElementById('announcer').replaceChildren()")
        self.page.emulate_media(reduced_motion=self.motion)
        return self
