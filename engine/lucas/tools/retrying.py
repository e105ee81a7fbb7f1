"""Looks for a win that a long search has missed, by many shorter ones with other weights."""

from random import Random

from lucas.rules.legality import is_won, replay
from lucas.rules.moves import Line
from lucas.rules.position import Position
from lucas.solver.single_moves import hops_to
from lucas.solver.slices import finish
from lucas.solver.tidying import line_of, tidy
from lucas.solver.weights import TAIL_WEIGHTS, Weights
from lucas.tools.fitting.losses import grown_tree

POSITIONS_IN_A_TRY = 100_000


def shaken_weights(seed: int) -> Weights:
    """The tail's, each up to 40% off. Staleness counts for more, since the win is well hidden."""
    chance = Random(seed)
    return Weights(
        *(
            weight * (chance.uniform(1, 4) if "stale" in name else chance.uniform(0.6, 1.4))
            for name, weight in TAIL_WEIGHTS._asdict().items()
        )
    )


def retry(position: Position, tries: int) -> Line | None:
    """The first win found, which has been replayed through the rules."""
    for seed in range(tries):
        tree = grown_tree(shaken_weights(seed), position, POSITIONS_IN_A_TRY)
        if tree.goal is not None:
            hops = finish(hops_to(tree, tree.goal))
            finish(tidy(position, hops))
            line = line_of(position, hops)
            if not is_won(replay(position, line)):
                raise AssertionError("the line does not win")
            return line
    return None
