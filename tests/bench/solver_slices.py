"""Times searches and their slices as the page runs them, natively and in Pyodide under Node."""

import argparse
import json
import shutil
import tempfile
from pathlib import Path
from statistics import median, quantiles

from bench import solver_probe
from builder.paths import ROOT
from builder.toolchain import install_packages, run_node
from lucas.coach.verdicts import FULL_BUDGET
from lucas.rules.deals import deal
from lucas.rules.notation import encode_position
from lucas.rules.variants import VARIANTS
from lucas.tools.samples import mid_game

FIRST_DEAL = 5_000_001
# Mid-games that stay undecided, so their searches take all that they are allowed.
STUBBORN = (3_000_671, 3_000_036)
# The same for deals of Forty Thieves.
STUBBORN_THIEVES = (5_000_001,)


def probe_in_pyodide(cases):
    """The probe's reports, and the size of Python's heap before and after."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(ROOT / "engine", folder / "engine", ignore=shutil.ignore_patterns("*.pyc"))
        (folder / "cases.json").write_text(json.dumps(cases), "utf-8")
        found = json.loads(run_node("run-python.js", solver_probe.__file__, folder))
    return found["reports"], found["heap"]


def summary(reports):
    slices = [1000 * seconds for report in reports for seconds in report["slices"]]
    seconds = [report["seconds"] for report in reports]
    positions = sum(report["answer"][2] for report in reports)
    return (
        f"median {1000 * median(seconds):.1f} ms, {positions / sum(seconds):,.0f} positions a "
        f"second; slices: median {median(slices):.2f} ms, "
        f"p99 {quantiles(slices, n=100)[-1]:.2f} ms, longest {max(slices):.1f} ms"
    )


def compare(title, positions, budget):
    cases = [(encode_position(position), budget) for position in positions]
    native, (in_pyodide, heap) = solver_probe.probe(cases), probe_in_pyodide(cases)
    alike = sum(a["answer"] == b["answer"] for a, b in zip(native, in_pyodide, strict=True))
    most = max(report["answer"][2] for report in native)
    print(f"{title}: {alike} of {len(cases)} answers alike, at most {most:,} positions")
    print(f"  native: {summary(native)}")
    print(f"  Pyodide: {summary(in_pyodide)}")
    print("  Pyodide's heap: {:.0f} MB, then {:.0f} MB".format(*(size / 1e6 for size in heap)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--variant", choices=VARIANTS, help="only time this game's deals")
    args = parser.parse_args()
    numbers = range(FIRST_DEAL, FIRST_DEAL + args.deals)
    install_packages()
    if args.variant:
        compare(f"{args.variant} deals", (deal(n, args.variant) for n in numbers), FULL_BUDGET)
        return
    compare("deals", map(deal, numbers), FULL_BUDGET)
    compare("stubborn mid-games, until memory runs out", map(mid_game, STUBBORN), None)
    thieves = (deal(number, "forty-thieves") for number in STUBBORN_THIEVES)
    compare("stubborn deals of Forty Thieves, until memory runs out", thieves, None)


if __name__ == "__main__":
    main()
