"""Imports a long history in the page and exports it again, measuring processor time and memory.

The file is in version 2 of the format. Of every 30 games 20 are won, 9 given up and 1 unfinished.
Solving is slow, so the games cycle through 300 deals. The import reuses nothing between games.
"""

import argparse
import json
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from itertools import count, islice
from pathlib import Path
from threading import Event, Thread

import psutil

from lucas.playing.move_letters import encode_history
from lucas.rules.deals import deal
from lucas.solver import solve
from support.timing import bench_player

DEALS = 300
MAX_POSITIONS = 3000
SAMPLE_SECONDS = 0.05
# Long enough for the work that follows start-up to end.
SETTLE_SECONDS = 3

# Polling from outside would itself cost processor time in the page.
WAIT_FOR_STATUS = """(pattern) => new Promise((done) => {
  const check = () => {
    const text = document.querySelector("dialog .transfer-outcome")?.textContent ?? "";
    if (new RegExp(pattern).test(text)) done(text);
  };
  new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
  check();
})"""


@cache
def winning_lines():
    """The first deals that a short search wins, each with its line."""
    results = (
        (number, solve(deal(number), None, max_positions=MAX_POSITIONS)) for number in count(1)
    )
    return list(islice(((number, found.moves) for number, found in results if found.moves), DEALS))


def version_2_save(index):
    number, line = winning_lines()[index * 7 % DEALS]
    is_won, is_given_up = index % 30 < 20, 20 <= index % 30 < 29
    line = line if is_won else line[: len(line) * 2 // 3]
    at, writer = 1_700_000_000_000 + index * 600_000, f"{index * 0x9E3779B97F4A7 % 2**52:x}"
    branch = {
        **{"writer": writer, "serial": len(line) + 1, "played": at},
        "history": encode_history([(move, False) for move in line]),
        **{"cursor": len(line), "elapsed": 300_000, "turns": len(line), "finished": is_won},
        **{"restarts": [], "spares": [], "ended": at if is_given_up else None},
        **{"given_up": is_given_up, "switched": at if is_given_up else 0},
    }
    win = {"at": at, "moves": len(line), "elapsed": 300_000, "history": None}
    save = {
        **{"format": "lucas-game", "version": 2, "id": f"two-deck/{number}/{writer}"},
        **{"variant": "two-deck", "deal": number, "daily": None, "position": None},
        **{"branches": [branch], "seen": {"": 1, writer: branch["serial"]}},
        **{"helped": None, "borrowed": None, "undone": None, "win": win if is_won else None},
        **{"report": {"at": at, "themes": []}, "deletions": 0},
    }
    return json.dumps(save, separators=(",", ":"))


def version_2_export(games):
    head = {"format": "lucas-export", "version": 2, "settings": {"version": 1}, "aside": []}
    saves = ",\n".join(map(version_2_save, range(games)))
    return f'{json.dumps(head)[:-1]}, "games": [\n{saves}\n]}}\n'


@contextmanager
def measured(name, browser):
    """Prints the processor time of all the browser's processes, and the tab's private memory."""
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    processes = [psutil.Process(each["id"]) for each in listed]
    tabs = [psutil.Process(each["id"]) for each in listed if each["type"] == "renderer"]
    tab = max(tabs, key=lambda process: process.memory_full_info().uss)
    sizes, has_ended = [tab.memory_full_info().uss], Event()

    def sample():
        while not has_ended.wait(SAMPLE_SECONDS):
            sizes.append(tab.memory_full_info().uss)

    def seconds(group):
        return sum(sum(process.cpu_times()[:2]) for process in group)

    sampler = Thread(target=sample, daemon=True)
    before, tab_before = seconds(processes), seconds([tab])
    sampler.start()
    yield
    has_ended.set()
    sampler.join()
    print(
        f"{name}: {seconds(processes) - before:.1f} s of processor time, "
        f"{seconds([tab]) - tab_before:.1f} s of it in the tab. The tab grew by "
        f"{(max(sizes) - sizes[0]) / 1e6:.0f} MB, to a peak of {max(sizes) / 1e6:.0f} MB."
    )


def import_and_export(file):
    with bench_player() as player:
        page, browser = player.page, player.context.browser
        player.visit().press("Records")
        time.sleep(SETTLE_SECONDS)
        with measured(f"Importing {file.stat().st_size / 1e6:.1f} MB", browser):
            page.set_input_files("input[type=file]", file)
            print(page.evaluate(WAIT_FOR_STATUS, "[Ii]mported|interrupted"))
        player.reload().press("Records")
        time.sleep(SETTLE_SECONDS)
        with measured("Exporting in the next visit", browser), page.expect_download() as download:
            player.press("Export")
        exported = download.value.path().read_bytes()
        print(
            f"It has {len(json.loads(exported)['games']):,} games in {len(exported) / 1e6:.1f} MB."
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--file", type=Path, help="import this export instead")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        file = arguments.file or Path(folder, "lucas.json")
        if not arguments.file:
            file.write_text(version_2_export(arguments.games), "utf-8")
        import_and_export(file)


if __name__ == "__main__":
    main()
