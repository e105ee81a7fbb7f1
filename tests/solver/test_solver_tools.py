"""The careless player, the sample positions and the fitting program."""

import runpy
from itertools import islice
from pathlib import Path

import pytest

from lucas.players.rules_of_thumb import careless_line
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.solver import fitted
from lucas.solver.weights import OPENING_WEIGHTS
from lucas.tools import fit
from lucas.tools.samples import mid_game


def test_the_careless_player_follows_its_seed_and_mostly_loses():
    start = deal(1)
    assert careless_line(start, 1) == careless_line(start, 1) != careless_line(start, 2)
    wins = sum(is_won(replay(deal(n), careless_line(deal(n), n))) for n in range(1, 41))
    assert 0 < wins < 20


def test_mid_games_are_spread_over_the_later_draws():
    stocks = [len(mid_game(number).stock) for number in range(1, 31)]
    assert min(stocks) < 10 < 28 < max(stocks) <= 37


def test_fitting_moves_a_weight_to_where_the_loss_is_least():
    goal = fit.Goal(OPENING_WEIGHTS, lambda w, _: abs(w.base - 1000), fit.deals, ("stale",))
    *_, weights = islice(fit.evolve(goal, [deal(1)], 1, 12, 1, 1), 80)
    assert weights.base == pytest.approx(1000, abs=30)
    assert weights.stale_home == OPENING_WEIGHTS.stale_home


def test_the_weights_file_is_as_the_program_writes_it():
    written = fit.fitted_source("opening", OPENING_WEIGHTS)
    assert written == Path(fitted.__file__).read_text("utf-8")


@pytest.mark.parametrize(("column", "goal"), list(enumerate(fit.GOALS)))
def test_a_run_changes_only_its_own_column(column, goal, tmp_path):
    out = tmp_path / "fitted.py"
    counts = ["--generations=1", "--pool=1", "--batch=1", "--pairs=1", "--workers=1"]
    fit.main([goal, *counts, f"--out={out}"])
    old, new = fitted.FITTED.values(), runpy.run_path(str(out))["FITTED"].values()
    changed = [a != b for a, b in zip(zip(*old, strict=True), zip(*new, strict=True), strict=True)]
    assert changed == [index == column for index in range(3)]
