"""Measures the solver on numbered deals, on careless mid-games, or on files of positions.

A rival is a Python script that takes the seconds allowed, reads a position a line, and answers
each as `lucas solve --json` does. The two take turns, so the machine's load falls on both.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.rules.notation import decode_position, encode_position
from lucas.rules.variants import DEFAULT_VARIANT, VARIANTS
from lucas.solver import Solution, search, solve
from lucas.tools.samples import mid_game

FIRST_DEAL = 5_000_001
ON_PROCESSOR_TIME = """import runpy, sys, time
time.perf_counter = time.process_time
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")"""


def start_rival(script, seconds, processor_time, stack):
    launcher = ["-c", ON_PROCESSOR_TIME] if processor_time else []
    command = [sys.executable, *launcher, script, str(seconds)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    rival = stack.enter_context(subprocess.Popen(command, **pipes))

    def ask(position):
        print(json.dumps(encode_position(position)), file=rival.stdin, flush=True)
        answer = json.loads(rival.stdout.readline())
        return Solution(*(answer[field] for field in Solution._fields))

    return ask


def is_wrong(position, expected, solution):
    if solution.verdict == "winnable":
        return not is_won(replay(position, solution.moves))
    return solution.verdict == "lost" and expected == "winnable"


def measure(title, cases, solvers):
    """Each case is a position, and its verdict if that is known."""
    answers, wrong = {name: [] for name in solvers}, Counter()
    for position, expected in cases:
        found = {name: solver(position) for name, solver in solvers.items()}
        if any(solution.verdict == "winnable" for solution in found.values()):
            expected = "winnable"
        for name, solution in found.items():
            answers[name].append(solution)
            wrong[name] += is_wrong(position, expected, solution)
    print(title)
    for name, solutions in answers.items():
        print(f"  {name}: {summary(solutions)}, {wrong[name]} wrong", flush=True)
    if "rival" in answers:
        ours, theirs = ([solution.seconds for solution in answers[name]] for name in solvers)
        ratios = median(ours) / median(theirs), sum(ours) / sum(theirs)
        print("  time against the rival: median {:.2f}, total {:.2f}".format(*ratios), flush=True)


def summary(solutions):
    verdicts = Counter(solution.verdict for solution in solutions)
    seconds = [solution.seconds for solution in solutions]
    positions = sum(solution.positions for solution in solutions)
    lengths = [len(solution.moves) for solution in solutions if solution.verdict == "winnable"]
    return (
        f"{verdicts['winnable']} winnable, {verdicts['lost']} lost, {verdicts['unknown']} unknown; "
        f"median {1000 * median(seconds):.1f} ms, "
        f"{median(solution.positions for solution in solutions):.0f} positions, "
        f"{median(lengths or [0]):.0f} moves; "
        f"longest {max(seconds):.2f} s, all {sum(seconds):.1f} s, "
        f"{positions / sum(seconds):,.0f} positions a second"
    )


def read_cases(path):
    for text in path.read_text("utf-8").splitlines():
        data = json.loads(text)
        yield decode_position(data), data.get("expect")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="a position a line, with `expect`")
    parser.add_argument("--deals", type=int, default=0, help="how many numbered deals")
    parser.add_argument("--mid-games", type=int, default=0, help="how many careless mid-games")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal of either")
    parser.add_argument("--variant", choices=VARIANTS, default=DEFAULT_VARIANT, help="of the deals")
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--positions", type=int, help="a budget to use in place of the seconds")
    parser.add_argument("--rival", type=Path)
    parser.add_argument(
        "--processor-time",
        action="store_true",
        help="on a busy machine: make perf_counter count processor time, for both solvers",
    )
    args = parser.parse_args()
    if not (args.files or args.deals or args.mid_games):
        parser.error("name some files, --deals or --mid-games")
    if args.processor_time:
        search.perf_counter = process_time
    with ExitStack() as stack:
        seconds = None if args.positions else args.seconds
        solvers = {"lucas": partial(solve, seconds=seconds, max_positions=args.positions)}
        if args.rival:
            solvers["rival"] = start_rival(args.rival, args.seconds, args.processor_time, stack)
        for kind, make, count in (
            (f"{args.variant} deals", partial(deal, variant=args.variant), args.deals),
            ("mid-games", mid_game, args.mid_games),
        ):
            if count:
                cases = ((make(args.first + index), None) for index in range(count))
                measure(f"{count} {kind} from {args.first}", cases, solvers)
        for path in args.files:
            measure(path.name, read_cases(path), solvers)


if __name__ == "__main__":
    main()
