"""Lists the catalogue's deals that a hint's search does not win.

Run ``python -m lucas.tools.check_hints`` after changing the solver. Put the mark of each deal that
it lists in capitals, so that the deal is no longer offered as winnable.
"""

import argparse
from functools import partial
from pathlib import Path

from lucas.catalogue.marks import GRADES, MARK_OF_GRADE, shipped_marks
from lucas.coach.verdicts import FULL_BUDGET
from lucas.rules.variants import VARIANTS
from lucas.tools.journal import Entry, Journal
from lucas.tools.surveying import search_as_hint
from lucas.tools.workers import usable_cores


def try_hint(number: int, variant: str, budget: int) -> Entry:
    found = search_as_hint(number, variant, budget)
    return {"deal": number, "won": found.verdict == "winnable", "positions": found.positions}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Lists the dealt deals that a hint does not win.")
    add = parser.add_argument
    add("variant", choices=VARIANTS)
    add("--grade", choices=GRADES, help="only this grade")
    add("--deals", type=int, help="only the first so many of each grade")
    add("--positions", type=int, default=FULL_BUDGET, help="the budget of each search")
    add("--journal", type=Path, help="keep each result here, and resume from it")
    add("--jobs", type=int, default=usable_cores(), help="how many processes")
    args = parser.parse_args(arguments)
    settings = {"hints": args.variant, "positions": args.positions}
    journal = Journal(args.journal, settings, lambda entry: "won" in entry)
    marks = shipped_marks(args.variant)
    for grade in [args.grade] if args.grade else GRADES:
        numbers = [n for n, mark in enumerate(marks, 1) if mark == MARK_OF_GRADE[grade]]
        job = partial(try_hint, variant=args.variant, budget=args.positions)
        entries = journal.complete(job, numbers[: args.deals], args.jobs)
        missed = [entry["deal"] for entry in entries if not entry["won"]]
        print(
            f"{grade}: won {len(entries) - len(missed):,} of {len(entries):,}", *missed, sep="\n  "
        )


if __name__ == "__main__":
    main()
