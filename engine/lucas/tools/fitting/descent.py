"""Descent by simultaneous perturbation (Spall): two trials measure the slope of every weight.

Each trial perturbs all the weights at once, up or down at random, and its mirror does the opposite
on the same positions. Losses count positions and moves, never time, so a run can be repeated.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from lucas.solver.weights import Weights
from lucas.tools.workers import run_each

# The loss of some weights on the sample of this number.
Loss = Callable[[Weights, int], float]

# The first learning rate, as a share of a weight's perturbation, and the share that decays.
_RATE = 0.006
_RATE_DECAY = 0.8


class Schedule(NamedTuple):
    generations: int
    pairs: int
    batch: int
    pool: int


def descend(
    loss: Loss,
    start: Weights,
    perturbations: Sequence[float],
    schedule: Schedule,
    seed: int,
    workers: int,
) -> Iterator[Weights]:
    """The weights after each generation. The last third are averaged, which steadies them.

    Weights past the end of ``perturbations`` stay as they start, and use no random numbers.
    """
    rng, centre, average = Random(seed), start, start
    for generation in range(schedule.generations):
        changes = [
            [
                perturbation if rng.random() < 0.5 else -perturbation
                for perturbation in perturbations
            ]
            for _ in range(schedule.pairs)
        ]
        job = partial(_slope, loss, centre, changes, schedule, generation * schedule.pairs)
        slopes = [slope for _, slope in sorted(run_each(job, range(schedule.pairs), workers))]
        typical = math.sqrt(math.fsum(slope * slope for slope in slopes) / len(slopes)) or 1
        rate = _RATE * (1 - _RATE_DECAY * generation / schedule.generations) / typical
        for slope, change in zip(slopes, changes, strict=True):
            centre = _moved(centre, change, -rate * slope)
        count = max(1, generation + 1 - 2 * schedule.generations // 3)
        average = Weights(*(a + (c - a) / count for a, c in zip(average, centre, strict=True)))
        yield average


def _moved(weights: Weights, change: Sequence[float], times: float) -> Weights:
    parts = zip_longest(weights, change, fillvalue=0)
    return Weights(*(weight + times * part for weight, part in parts))


def _slope(
    loss: Loss,
    centre: Weights,
    changes: list[list[float]],
    schedule: Schedule,
    before: int,
    pair: int,
) -> tuple[int, float]:
    up, down = _moved(centre, changes[pair], 1), _moved(centre, changes[pair], -1)
    first = (before + pair) * schedule.batch
    samples = (number % schedule.pool for number in range(first, first + schedule.batch))
    return pair, math.fsum(loss(up, sample) - loss(down, sample) for sample in samples)
