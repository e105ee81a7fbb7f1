"""Tries a hint's search on the deals that are dealt: ``python -m lucas.tools.check_hints``.

Run it after changing the solver. A deal that it lists should have its mark put in capitals.
"""

import argparse
from functools import partial
from pathlib import Path

from lucas.catalogue.marks import GRADES, MARK_OF_GRADE, shipped_marks
from lucas.rules.variants import VARIANTS
from lucas.tools.journal import Entry, Journal
from lucas.tools.surveying import search_as_hint
from lucas.tools.workers import usable_cores


def try_hint(number: int, variant: str) -> Entry:
    found = search_as_hint(number, variant)
    return {"deal": number, "won": found.verdict == "winnable", "positions": found.positions}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Lists the dealt deals that a hint does not win.")
    add = parser.add_argument
    add("variant", choices=VARIANTS)
    add("--grade", choices=GRADES, help="only this grade")
    add("--deals", type=int, help="only the first so many of each grade")
    add("--journal", type=Path, help="keep each result here, and resume from it")
    add("--jobs", type=int, default=usable_cores(), help="how many processes")
    args = parser.parse_args(arguments)
    journal = Journal(args.journal, {"hints": args.variant}, lambda entry: "won" in entry)
    marks = shipped_marks(args.variant)
    for grade in [args.grade] if args.grade else GRADES:
        numbers = [n for n, mark in enumerate(marks, 1) if mark == MARK_OF_GRADE[grade]]
        job = partial(try_hint, variant=args.variant)
        entries = journal.complete(job, numbers[: args.deals], args.jobs)
        missed = [entry["deal"] for entry in entries if not entry["won"]]
        print(
            f"{grade}: won {len(entries) - len(missed):,} of {len(entries):,}", *missed, sep="\n  "
        )


if __name__ == "__main__":
    main()
