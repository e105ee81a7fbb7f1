"""Measures hints: first hints in beginners' positions, and whole games played by hints."""

import argparse
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import median

import lucas
from lucas.catalogue import pick_deal
from lucas.coach.hints import Coach
from lucas.playing.game import Game
from lucas.rules.deals import deal
from lucas.rules.moves import DRAW
from lucas.rules.notation import encode_position
from lucas.rules.variants import VARIANTS
from lucas.slices import run_to_end
from support import plan_checks
from support.coaching import careless_positions, follow_hints, tap_hints
from support.page import Page

FIRST_FRESH_DEAL = 800_001
AUTOMATIC = {"runs": True, "safeHome": True, "autoComplete": True}


def proved_deals(variant, count):
    numbers = set()
    for seed in range(count):
        numbers.add(pick_deal(variant, None, numbers, seed))
    return sorted(numbers)


def kind_of(position, hint):
    if not hint.plan:
        return "no hint"
    moves = hint.plan.moves
    if not plan_checks.is_true(position, hint.plan):
        return "false"
    if moves == (DRAW,):
        return "peeking draw" if hint.peeks else "draw"
    if hint.peeks:
        return "peeks"
    if plan_checks.has_true_gain(position, moves):
        return "gain"
    return "refill only" if plan_checks.ends_in_refill(position, moves) else "nothing"


def summary(kinds):
    table = {kind: kinds[kind] for kind in ("gain", "peeks", "refill only", "nothing", "false")}
    others = {kind: count for kind, count in kinds.items() if kind not in table}
    total = sum(table.values())
    shares = ", ".join(f"{kind} {count / max(total, 1):.1%}" for kind, count in table.items())
    return f"{total} table plans: {shares}; besides {others}"


def first_hints(positions):
    hints = (run_to_end(Coach().winning_hint(Game(position))) for position in positions)
    print(f"  first hints: {summary(Counter(map(kind_of, positions, hints)))}", flush=True)


def first_hint_cost(positions, other_engine):
    text = "".join(json.dumps(encode_position(position)) + "\n" for position in positions)
    command, times = [sys.executable, Path(__file__).with_name("hint_cost.py")], []
    for engine in (Path(lucas.__file__).parents[1], other_engine):
        environment = os.environ | {"PYTHONPATH": str(engine)}
        printed = subprocess.check_output(command, input=text, text=True, env=environment)
        times.append([float(line) for line in printed.split()])
    ours, theirs = times
    print(
        f"  first hint: median {median(ours) * 1000:.0f} ms, {median(ours) / median(theirs):.2f} "
        f"times the other engine's; in total {sum(ours) / sum(theirs):.2f} times",
        flush=True,
    )


def whole_games(name, starts, fair):
    won, repeats, detours, changes, length, kinds = 0, 0, 0, 0, 0, Counter()
    for start in starts:
        game, hints = follow_hints(start, fair=fair)
        won, length = won + game.won, length + game.cursor
        repeats += len(plan_checks.repeated_moves(game.moves))
        detours += len(plan_checks.detours(game.moves))
        changes += len(plan_checks.changed_plans(hints))
        for index, hint in enumerate(hints):
            if index == 0 or len(hints[index - 1].plan.moves) == 1:
                kinds[kind_of(game.positions[index], hint)] += 1
    print(f"  {name}: won {won} of {len(starts)} in {length} moves", end="; ")
    print(f"cards moved twice in a row {repeats}, needlessly {detours}; plans changed {changes}")
    print(f"    {summary(kinds)}", flush=True)


def by_taps(variant, count, options):
    lost = []
    for number in proved_deals(variant, count):
        page = Page(deal(number, variant), **options)
        tap_hints(page)
        lost += [number] * (not page.game.won)
    print(f"  taps, {[*options]}: won {count - len(lost)} of {count}; not {lost}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    add("--positions", type=int, default=100, help="beginners' positions, for first hints")
    add("--against", type=Path, help="another checkout's engine folder, to compare their cost")
    add("--games", type=int, default=20, help="proved deals, played by winning hints")
    add("--fair", type=int, default=20, help="fresh deals, played by fair hints")
    add("--taps", type=int, default=10, help="proved deals, played by taps through the API")
    args = parser.parse_args()
    for variant in args.variants:
        print(variant)
        if positions := careless_positions(args.positions, FIRST_FRESH_DEAL, variant):
            first_hints(positions)
            if args.against:
                first_hint_cost(positions, args.against)
        if starts := [deal(number, variant) for number in proved_deals(variant, args.games)]:
            whole_games("winning hints", starts, fair=False)
        if starts := [deal(FIRST_FRESH_DEAL + n, variant) for n in range(args.fair)]:
            whole_games("fair hints", starts, fair=True)
        for options in ({}, AUTOMATIC) if args.taps else ():
            by_taps(variant, args.taps, options)


if __name__ == "__main__":
    main()
