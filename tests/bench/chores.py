"""Counts the gestures that a win takes along the fair player's lines, with and without Finish."""

import argparse
from statistics import median
from time import process_time

from lucas.players.fair import play_fair
from lucas.playing.automatic import auto_complete_line
from lucas.playing.routine import routine_line, search_finish
from lucas.rules.deals import deal
from lucas.rules.legality import play
from lucas.rules.variants import VARIANTS
from lucas.slices import run_to_end

FIRST_DEAL = 5_000_001


def gestures_until(position, line, ends):
    """The number of moves of the line that are made before `ends` is true."""
    for count, move in enumerate(line):
        if ends(position):
            return count
        position = play(position, move)
    return len(line)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--variant", action="append", choices=VARIANTS)
    args = parser.parse_args()
    for variant in args.variant or VARIANTS:
        without, with_finish, milliseconds = [], [], []

        def is_offered(position, times=milliseconds):
            # The offer needs this too, and it rules out most positions cheaply.
            if position.stock and not routine_line(position):
                return False
            start = process_time()
            line = run_to_end(search_finish(position))
            times.append(1000 * (process_time() - start))
            return bool(line)

        for number in range(FIRST_DEAL, FIRST_DEAL + args.deals):
            position = deal(number, variant)
            game = play_fair(position)
            if game.verdict == "winnable":
                without.append(gestures_until(position, game.moves, auto_complete_line))
                with_finish.append(gestures_until(position, game.moves, is_offered) + 1)
        print(
            f"{variant}: {len(without)} wins in {args.deals} deals take a median of "
            f"{median(without or [0]):.0f} gestures with Auto complete alone and "
            f"{median(with_finish or [0]):.0f} with Finish; "
            f"the longest look for it took {max(milliseconds, default=0):.0f} ms"
        )


if __name__ == "__main__":
    main()
