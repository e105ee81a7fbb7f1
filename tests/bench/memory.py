"""Plays game after game on the page, and prints its memory at the end of each and in the next deal.

An hour is 1,800 moves, one every two seconds. Each game begins by turning most of the stock and
asking for a hint, which costs a large search. It then restarts, and follows hints to the win.
"""

import argparse
import time
from pathlib import Path

import psutil

from lucas import deal, play
from lucas.catalogue import pick_deal
from support.building import built_site
from support.chromium import launch_chromium
from support.player import open_player
from support.serving import serve_site

MOVES_PER_HOUR = 1800
MAX_CARELESS_DRAWS = 40
PAUSE_AFTER_DEAL_SECONDS = 2
MEBIBYTE = 2**20
EXPOSE_HEAP = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    self.pythonHeap ??= imports?.env?.memory ?? instance.exports?.memory;
    return instance;
  };
}"""


def open_deal(player, variant, seed):
    player.follow_link(f"#deal={pick_deal(variant, None, (), seed)}&variant={variant}")
    player.wait_for_moves(0)
    time.sleep(PAUSE_AFTER_DEAL_SECONDS)


def careless_draws(variant):
    """Most of the stock. A draw in Blockade takes a whole row of it."""
    start = deal(1, variant)
    cards_per_draw = len(start.stock) - len(play(start, "d").stock)
    return min(MAX_CARELESS_DRAWS, 3 * len(start.stock) // (4 * cards_per_draw))


def play_game(player, variant):
    """Returns the number of moves made."""
    draws = careless_draws(variant)
    player.page.evaluate("(draws) => playGame(draws)", draws)
    assert player.state == "won"
    return draws + player.moves


def measure(browser, player):
    player.devtools.send("HeapProfiler.collectGarbage")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]
    return {
        "tab MiB": max(tab.memory_full_info().uss for tab in tabs) / MEBIBYTE,
        "Python MiB": player.page.workers[-1].evaluate("pythonHeap.buffer.byteLength") / MEBIBYTE,
        "page JS MiB": player.devtools.send("Runtime.getHeapUsage")["usedSize"] / MEBIBYTE,
        "DOM nodes": player.devtools.send("Memory.getDOMCounters")["nodes"],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=2)
    parser.add_argument("--variant", default="two-deck")
    arguments = parser.parse_args()
    with (
        built_site() as site,
        serve_site(site) as host,
        launch_chromium() as browser,
        open_player(browser, host.url, fake_clock=False) as player,
    ):
        [worker] = site.glob("assets/worker-*.js")
        patched = {
            "body": EXPOSE_HEAP + worker.read_text("utf-8"),
            "content_type": "text/javascript",
        }
        player.page.route(f"**/{worker.name}", lambda route: route.fulfill(**patched))
        player.page.add_init_script(path=Path(__file__).with_name("hint-follower.js"))
        player.visit()
        games = moves = 0
        while True:
            figures = {"games": games, "minutes": 60 * moves / MOVES_PER_HOUR}
            figures["tab MiB at the win"] = measure(browser, player)["tab MiB"]
            open_deal(player, arguments.variant, seed=games)
            figures |= measure(browser, player)
            print(", ".join(f"{name} {value:.4g}" for name, value in figures.items()), flush=True)
            if moves >= arguments.hours * MOVES_PER_HOUR:
                break
            games += 1
            moves += play_game(player, arguments.variant)


if __name__ == "__main__":
    main()
