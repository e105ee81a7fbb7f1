"""Descent by simultaneous perturbation (Spall): two trials measure the slope of every weight.

Each trial nudges all the weights at once, up or down at random, and its mirror does the opposite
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

# What one pair moves a weight by at first, as a share of its nudge, and how much of that fades.
_RATE = 0.006
_FADING = 0.8


class Effort(NamedTuple):
    generations: int
    pairs: int
    batch: int
    pool: int


def descend(
    loss: Loss, start: Weights, nudges: Sequence[float], effort: Effort, seed: int, workers: int
) -> Iterator[Weights]:
    """The weights after each generation. The last third are averaged, which steadies them.

    Weights past the end of ``nudges`` stay as they start, and use none of the random numbers.
    """
    chance, centre, average = Random(seed), start, start
    for generation in range(effort.generations):
        changes = [
            [nudge if chance.random() < 0.5 else -nudge for nudge in nudges]
            for _ in range(effort.pairs)
        ]
        job = partial(_slope, loss, centre, changes, effort, generation * effort.pairs)
        slopes = [slope for _, slope in sorted(run_each(job, range(effort.pairs), workers))]
        typical = math.sqrt(math.fsum(slope * slope for slope in slopes) / len(slopes)) or 1
        rate = _RATE * (1 - _FADING * generation / effort.generations) / typical
        for slope, change in zip(slopes, changes, strict=True):
            centre = _moved(centre, change, -rate * slope)
        count = max(1, generation + 1 - 2 * effort.generations // 3)
        average = Weights(*(a + (c - a) / count for a, c in zip(average, centre, strict=True)))
        yield average


def _moved(weights: Weights, change: Sequence[float], times: float) -> Weights:
    parts = zip_longest(weights, change, fillvalue=0)
    return Weights(*(weight + times * part for weight, part in parts))


def _slope(
    loss: Loss, centre: Weights, changes: list[list[float]], effort: Effort, before: int, pair: int
) -> tuple[int, float]:
    up, down = _moved(centre, changes[pair], 1), _moved(centre, changes[pair], -1)
    first = (before + pair) * effort.batch
    samples = (number % effort.pool for number in range(first, first + effort.batch))
    return pair, math.fsum(loss(up, sample) - loss(down, sample) for sample in samples)
