"""Measures the browser's processor time while the player is idle, compared with a bare clock.

Lucas is loaded afresh for each sample. For about a minute after a load the browser tidies up, with
several full garbage collections; `--wait` says how much of that is left out.
"""

import argparse
import time
from collections import defaultdict
from statistics import median

import psutil

from support.player import PHONE
from support.timing import bench_player

ROUNDS = 3
BARE_CLOCK = """<meta name="viewport" content="width=device-width"><p></p><script>
  setInterval(() => { document.querySelector("p").textContent = Date.now(); }, 1000);
</script>"""
COUNT_TIMERS = """for (const name of ["setTimeout", "setInterval"]) {
  const set = window[name];
  window[name] = (run, ...rest) => set((...values) => {
    window.timersFired += 1;
    run(...values);
  }, ...rest);
}"""


def processor_time_reader(browser):
    """Returns a function that gives the ms that the browser's processes have used so far."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    processes = [psutil.Process(each["id"]) for each in found]
    return lambda: 1000 * sum(sum(process.cpu_times()[:2]) for process in processes)


def play_a_move(player, has_clock):
    player.visit().change_setting("Show the clock", has_clock)
    player.play("d")


def hide(player):
    play_a_move(player, has_clock=True)
    player.set_hidden(True)


SCENES = {
    "a blank tab": lambda player: player.visit_blank_page(),
    "a bare clock": lambda player: player.visit_blank_page().page.set_content(BARE_CLOCK),
    "Lucas": lambda player: play_a_move(player, has_clock=True),
    "Lucas, no clock": lambda player: play_a_move(player, has_clock=False),
    "Lucas, hidden": hide,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=15)
    parser.add_argument("--wait", type=float, default=5)
    arguments = parser.parse_args()
    seconds = arguments.seconds
    spent, timers = defaultdict(list), defaultdict(int)
    with bench_player(PHONE, reduced_motion="no-preference") as player:
        player.page.add_init_script(COUNT_TIMERS)
        for name, set_up in [*SCENES.items()] * ROUNDS:
            set_up(player)
            time.sleep(arguments.wait)
            player.page.evaluate("window.timersFired = 0")
            read = processor_time_reader(player.context.browser)
            before = read()
            time.sleep(seconds)
            spent[name].append((read() - before) / seconds)
            timers[name] += player.page.evaluate("timersFired")
    # The median leaves out the first round, in which the browser is still starting up.
    for name, costs in spent.items():
        cost = median(costs)
        ratio = cost / median(spent["a bare clock"])
        print(f"{name:18}{cost:5.1f} ms a second, {ratio:.2f} of a clock, {timers[name]} timers")


if __name__ == "__main__":
    main()
