"""Fits the solver's weights afresh, and rewrites ``lucas/solver/fitted.py``."""

import argparse
import runpy
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from lucas.solver import fitted
from lucas.solver.weights import Weights
from lucas.tools.fitting.descent import Loss, Schedule, descend
from lucas.tools.fitting.initial_weights import INITIAL_WEIGHTS
from lucas.tools.fitting.losses import fair_loss, opening_loss, tail_loss
from lucas.tools.progress import with_progress
from lucas.tools.workers import usable_cores


class Goal(NamedTuple):
    loss: Loss
    generations: int
    # Prefixes of the names of the weights that this search does not use.
    unused: tuple[str, ...]
    # The last weight that it uses, so that a weight added at the end changes no other fit.
    last: str


# In the order of the columns in ``fitted.py`` and ``initial_weights.py``.
GOALS = {
    "opening": Goal(opening_loss, 300, ("repeat",), "quota_last"),
    "tail": Goal(tail_loss, 150, (), "gaps_at_worst"),
    "fair": Goal(fair_loss, 100, ("repeat", "quota", "parent_for"), "quota_last"),
}


def fitted_source(table: Mapping[str, Sequence[float]]) -> str:
    """The text of ``fitted.py``."""
    rows = [
        f'    "{name}": {tuple(round(float(value), 1) for value in table[name])},\n'
        for name in Weights._fields
    ]
    heading = "FITTED: dict[str, tuple[float, float, float]] = {\n"
    return f'"""{fitted.__doc__}"""\n\n{heading}{"".join(rows)}}}\n'


def fit(name: str, schedule: Schedule, seed: int, workers: int) -> Weights:
    goal, column = GOALS[name], list(GOALS).index(name)
    start = Weights(*(INITIAL_WEIGHTS[field][column] for field in Weights._fields))
    fields = start._fields[: start._fields.index(goal.last) + 1]
    perturbations = [
        0 if field.startswith(goal.unused) else INITIAL_WEIGHTS[field][-1] for field in fields
    ]
    generations = descend(goal.loss, start, perturbations, schedule, seed, workers)
    *_, weights = with_progress(generations, 0, schedule.generations)
    return weights


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("goal", choices=GOALS)
    parser.add_argument("--generations", type=int, help="by default, as for the shipped weights")
    parser.add_argument("--pairs", type=int, default=100, help="mirrored trials in a generation")
    parser.add_argument("--batch", type=int, default=1, help="positions in a trial")
    parser.add_argument("--pool", type=int, default=10**9, help="positions before they repeat")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=usable_cores())
    parser.add_argument("--out", type=Path, default=Path(fitted.__file__))
    args = parser.parse_args(arguments)
    generations = GOALS[args.goal].generations if args.generations is None else args.generations
    schedule = Schedule(generations, args.pairs, args.batch, args.pool)
    if min(*schedule, args.workers) < 1:
        parser.error("counts must be at least 1")
    weights = fit(args.goal, schedule, args.seed, args.workers)
    # Read only now, so that runs for different goals may overlap.
    table = {name: list(row) for name, row in runpy.run_path(fitted.__file__)["FITTED"].items()}
    for name, weight in weights._asdict().items():
        table[name][list(GOALS).index(args.goal)] = weight
    args.out.write_text(fitted_source(table), "utf-8")


if __name__ == "__main__":
    main()
