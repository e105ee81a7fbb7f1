"""Times the first hint of fresh deals in Chromium. The games take turns, so they share the load."""

import argparse
from statistics import median

from bench.coach_in_page import DEFINE_TIMED, TIME_HINT, open_position
from lucas.rules.deals import deal
from lucas.rules.variants import DEFAULT_VARIANT, VARIANTS
from support.timing import bench_player, summarise_ms

FIRST_DEAL = 5_000_001


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+", choices=VARIANTS, help="to compare with Lucas")
    parser.add_argument("--deals", type=int, default=30, help="of each game")
    args = parser.parse_args()
    times = {name: [] for name in (DEFAULT_VARIANT, *args.variants)}
    with bench_player() as player:
        player.visit().page.evaluate(DEFINE_TIMED)
        for number in range(FIRST_DEAL, FIRST_DEAL + args.deals):
            for name, milliseconds in times.items():
                open_position(player, deal(number, name))
                milliseconds.append(player.page.evaluate(TIME_HINT)[0])
    for name, milliseconds in times.items():
        ratio = median(milliseconds) / median(times[DEFAULT_VARIANT])
        print(f"{name}: {summarise_ms(milliseconds)}; {ratio:.1f} times Lucas's")


if __name__ == "__main__":
    main()
