"""Measures the main thread's processor time for a draw and for a tap on a card, by touch.

Rounds alternate with a bare page that slides one square, which shows the least that a tap costs.
"""

import argparse
import statistics
import time
from collections import defaultdict

from frames import BARE_PAGE, FINGER_DOWN_MS

from lucas.playing.gestures import tap_target
from lucas.rules.deals import deal
from lucas.rules.legality import play
from lucas.rules.moves import DRAW, ENDS_OF
from lucas.solver import solve
from support.player import PHONE, move_places
from support.timing import bench_player

FIRST_DEAL = 7
SETTLE_SECONDS = 0.6
TAPS = 12


def thread_ms(player):
    metrics = player.devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")


def cost_of_tap(player, point):
    """From the finger's touch until all that it started has come to rest."""
    before = thread_ms(player)
    player.pointer_down(point)
    time.sleep(FINGER_DOWN_MS / 1000)
    player.pointer_up()
    time.sleep(SETTLE_SECONDS)
    return thread_ms(player) - before


def play_opening(player, number, costs):
    """Follows a winning line until there are enough taps of each kind. Drags are not timed."""
    position, counts = deal(number), {"a draw": 0, "a tap on a card": 0}
    for move in solve(position).moves:
        source, target = ENDS_OF.get(move, (None, None))
        kind = "a draw" if move == DRAW else "a tap on a card"
        if move == DRAW or tap_target(position, source) == target:
            before = player.moves
            place = "stock" if move == DRAW else move_places(move)[0]
            costs[kind].append(cost_of_tap(player, player.centre_of(place)))
            counts[kind] += 1
            player.wait_for_more_moves(before)
        else:
            player.play(move)
            time.sleep(SETTLE_SECONDS)
        position = play(position, move)
        if min(counts.values()) == TAPS:
            return


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    costs = defaultdict(list)
    with bench_player(PHONE, reduced_motion="no-preference") as player:
        player.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        for number in range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().rounds):
            player.visit_blank_page().page.set_content(BARE_PAGE)
            costs["a bare page"] += [cost_of_tap(player, (100, 200)) for _ in range(TAPS)]
            player.visit(f"#deal={number}")
            time.sleep(3)
            play_opening(player, number, costs)
            player.press("New deal")
    bare = statistics.median(costs["a bare page"])
    for name, times in costs.items():
        median = statistics.median(times)
        print(f"{name:18}{median:6.1f} ms, {median / bare:.1f} of the bare page (n={len(times)})")


if __name__ == "__main__":
    main()
