"""Estimates a playout's score from the visible cards, by logistic regression."""

from math import exp

from lucas.coach.playouts import min_score
from lucas.coach.score_weights import SCORE_WEIGHTS
from lucas.coach.short_lines import cost_of
from lucas.playing.dead_ends import is_back_and_forth
from lucas.rules.legality import is_won
from lucas.rules.position import Position
from lucas.rules.variants import DEFAULT_VARIANT


def features(position: Position, cost: int) -> tuple[float, ...]:
    disorder, stock = cost / 10_000, len(position.stock) / 50
    home = sum(map(len, position.foundations)) / 50
    return 1.0, disorder, stock, home, disorder * stock, home * stock, stock * stock


def logistic(weights: tuple[float, ...], values: tuple[float, ...]) -> float:
    total = sum(weight * value for weight, value in zip(weights, values, strict=True))
    return 1 / (1 + exp(-total))


def estimated_score(position: Position, change: int = 0) -> float:
    """The expected score, from 0 to 1, if the table's cost were higher by `change`.

    A variant that has not been fitted uses the weights of the default one.
    """
    if is_won(position):
        return 1.0
    weights = SCORE_WEIGHTS.get(position.variant.name, SCORE_WEIGHTS[DEFAULT_VARIANT])
    return logistic(weights, features(position, cost_of(position) + change))


def graph_value(position: Position) -> float:
    """The estimated score without the credit for cards already home, which rises in a lost game."""
    if is_won(position):
        return 1.0
    if is_back_and_forth(position):
        return 0.0
    floor = min_score(position)
    return max(0.0, (estimated_score(position) - floor) / (1 - floor))
