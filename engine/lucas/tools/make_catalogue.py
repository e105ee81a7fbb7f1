"""Rebuilds the catalogue: ``python -m lucas.tools.make_catalogue FOLDER``.

FOLDER keeps a journal for each stage, so a stopped run resumes. Every budget is in positions, so
the result does not depend on the machine.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lucas import catalogue
from lucas.catalogue.marks import (
    LOST,
    MARK_OF_GRADE,
    UNHINTABLE_MARKS,
    UNKNOWN,
    encode_marks,
    marks_file,
)
from lucas.coach.verdicts import FULL_BUDGET
from lucas.players.panels import grade_position
from lucas.rules.deals import deal
from lucas.rules.variants import (
    BLOCKADE,
    FORTUNES_FAVOR,
    FORTY_THIEVES,
    JOSEPHINE,
    LIMITED,
    ONE_DECK,
    TWO_DECK,
)
from lucas.tools.journal import Entry, Journal
from lucas.tools.retrying import retry
from lucas.tools.surveying import search_as_hint, solve_deal
from lucas.tools.workers import usable_cores


class Effort(NamedTuple):
    """How much work a variant's catalogue gets. Budgets are in positions."""

    deals: int
    # How far a hint's search is followed on a deal that a player won, and on any other.
    won_budget: int = FULL_BUDGET
    open_budget: int = FULL_BUDGET
    # For what is still undecided: one long search, and then so many with other weights.
    long_budget: int = 0
    retries: int = 0


EFFORTS = {
    TWO_DECK.name: Effort(100_000, long_budget=2_000_000, retries=20),
    ONE_DECK.name: Effort(20_000, long_budget=2_000_000, retries=20),
    LIMITED.name: Effort(2_500),
    FORTY_THIEVES.name: Effort(15_000, open_budget=0),
    FORTUNES_FAVOR.name: Effort(2_500),
    BLOCKADE.name: Effort(2_500),
    JOSEPHINE.name: Effort(7_000, open_budget=0),
}

_EXPERT = MARK_OF_GRADE["expert"]
_MARKS = (*MARK_OF_GRADE.values(), *UNHINTABLE_MARKS, LOST, UNKNOWN)


def grade_by_panels(number: int, variant: str) -> Entry:
    """Grades a deal. Its mark is a capital (beyond hints) until a hint's search has won it."""
    grade, proof = grade_position(deal(number, variant))
    return {"deal": number, "mark": MARK_OF_GRADE[grade].upper() if proof else UNKNOWN}


def search_like_a_hint(number: int, variant: str, budget: int) -> Entry:
    found = search_as_hint(number, variant, budget)
    mark = {"winnable": _EXPERT, "lost": LOST, "unknown": UNKNOWN}[found.verdict]
    return {"deal": number, "positions": found.positions, "mark": mark}


def search_long(number: int, variant: str, budget: int) -> Entry:
    """One long search. A win keeps its line, so that it is quick to check."""
    found = solve_deal(number, variant, None, budget)
    entry: Entry = {"deal": number, "positions": found.positions}
    if found.verdict != "winnable":
        return entry | {"mark": LOST if found.verdict == "lost" else UNKNOWN}
    return entry | {"mark": _EXPERT.upper(), "line": " ".join(found.moves)}


def search_with_retries(number: int, variant: str, tries: int) -> Entry:
    if line := retry(deal(number, variant), tries):
        return {"deal": number, "mark": _EXPERT.upper(), "line": " ".join(line)}
    return {"deal": number, "mark": UNKNOWN}


def make_entries(variant: str, effort: Effort, folder: Path, workers: int) -> list[Entry]:
    """The final entry of each deal. A stage takes only the deals that earlier ones left open."""
    entries: dict[int, Entry] = {
        n: {"deal": n, "mark": UNKNOWN} for n in range(1, effort.deals + 1)
    }

    def run(stage: str, job: Callable[..., Entry], marks: str) -> None:
        numbers = [n for n, entry in entries.items() if entry["mark"] in marks]
        print(f"{variant}, {stage}: {len(numbers):,} deals", file=sys.stderr)
        settings = {"variant": variant, "stage": stage}
        journal = Journal(folder / f"{variant}-{stage}.jsonl", settings, _is_marked)
        for entry in journal.complete(partial(job, variant=variant), numbers, workers):
            entries[entry["deal"]] = _combined(entries[entry["deal"]], entry)

    run("panels", grade_by_panels, UNKNOWN)
    run(
        f"won-{effort.won_budget}",
        partial(search_like_a_hint, budget=effort.won_budget),
        UNHINTABLE_MARKS,
    )
    if effort.open_budget:
        run(
            f"open-{effort.open_budget}",
            partial(search_like_a_hint, budget=effort.open_budget),
            UNKNOWN,
        )
    if effort.long_budget:
        run(f"long-{effort.long_budget}", partial(search_long, budget=effort.long_budget), UNKNOWN)
    if effort.retries:
        run(
            f"retries-{effort.retries}", partial(search_with_retries, tries=effort.retries), UNKNOWN
        )
    return list(entries.values())


def _is_marked(entry: Entry) -> bool:
    return entry.get("mark") in _MARKS


def _combined(known: Entry, found: Entry) -> Entry:
    """A deal that a player has won keeps its grade, whatever a search finds."""
    if known["mark"] == UNKNOWN:
        return found
    if found["mark"] == LOST:
        raise AssertionError(f"the solver calls deal {known['deal']} lost, but a player won it")
    return known if found["mark"] == UNKNOWN else found | {"mark": known["mark"].lower()}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Surveys and grades the catalogue's deals.")
    add = parser.add_argument
    add("folder", type=Path, help="where the journals go")
    add("--variant", choices=EFFORTS, help="only this variant")
    add("--deals", type=int, help="only this many deals")
    add("--long-budget", type=int, help="positions for an undecided deal")
    add("--jobs", type=int, default=usable_cores(), help="how many processes")
    add("--out", type=Path, default=Path(catalogue.__path__[0]), help="where the marks go")
    add("--proofs", type=Path, help="where the lines found after the hints go")
    args = parser.parse_args(arguments)
    for folder in filter(None, (args.folder, args.out, args.proofs)):
        folder.mkdir(parents=True, exist_ok=True)
    for variant in [args.variant] if args.variant else EFFORTS:
        effort = EFFORTS[variant]
        effort = effort._replace(
            deals=args.deals or effort.deals, long_budget=args.long_budget or effort.long_budget
        )
        entries = make_entries(variant, effort, args.folder, args.jobs)
        marks = "".join(entry["mark"] for entry in entries)
        (args.out / marks_file(variant)).write_bytes(encode_marks(marks).encode())
        if args.proofs:
            lines = (f"{entry['deal']} {entry['line']}\n" for entry in entries if "line" in entry)
            (args.proofs / marks_file(variant)).write_bytes("".join(lines).encode())
        print(variant, dict(Counter(marks).most_common()))


if __name__ == "__main__":
    main()
