"""Measures the browser's processor time while the player is idle, compared with a bare clock.

Each scene has a browser of its own, and all run at the same time. So they share the machine's
drift, and each includes the same work that a browser does by itself.
"""

import argparse
import time
from contextlib import ExitStack

import psutil
from playwright.sync_api import sync_playwright

from support.building import built_site
from support.chromium import find_chromium
from support.player import PHONE, open_player
from support.serving import serve_site

# A browser's own start-up work would swell every scene alike, and so flatter the ratios.
BROWSER_START_SECONDS = 90
AFTER_MOVE_SECONDS = 5
BARE_CLOCK = """<meta name="viewport" content="width=device-width"><p></p><script>
  setInterval(() => { document.querySelector("p").textContent = Date.now(); }, 1000);
</script>"""


def processor_ms(browser):
    """The processor time that the browser's processes have used so far, with those that ended."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    [root] = [psutil.Process(each["id"]) for each in found if each["type"] == "browser"]
    return 1000 * sum(sum(each.cpu_times()[:4]) for each in (root, *root.children(recursive=True)))


def play_a_move(player, has_clock):
    player.visit().change_setting("Show the clock", has_clock)
    player.play("d")


def hide(player):
    play_a_move(player, has_clock=True)
    player.set_hidden(True)


SCENES = {
    "a blank tab": lambda player: player.visit_blank_page(),
    "Lucas, hidden": hide,
    "Lucas, no clock": lambda player: play_a_move(player, has_clock=False),
    "a bare clock": lambda player: player.visit_blank_page().page.set_content(BARE_CLOCK),
    "Lucas": lambda player: play_a_move(player, has_clock=True),
}


def measure(browsers, seconds):
    """Returns each browser's processor time, in ms a second."""
    before = {name: processor_ms(browser) for name, browser in browsers.items()}
    time.sleep(seconds)
    return {
        name: (processor_ms(browser) - before[name]) / seconds for name, browser in browsers.items()
    }


def report(title, costs):
    print(title)
    clock, blank = costs["a bare clock"], costs["a blank tab"]
    for name, cost in costs.items():
        ratios = f"{cost / clock:.2f} of a clock, {(cost - blank) / (clock - blank):.2f} net"
        print(f"  {name:18}{cost:5.1f} ms a second, {ratios} of a blank tab")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=3, help="measured after the first")
    minutes = parser.parse_args().minutes
    with built_site() as site, serve_site(site) as host, sync_playwright() as playwright:
        browsers = {
            name: playwright.chromium.launch(executable_path=find_chromium()) for name in SCENES
        }
        with ExitStack() as stack:
            options = {"fake_clock": False, "reduced_motion": "no-preference"}
            players = {
                name: stack.enter_context(open_player(browser, host.url, PHONE, **options))
                for name, browser in browsers.items()
            }
            time.sleep(BROWSER_START_SECONDS)
            for name, set_up in SCENES.items():
                set_up(players[name])
            time.sleep(AFTER_MOVE_SECONDS)
            report(
                "The first minute, with the garbage collection after a load", measure(browsers, 60)
            )
            report(f"The next {minutes} minutes", measure(browsers, 60 * minutes))


if __name__ == "__main__":
    main()
