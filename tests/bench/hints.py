"""Follows hints by taps alone through proved deals, and follows Fair hints through fresh ones."""

import argparse
from collections import Counter

from lucas.catalogue import pick_deal
from lucas.coach.plans import MAX_STEPS
from lucas.rules.deals import deal
from lucas.rules.moves import DRAW
from support.aims import is_true
from support.coaching import follow_hints, tap_hints
from support.page import Page

FIRST_FRESH_DEAL = 800_001
AUTOMATIC = {"runs": True, "safeHome": True, "autoComplete": True}


def proved_deals(variant, count):
    numbers = set()
    for seed in range(count):
        numbers.add(pick_deal(variant, None, numbers, seed))
    return sorted(numbers)


def by_taps(variant, count, options):
    lost = []
    for number in proved_deals(variant, count):
        page = Page(deal(number, variant), **options)
        tap_hints(page)
        lost += [number] * (not page.game.won)
    print(
        f"{variant}, {[*options]}: taps won {count - len(lost)} of {count}; not {lost}", flush=True
    )


def with_plans(name, starts, fair):
    won, aims, false = 0, Counter(), 0
    for start in starts:
        game, hints = follow_hints(start, fair=fair)
        won += game.won
        for position, (_, move, plan) in zip(game.positions, hints, strict=False):
            is_valid = plan and len(plan.steps) <= MAX_STEPS and is_true(position, plan)
            false += bool(plan and not is_valid)
            aims[plan.aim.kind if is_valid else None] += move != DRAW
    print(f"{name}: won {won} of {len(starts)}; false aims: {false}")
    print(f"  with a plan: {1 - aims[None] / aims.total():.2%} of {aims.total()} table hints")
    print(f"  {dict((+aims).most_common())}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500, help="of each variant, for taps")
    parser.add_argument(
        "--variants",
        nargs="*",
        default=["two-deck", "one-deck"],
        help="plans and Fair hints use the first",
    )
    parser.add_argument("--automatic", type=int, help="deals for taps with every auto move on")
    parser.add_argument(
        "--plans", type=int, default=100, help="proved deals whose aims are checked"
    )
    parser.add_argument("--fair", type=int, default=300, help="fresh deals for Fair hints")
    args = parser.parse_args()
    first = args.variants[0] if args.variants else "two-deck"
    if args.plans:
        starts = [deal(number, first) for number in proved_deals(first, args.plans)]
        with_plans(f"{first}, winning hints", starts, False)
    if args.fair:
        starts = [deal(FIRST_FRESH_DEAL + n, first) for n in range(args.fair)]
        with_plans(f"{first}, fair hints", starts, True)
    for variant in args.variants:
        by_taps(variant, args.deals, {})
        by_taps(variant, args.deals if args.automatic is None else args.automatic, AUTOMATIC)
