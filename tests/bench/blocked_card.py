"""Measures how often a proved loss has a blocked card, and checks the card by brute force.

The losses are from games of the simulated beginner: each game's earliest position that the solver
proves lost within the budget, found by bisection, and the position halfway from there to its end.
"""

import argparse
import json
import sys
from bisect import bisect_left
from collections import Counter
from itertools import accumulate, count, islice
from pathlib import Path

from lucas.rules.deals import deal
from lucas.rules.legality import play
from lucas.rules.notation import decode_position
from lucas.rules.variants import VARIANTS
from lucas.slices import run_to_end
from lucas.solver import solve
from lucas.solver.blocked import find_blocked_card
from lucas.tools.beginner import CARELESS, careless_line

sys.path.append(str(Path(__file__).parents[1] / "solver"))
from brute_force import brute_blocked, brute_stays_covered

FIRST_DEAL = 5_000_001
# The beginner hardly ever loses this game, unless every move is picked at random.
CARELESSNESS = {"fortunes-favor": 100}


def is_lost(position, budget):
    return solve(position, None, max_positions=budget).verdict == "lost"


def lost_games(variant, budget):
    """Yields two lost positions of each game that is lost."""
    for number in count(FIRST_DEAL):
        start = deal(number, variant)
        line = careless_line(start, number, CARELESSNESS.get(variant, CARELESS))
        game = list(accumulate(line, play, initial=start))
        if is_lost(game[-1], budget):
            first = bisect_left(game, True, hi=len(game) - 1, key=lambda p: is_lost(p, budget))
            yield game[first], game[(first + len(game)) // 2]


def measure(title, positions, budget, brute_limit):
    tally = Counter()
    for position in positions:
        blocked = run_to_end(find_blocked_card(position, budget))
        tally["losses"] += 1
        tally["named"] += bool(blocked)
        tally["lowest"] += bool(blocked and blocked.is_lowest)
        tally["covered"] += bool(blocked and blocked.stays_covered)
        if blocked and (expected := brute_blocked(position, brute_limit)) is not None:
            tally["checked"] += 1
            tally["wrong"] += is_wrong(position, blocked, expected, brute_limit)
    names = "losses", "named", "lowest", "covered", "checked", "wrong"
    print(f"{title}: " + ", ".join(f"{tally[name]} {name}" for name in names), flush=True)


def is_wrong(position, blocked, expected, limit):
    if (blocked.card, blocked.count) not in (expected[:1] if blocked.is_lowest else expected):
        return True
    copies = blocked.copies if blocked.stays_covered else ()
    return any(brute_stays_covered(position, *spot, limit) is False for spot in copies)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="a position a line, with `expect`")
    parser.add_argument("--games", type=int, default=30, help="lost games of each variant")
    parser.add_argument("--variant", choices=VARIANTS, action="append")
    parser.add_argument("--positions", type=int, default=5000, help="the budget of each search")
    parser.add_argument("--brute", type=int, default=5000, help="the most that brute force tries")
    args = parser.parse_args()
    for path in args.files:
        cases = map(json.loads, path.read_text("utf-8").splitlines())
        lost = [decode_position(case) for case in cases if case.get("expect") == "lost"]
        measure(path.name, lost, args.positions, args.brute)
    for variant in args.variant or VARIANTS if args.games else ():
        games = islice(lost_games(variant, args.positions), args.games)
        measure(variant, [p for pair in games for p in pair], args.positions, args.brute)


if __name__ == "__main__":
    main()
