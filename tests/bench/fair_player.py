"""Plays numbered deals with the fair player, and times each of its decisions."""

import argparse
from statistics import median, quantiles
from time import process_time

from lucas.players.fair import fair_plan
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.rules.variants import DEFAULT_VARIANT, VARIANTS
from lucas.slices import run_to_end

FIRST_DEAL = 5_000_001


def play_game(position, milliseconds):
    """The number of moves if the game was won. Adds each decision's processor time to the list."""
    moves = 0
    while not is_won(position):
        start = process_time()
        line = run_to_end(fair_plan(position))
        milliseconds.append(1000 * (process_time() - start))
        if not line:
            return None
        position, moves = replay(position, line), moves + len(line)
    return moves


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--variant", choices=VARIANTS, default=DEFAULT_VARIANT)
    args = parser.parse_args()
    times = []
    starts = (deal(args.first + index, args.variant) for index in range(args.deals))
    games = [play_game(start, times) for start in starts]
    wins = [moves for moves in games if moves]
    print(f"won {len(wins)} of {args.deals}, in a median of {median(wins or [0]):.0f} moves")
    print(
        f"a decision: median {median(times):.1f} ms, "
        f"p99 {quantiles(times, n=100)[-1]:.1f} ms, longest {max(times):.1f} ms"
    )


if __name__ == "__main__":
    main()
