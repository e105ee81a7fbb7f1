"""The search for the move that lost a game: the work to a first answer, and to an exact one."""

import argparse
from itertools import islice
from math import ceil
from statistics import median
from time import process_time

from lucas.coach.hints import Coach
from lucas.coach.losing_move import LosingMoveSearch
from support.coaching import lost_games

FIRST_DEAL = 500_001


def measure(game, patience):
    """Processor seconds until each answer. The search is abandoned once its time is up."""
    search, start = LosingMoveSearch(Coach(), game, game.cursor), process_time()
    first = None
    for _ in search.run():
        spent = process_time() - start
        if first is None and search.last_winnable >= 0:
            first = spent
        if search.is_exact or spent > patience:
            break
    spent = process_time() - start
    return first or spent, spent if search.is_exact else float("inf")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--patience", type=float, default=8)
    args = parser.parse_args()
    rows = [measure(game, args.patience) for _, game in islice(lost_games(FIRST_DEAL), args.games)]
    for name, times in zip(("first answer", "exact"), zip(*rows, strict=True), strict=True):
        times = sorted(times)
        p95 = times[ceil(0.95 * len(times)) - 1]
        print(f"{name}: median {median(times):.2f} s, p95 {p95:.2f} s")
    print(f"slowest to be exact: {[round(seconds, 1) for seconds in times[-len(times) // 10 :]]}")
