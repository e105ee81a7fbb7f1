"""Adds puzzles to the collection from deals not yet used, and tags the old ones again."""

import argparse
from pathlib import Path

from lucas.catalogue import GRADES
from lucas.puzzles import collection
from lucas.tools.journal import Journal
from lucas.tools.mine_puzzles.candidates import find_candidate
from lucas.tools.mine_puzzles.choosing import choose, tagged
from lucas.tools.workers import usable_cores


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m lucas.tools.mine_puzzles", description=__doc__)
    parser.add_argument("journal", type=Path, help="keeps the candidates, so that a run can resume")
    parser.add_argument("--deals", type=int, default=0, help="look through deals 1 to this")
    parser.add_argument("--each-grade", type=int, default=0, help="how many to add")
    parser.add_argument("--workers", type=int, default=usable_cores())
    args = parser.parse_args()
    path = Path(collection.__file__).with_name(collection.FILE)
    old = [tagged(collection.decode_puzzle(row)) for row in path.read_text("ascii").splitlines()]
    used = {puzzle.deal for puzzle in old}
    journal = Journal(args.journal, {"job": "puzzles"}, lambda _entry: True)
    numbers = [number for number in range(1, args.deals + 1) if number not in used]
    candidates = [
        entry
        for entry in journal.complete(find_candidate, numbers, args.workers)
        if "goal" in entry
    ]
    rows = map(collection.encode_puzzle, old + choose(candidates, args.each_grade))
    path.write_text("".join(row + "\n" for row in rows), "ascii")
    print(f"{len(candidates)} found, {args.each_grade * len(GRADES)} added to {path}")


if __name__ == "__main__":
    main()
