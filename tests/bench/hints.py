"""Follows hints alone through proved deals, and from positions that careless play reached."""

import argparse
from collections import Counter

from lucas.catalogue import pick_deal
from lucas.coach.reasons import VAGUE
from lucas.rules.deals import deal
from lucas.rules.moves import DRAW
from support.coaching import careless_positions, follow_hints


def report(name, starts):
    tally, reasons = Counter(), Counter()
    for start in starts:
        game, hints = follow_hints(start, while_winnable=True)
        tally["called winnable"] += bool(hints)
        tally["won"] += game.won
        tally["repeated a position"] += len(set(game.positions)) < len(game.positions)
        reasons.update(hint.reason.code for hint in hints if hint.move != DRAW)
    print(f"{len(starts)} {name}: {dict(tally)}")
    print(f"  specific reasons: {1 - reasons[VAGUE] / reasons.total():.2%} of {reasons.total()}")
    print(f"  {dict(reasons.most_common())}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--positions", type=int, default=200)
    args = parser.parse_args()
    numbers = set()
    for seed in range(args.deals):
        numbers.add(pick_deal("two-deck", None, numbers, seed))
    report("proved deals", [deal(number) for number in sorted(numbers)])
    report("careless positions", careless_positions(args.positions, first=500_001))
