"""The statistics, the progress bar and the workers of a survey."""

import multiprocessing
import os
import sys
import time

import pytest

from lucas.catalogue.confidence import wilson_interval, winnable_interval
from lucas.tools.progress import with_progress
from lucas.tools.surveying import percentiles
from lucas.tools.workers import run_each


@pytest.mark.parametrize(("count", "total"), [(1, 29), (81, 263), (99_950, 100_000)])
def test_each_end_of_the_interval_is_1_96_standard_errors_from_the_share(count, total):
    low, high = wilson_interval(count, total)
    scores = [(count / total - end) / (end * (1 - end) / total) ** 0.5 for end in (low, high)]
    assert scores == pytest.approx([1.96, -1.96], abs=1e-4)


def test_the_interval_has_width_when_every_deal_went_one_way():
    assert wilson_interval(0, 20) == (0, pytest.approx(0.1611, abs=1e-4))
    assert wilson_interval(20, 20) == (pytest.approx(0.8389, abs=1e-4), 1)


def test_undecided_deals_raise_only_the_top_of_the_interval():
    low, high = winnable_interval(80, 0, 100)
    assert winnable_interval(80, 10, 100) == (low, wilson_interval(90, 100)[1])
    assert high == wilson_interval(80, 100)[1]


def test_percentiles_are_values_that_occurred():
    assert percentiles(list(range(200, 0, -1))) == {"p50": 100, "p90": 180, "p99": 198, "max": 200}
    assert percentiles([1, 5, 9]) == {"p50": 5, "p90": 9, "p99": 9, "max": 9}
    assert percentiles([]) is None


def test_on_a_terminal_the_bar_counts_earlier_work_and_is_wiped_at_the_end(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert list(with_progress("ab", 6, 8)) == ["a", "b"]
    shown = capsys.readouterr().err
    assert "6/8" in shown
    assert shown.endswith(" \r")


def test_closing_a_run_stops_workers_that_are_busy():
    others = set(multiprocessing.active_children())
    results = run_each(time.sleep, [0, 3600, 3600], 2)
    next(results)
    results.close()
    assert set(multiprocessing.active_children()) <= others


def test_a_worker_that_dies_is_reported_and_not_waited_for():
    with pytest.raises(ChildProcessError, match="a worker was killed"):
        list(run_each(os._exit, [1, 1], 2))
