"""Plays every feature in every game by touch: in a hurry, with unsteady hands and with two tabs.

It prints a table for each style, and keeps a screenshot of each failure.
"""

import argparse
import sys
import tempfile
import traceback
from pathlib import Path

from lucas.rules.variants import VARIANTS
from support.building import built_site
from support.chromium import launch_chromium, low_cpu_options
from support.monkey import PROBE
from support.play_styles import STYLES
from support.player import PHONE, open_player
from support.scenarios import SCENARIOS, easy_deal, follow
from support.serving import serve_site

TIMEOUT_MS = 25_000
SETTINGS = {"autoComplete": False, "seenRunsOffer": True, "seenSafeHomeOffer": True}
RESET = """(settings) => {
  localStorage["lucas:settings"] = JSON.stringify({ version: 1, ...settings });
  dispatchEvent(new StorageEvent("storage", { key: "lucas:settings" }));
  for (const close of [...document.querySelectorAll(".tool-close")].reverse()) close.click();
  document.querySelector(".tool-deal").click();
}"""


def passes(hand, name, variant, screenshot):
    game = easy_deal(variant)
    try:
        hand.page.set_default_timeout(TIMEOUT_MS)
        hand.page.evaluate(RESET, SETTINGS)
        hand.check()
        follow(hand, game.link)
        SCENARIOS[name](hand, game)
        hand.check()
        hand.check_storage()
    except Exception:
        print(f"FAILED {screenshot.stem}", traceback.format_exc(), sep="\n", flush=True)
        hand.page.screenshot(path=screenshot)
        return False
    return True


def play_game(browser, url, style, variant, names, folder):
    """Returns the names of the scenarios that failed. The rest go on in a new profile."""
    failed, waiting = [], list(names)
    options = {"reduced_motion": STYLES[style].motion, "permissions": ["clipboard-write"]}
    while waiting:
        with open_player(browser, url, PHONE, **options) as player:
            player.context.add_init_script(path=PROBE)
            hand = STYLES[style](player)
            player.visit()
            while waiting:
                name = waiting.pop(0)
                if not passes(hand, name, variant, folder / f"{style}-{variant}-{name}.png"):
                    failed.append(name)
                    break
    return failed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for option, choices in (("styles", STYLES), ("games", VARIANTS), ("scenarios", SCENARIOS)):
        parser.add_argument(f"--{option}", nargs="+", choices=choices, default=list(choices))
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir(), "play-through"))
    arguments = parser.parse_args()
    names, failures = arguments.scenarios, 0
    with (
        built_site() as site,
        serve_site(site) as host,
        launch_chromium(**low_cpu_options()) as browser,
    ):
        for style in arguments.styles:
            for variant in arguments.games:
                failed = play_game(browser, host.url, style, variant, names, arguments.out)
                failures += len(failed)
                print(
                    f"{style}, {variant}: {len(names) - len(failed)} of {len(names)}",
                    *failed,
                    flush=True,
                )
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
