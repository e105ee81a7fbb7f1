"""Fits one column of the solver's weights, and rewrites ``lucas/solver/fitted.py``.

Each generation tries mirrored random changes to the weights on one batch of positions, and moves
towards the best third. Losses count positions and moves, never time, so a run can be repeated.
"""

import argparse
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from lucas.players.fair import play_fair
from lucas.rules.deals import deal
from lucas.rules.legality import replay
from lucas.rules.position import Position
from lucas.solver import fitted
from lucas.solver.board import Board
from lucas.solver.codes import encode_cards
from lucas.solver.single_moves import hops_to
from lucas.solver.slices import finish
from lucas.solver.tree import Tree
from lucas.solver.urgency import known_waits
from lucas.solver.weights import FAIR_WEIGHTS, OPENING_WEIGHTS, TAIL_WEIGHTS, Weights
from lucas.tools.progress import with_progress
from lucas.tools.samples import mid_game
from lucas.tools.workers import run_each, usable_cores

# Far from the catalogue's deals, and from those that the figures are taken on.
FIRST_DEAL = 10**9

_HARD_POSITIONS = 2_000
_TAIL_POSITIONS = 15_000
_UNSOLVED_PENALTY = 0.7
_UNSOLVED_MOVES = 280
_LEARNING_RATE = 0.5
_NARROWING = 0.05
_AVERAGING = 0.25

# How far each weight is varied at first, by the longest matching start of its name.
_SPREADS = {
    "": 50.0,
    "urgency": 20.0,
    "run": 20.0,
    "waste_over_urgency": 10.0,
    "home": 25.0,
    "home_gap": 2.0,
    "move_cost": 20.0,
    "stale": 30.0,
    "turn": 1.0,
    "turn_": 6.0,
}

Loss = Callable[[Weights, Position], float]


class Goal(NamedTuple):
    weights: Weights
    loss: Loss
    positions: Callable[[], Iterator[Position]]
    # The starts of the names of the weights that this search does without.
    fixed: tuple[str, ...]


def grown_tree(weights: Weights, position: Position, limit: int) -> Tree:
    waits = known_waits(encode_cards(position.stock), position.variant.decks)
    tree = Tree(Board(position, weights, waits))
    while tree.is_open and len(tree.states) < limit:
        tree.grow(limit)
    return tree


def search_loss(
    weights: Weights, position: Position, limit: int, overhead: int, per_move: float
) -> float:
    """The log keeps one hard position from deciding everything; the overhead, one easy one."""
    tree = grown_tree(weights, position, limit)
    moves = _UNSOLVED_MOVES if tree.goal is None else len(finish(hops_to(tree, tree.goal)))
    effort = math.log(len(tree.states) + overhead)
    return effort + _UNSOLVED_PENALTY * tree.is_open + per_move * moves


def fair_loss(weights: Weights, position: Position) -> float:
    moves = play_fair(position, weights=weights).moves
    end = replay(position, moves)
    left = sum(map(len, (*end.tableau, end.waste)))
    needless = sum(move[-1] not in "df" for move in moves)
    return (left > 0) + left / 60 + needless / 500


def deals() -> Iterator[Position]:
    return map(deal, range(FIRST_DEAL, 2 * FIRST_DEAL))


def is_hard(position: Position) -> bool:
    return grown_tree(OPENING_WEIGHTS, position, _HARD_POSITIONS).is_open


def hard_deals() -> Iterator[Position]:
    """The fair player loses too few ordinary deals to learn from them."""
    return filter(is_hard, deals())


def hard_positions() -> Iterator[Position]:
    """Hard deals, and hard mid-games that are known to be winnable."""
    for number in range(FIRST_DEAL, 2 * FIRST_DEAL):
        position = deal(number) if number % 8 else mid_game(number)
        if is_hard(position) and (
            number % 8 or grown_tree(TAIL_WEIGHTS, position, _TAIL_POSITIONS).goal
        ):
            yield position


GOALS = {
    "opening": Goal(
        OPENING_WEIGHTS,
        partial(search_loss, limit=1_500, overhead=200, per_move=0.01),
        deals,
        ("stale",),
    ),
    "tail": Goal(
        TAIL_WEIGHTS,
        partial(search_loss, limit=_TAIL_POSITIONS, overhead=1_000, per_move=0.004),
        hard_positions,
        (),
    ),
    "fair": Goal(FAIR_WEIGHTS, fair_loss, hard_deals, ("stale", "turn")),
}


def evolve(
    goal: Goal, pool: Sequence[Position], batch: int, pairs: int, seed: int, workers: int
) -> Iterator[Weights]:
    """After each generation, the running average of the weights, which is steadier than they."""
    chance, centre, average = Random(seed), list(goal.weights), goal.weights
    spreads = [0 if name.startswith(goal.fixed) else _spread(name) for name in Weights._fields]
    kept = max(1, 2 * pairs // 3)
    merits = [math.log((kept + 0.5) / (rank + 1)) for rank in range(kept)]
    shares = [merit / sum(merits) for merit in merits]
    while True:
        changes = [[chance.gauss(0, 1) for _ in centre] for _ in range(pairs)]
        changes += [[-part for part in change] for change in changes]
        candidates = [
            Weights(*(c + s * part for c, s, part in zip(centre, spreads, change, strict=True)))
            for change in changes
        ]
        job = partial(_score, goal.loss, candidates, chance.choices(pool, k=batch))
        ranking = sorted(run_each(job, range(len(candidates)), workers))
        best = [(share, changes[n]) for share, (_, n) in zip(shares, ranking, strict=False)]
        for index in range(len(centre)):
            mean = sum(share * change[index] for share, change in best)
            square = sum(share * change[index] ** 2 for share, change in best)
            centre[index] += _LEARNING_RATE * spreads[index] * mean
            spreads[index] *= math.exp(_NARROWING * (square - 1))
        average = Weights(*(a + _AVERAGING * (c - a) for a, c in zip(average, centre, strict=True)))
        yield average


def fitted_source(goal: str, weights: Weights) -> str:
    """The text of ``fitted.py`` with one column replaced."""
    columns = [weights if name == goal else other.weights for name, other in GOALS.items()]
    rows = [
        f'    "{name}": {tuple(round(float(value), 1) for value in values)},\n'
        for name, *values in zip(Weights._fields, *columns, strict=True)
    ]
    heading = "FITTED: dict[str, tuple[float, float, float]] = {\n"
    return f'"""{fitted.__doc__}"""\n\n{heading}{"".join(rows)}}}\n'


def _spread(name: str) -> float:
    return _SPREADS[max(filter(name.startswith, _SPREADS), key=len)]


def _score(
    loss: Loss, candidates: list[Weights], batch: list[Position], index: int
) -> tuple[float, int]:
    return sum(loss(candidates[index], position) for position in batch), index


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("goal", choices=GOALS)
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--pool", type=int, default=1000, help="positions to draw batches from")
    parser.add_argument("--batch", type=int, default=60, help="positions in a generation")
    parser.add_argument("--pairs", type=int, default=12, help="mirrored changes in a generation")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=usable_cores())
    parser.add_argument("--out", type=Path, default=Path(fitted.__file__))
    args = parser.parse_args(arguments)
    if min(args.generations, args.pool, args.batch, args.pairs, args.workers) < 1:
        parser.error("counts must be at least 1")
    goal = GOALS[args.goal]
    pool = list(with_progress(islice(goal.positions(), args.pool), 0, args.pool))
    generations = evolve(goal, pool, args.batch, args.pairs, args.seed, args.workers)
    for weights in with_progress(islice(generations, args.generations), 0, args.generations):
        args.out.write_text(fitted_source(args.goal, weights), "utf-8")


if __name__ == "__main__":
    main()
