"""Looks for a win that a long search has missed, by many shorter ones with other weights."""

from random import Random

from lucas.rules.legality import is_won, replay
from lucas.rules.moves import Line
from lucas.rules.position import Position
from lucas.slices import run_to_end
from lucas.solver.tuned.shortening import shortened_line
from lucas.solver.weights import TAIL_WEIGHTS, Weights
from lucas.tools.fitting.losses import grown_tree

POSITIONS_PER_TRY = 100_000


def perturbed_weights(seed: int) -> Weights:
    """The tail's weights, each up to 40% off. Repetition costs more, to spread the search out."""
    rng = Random(seed)
    return Weights(
        *(
            weight * (rng.uniform(1, 4) if "repeat" in name else rng.uniform(0.6, 1.4))
            for name, weight in TAIL_WEIGHTS._asdict().items()
        )
    )


def retry(position: Position, tries: int) -> Line | None:
    """The first win found, which has been replayed through the rules."""
    for seed in range(tries):
        tree = grown_tree(perturbed_weights(seed), position, POSITIONS_PER_TRY)
        if tree.goal is not None:
            line = run_to_end(shortened_line(position, tree, tree.goal))
            if not is_won(replay(position, line)):
                raise AssertionError("the line does not win")
            return line
    return None
