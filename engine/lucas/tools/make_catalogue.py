"""Makes the catalogue again: ``python -m lucas.tools.make_catalogue FOLDER``.

FOLDER keeps a journal for each stage, so a stopped run goes on where it was. Every budget is in
positions, so the result does not depend on the machine.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lucas import catalogue
from lucas.catalogue.marks import (
    BEYOND_HINTS,
    LOST,
    MARK_OF_GRADE,
    UNKNOWN,
    encode_marks,
    marks_file,
)
from lucas.coach.verdicts import FULL_BUDGET
from lucas.players.panels import grade_position
from lucas.rules.deals import deal
from lucas.rules.variants import ONE_DECK, TWO_DECK
from lucas.tools.journal import Entry, Journal
from lucas.tools.surveying import solve_deal
from lucas.tools.workers import usable_cores

DEALS = {TWO_DECK.name: 100_000, ONE_DECK.name: 20_000}
LONG_BUDGET = 400_000

_MARKS = (*MARK_OF_GRADE.values(), BEYOND_HINTS, LOST, UNKNOWN)


def ask_panels(number: int, variant: str) -> Entry:
    """An expert deal counts as beyond hints until the solver shows that it is not."""
    grade, proof = grade_position(deal(number, variant))
    if grade == "expert":
        return {"deal": number, "mark": UNKNOWN if proof is None else BEYOND_HINTS}
    return {"deal": number, "mark": MARK_OF_GRADE[grade]}


def ask_solver(number: int, variant: str, budget: int) -> Entry:
    """A win that took a long search keeps its line, so that it is quick to check."""
    found = solve_deal(number, variant, None, budget)
    entry: Entry = {"deal": number, "positions": found.positions}
    if found.verdict != "winnable":
        return entry | {"mark": LOST if found.verdict == "lost" else UNKNOWN}
    if budget <= FULL_BUDGET:
        return entry | {"mark": MARK_OF_GRADE["expert"]}
    return entry | {"mark": BEYOND_HINTS, "line": " ".join(found.moves)}


def make_entries(
    variant: str, deals: int, folder: Path, workers: int, long_budget: int = LONG_BUDGET
) -> list[Entry]:
    """The last word on each deal. A stage takes only the deals that the one before left open."""
    entries: dict[int, Entry] = {n: {"deal": n, "mark": UNKNOWN} for n in range(1, deals + 1)}
    stages: dict[str, tuple[Callable[[int], Entry], str]] = {
        "panels": (partial(ask_panels, variant=variant), UNKNOWN)
    }
    for budget, open_marks in ((FULL_BUDGET, UNKNOWN + BEYOND_HINTS), (long_budget, UNKNOWN)):
        job = partial(ask_solver, variant=variant, budget=budget)
        stages.setdefault(f"solver-{budget}", (job, open_marks))
    for stage, (ask, open_marks) in stages.items():
        numbers = [number for number in entries if entries[number]["mark"] in open_marks]
        print(f"{variant}, {stage}: {len(numbers):,} deals", file=sys.stderr)
        settings = {"variant": variant, "stage": stage}
        journal = Journal(folder / f"{variant}-{stage}.jsonl", settings, _is_marked)
        for entry in journal.complete(ask, numbers, workers):
            _update(entries, entry)
    return list(entries.values())


def _is_marked(entry: Entry) -> bool:
    return entry.get("mark") in _MARKS


def _update(entries: dict[int, Entry], entry: Entry) -> None:
    number = entry["deal"]
    if entry["mark"] == LOST and entries[number]["mark"] != UNKNOWN:
        raise AssertionError(f"the solver calls deal {number} lost, but a simulated player won it")
    if entry["mark"] != UNKNOWN:
        entries[number] = entry


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Surveys and grades the catalogue's deals.")
    add = parser.add_argument
    add("folder", type=Path, help="where the journals go")
    add("--variant", choices=DEALS, help="only this variant")
    add("--deals", type=int, help="only this many deals")
    add("--long-budget", type=int, default=LONG_BUDGET, help="positions for an undecided deal")
    add("--jobs", type=int, default=usable_cores(), help="how many processes")
    add("--out", type=Path, default=Path(catalogue.__path__[0]), help="where the marks go")
    add("--proofs", type=Path, help="where the lines found with the long budget go")
    args = parser.parse_args(arguments)
    for folder in filter(None, (args.folder, args.out, args.proofs)):
        folder.mkdir(parents=True, exist_ok=True)
    for variant in [args.variant] if args.variant else DEALS:
        deals = args.deals or DEALS[variant]
        entries = make_entries(variant, deals, args.folder, args.jobs, args.long_budget)
        marks = "".join(entry["mark"] for entry in entries)
        (args.out / marks_file(variant)).write_bytes(encode_marks(marks).encode())
        if args.proofs:
            lines = (f"{entry['deal']} {entry['line']}\n" for entry in entries if "line" in entry)
            (args.proofs / marks_file(variant)).write_bytes("".join(lines).encode())
        print(variant, dict(Counter(marks).most_common()))


if __name__ == "__main__":
    main()
