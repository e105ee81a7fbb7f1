"""How a game stands, from 0 to 1, by the cards in sight: a fitted guess at a playout's score."""

from math import exp

from lucas.coach.fitted_standing import FITTED
from lucas.players.look_ahead import cost_of
from lucas.players.playouts import least_score
from lucas.playing.dead_ends import can_only_shuttle
from lucas.rules.legality import is_won
from lucas.rules.position import Position


def features(position: Position, cost: int) -> tuple[float, ...]:
    mess, stock = cost / 10_000, len(position.stock) / 50
    home = sum(map(len, position.foundations)) / 50
    return 1.0, mess, stock, home, mess * stock, home * stock, stock * stock


def logistic(weights: tuple[float, ...], values: tuple[float, ...]) -> float:
    total = sum(weight * value for weight, value in zip(weights, values, strict=True))
    return 1 / (1 + exp(-total))


def standing(position: Position, change: int = 0) -> float:
    """With `change`, as if the table's cost were that much higher."""
    if is_won(position):
        return 1.0
    return logistic(FITTED[position.variant.name], features(position, cost_of(position) + change))


def prospect(position: Position) -> float:
    """The standing without its credit for cards already home, by which a lost game would rise."""
    if is_won(position):
        return 1.0
    if can_only_shuttle(position):
        return 0.0
    least = least_score(position)
    return max(0.0, (standing(position) - least) / (1 - least))
