"""Fits the coach's score estimate to playouts, and rewrites ``coach/score_weights.py``."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from lucas.coach import score_weights
from lucas.coach.playouts import play_out
from lucas.coach.score_estimate import features, logistic
from lucas.coach.short_lines import WEIGHTS, cost_of
from lucas.players.panels import GRADING_CONFIGS
from lucas.players.short_sighted.player import Player, play_game
from lucas.rules.deals import deal
from lucas.rules.effects import shows_new_card
from lucas.rules.legality import play
from lucas.rules.variants import VARIANTS, find_variant
from lucas.slices import run_to_end

Sample = tuple[tuple[float, ...], float]

_FIRST_DEAL = 2_000_000_000
_PLAYERS = (Player(WEIGHTS, 1, 6000), Player(WEIGHTS, 1, 2000), Player(WEIGHTS, 3, 0))
_SAMPLES_IN_A_GAME = 4
_ITERATIONS = 12


def samples(variant: str, games: int) -> Iterator[Sample]:
    """Positions just before a new card, from games of three levels of skill, played out once."""
    # Only a hasty player reaches bad positions in the easiest game.
    config = GRADING_CONFIGS.get(find_variant(variant))
    haste = config.panels["easy"][0].haste if config else 0
    for number in range(_FIRST_DEAL, _FIRST_DEAL + games):
        position = deal(number, variant)
        spacing = len(position.stock) // _SAMPLES_IN_A_GAME
        player = _PLAYERS[number % len(_PLAYERS)]._replace(haste=haste * (number % 2))
        for move in play_game(position, player):
            if (len(position.stock) + number) % spacing == 0 and shows_new_card(position, move):
                seed = number + len(position.stock)
                score = run_to_end(play_out(position, (move,), seed))
                yield features(position, cost_of(position)), score
            position = play(position, move)


def fit(data: list[Sample]) -> tuple[float, ...]:
    """Logistic regression by Newton's method."""
    size = range(len(data[0][0]))
    weights = tuple(0.0 for _ in size)
    for _ in range(_ITERATIONS):
        predictions = [(x, score, logistic(weights, x)) for x, score in data]
        rows = [
            [
                sum(p * (1 - p) * x[i] * x[j] for x, _, p in predictions) + 1e-3 * (i == j)
                for j in size
            ]
            + [sum((score - p) * x[i] for x, score, p in predictions) - 1e-3 * weights[i]]
            for i in size
        ]
        for i in size:
            rows[i] = [value / rows[i][i] for value in rows[i]]
            for j in (j for j in size if j != i):
                rows[j] = [a - rows[j][i] * b for a, b in zip(rows[j], rows[i], strict=True)]
        weights = tuple(weight + row[-1] for weight, row in zip(weights, rows, strict=True))
    return tuple(round(weight, 2) for weight in weights)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each variant")
    parser.add_argument("--variant", action="append", choices=VARIANTS, help="refit only this")
    args = parser.parse_args(arguments)
    fitted = {name: fit(list(samples(name, args.games))) for name in args.variant or VARIANTS}
    weights = score_weights.SCORE_WEIGHTS | fitted
    rows = "".join(f'    "{name}": {row},\n' for name, row in weights.items())
    Path(score_weights.__file__).write_text(
        '"""Written by ``lucas.tools.fit_standing``: the weights of `score_estimate.features`."""\n'
        f"\nSCORE_WEIGHTS: dict[str, tuple[float, ...]] = {{\n{rows}}}\n",
        "utf-8",
    )


if __name__ == "__main__":
    main()
