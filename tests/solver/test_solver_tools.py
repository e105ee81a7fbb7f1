"""The careless player, the sample positions and the fitting program."""

import runpy
from pathlib import Path

import pytest

from lucas.players.fair import play_fair
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.solver import fitted
from lucas.solver.weights import FAIR_WEIGHTS, OPENING_WEIGHTS
from lucas.tools import fit
from lucas.tools.beginner import careless_line
from lucas.tools.fitting.descent import Schedule, descend
from lucas.tools.fitting.losses import fair_outcome
from lucas.tools.samples import mid_game


def test_the_careless_player_follows_its_seed_and_mostly_loses():
    start = deal(1)
    assert careless_line(start, 1) == careless_line(start, 1) != careless_line(start, 2)
    wins = sum(is_won(replay(deal(n), careless_line(deal(n), n))) for n in range(1, 41))
    assert 0 < wins < 20


def test_mid_games_are_spread_over_the_later_draws():
    stocks = [len(mid_game(number).stock) for number in range(1, 31)]
    assert min(stocks) < 10 < 28 < max(stocks) <= 37


def test_descent_moves_a_weight_to_where_the_loss_is_least():
    start = OPENING_WEIGHTS._replace(base=900)
    perturbations = [0 if name == "repeat_home" else 50 for name in start._fields]
    schedule = Schedule(generations=30, pairs=50, batch=1, pool=1)
    *_, weights = descend(lambda w, _: abs(w.base - 1000), start, perturbations, schedule, 1, 1)
    assert weights.base == pytest.approx(1000, abs=10)
    assert weights.repeat_home == start.repeat_home


def test_the_quick_fair_game_wins_and_loses_as_the_real_one_does():
    starts = [deal(1), deal(1, "limited"), deal(3, "forty-thieves")]
    won = [not fair_outcome(FAIR_WEIGHTS, start).cards_left for start in starts]
    assert won == [play_fair(start).verdict == "winnable" for start in starts]
    assert set(won) == {True, False}


def test_the_weights_file_is_as_the_program_writes_it():
    assert fit.fitted_source(fitted.FITTED) == Path(fitted.__file__).read_text("utf-8")


def fitted_by(goal, out, *options):
    fit.main([goal, "--generations=1", "--pairs=2", f"--out={out}", *options])
    return list(zip(*runpy.run_path(str(out))["FITTED"].values(), strict=True))


@pytest.mark.parametrize(("column", "goal"), list(enumerate(fit.GOALS)))
def test_a_run_changes_only_its_own_column(column, goal, tmp_path):
    old = zip(*fitted.FITTED.values(), strict=True)
    new = fitted_by(goal, tmp_path / "fitted.py", "--workers=1")
    assert [a != b for a, b in zip(old, new, strict=True)] == [n == column for n in range(3)]


def test_the_weights_depend_on_the_seed_and_not_on_the_workers(tmp_path):
    runs = (["--workers=1"], ["--workers=2"], ["--workers=1", "--seed=2"])
    alone, shared, other = (fitted_by("opening", tmp_path / "out.py", *run) for run in runs)
    assert alone == shared != other
