"""A search keeps within its budgets, and can be stopped at any slice."""

import gc
import weakref
from itertools import count

import pytest

from bench.solver_probe import probe
from bench.solver_slices import STUBBORN, STUBBORN_THIEVES, probe_in_pyodide
from lucas import api
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.rules.notation import encode_position
from lucas.slices import free_some
from lucas.solver import Search, search, solve
from lucas.solver.tuned.search import OPENING_POSITIONS
from lucas.tools.samples import mid_game
from support.page import Page

HARD = mid_game(STUBBORN[0])


def run(running):
    while (solution := running.step()) is None:
        pass
    return solution


@pytest.mark.parametrize("budget", [1, 2, 100, OPENING_POSITIONS, OPENING_POSITIONS + 2, 2500])
def test_a_budget_of_positions_is_spent_exactly(budget):
    assert solve(HARD, None, max_positions=budget)[:3] == ("unknown", (), budget)


@pytest.mark.parametrize("position", [HARD, deal(STUBBORN_THIEVES[0], "forty-thieves")])
def test_a_budget_of_memory_ends_a_search_that_has_no_other(position):
    small, large = (run(Search(position, max_bytes=size)) for size in (500_000, 1_500_000))
    assert small.verdict == large.verdict == "unknown"
    assert OPENING_POSITIONS < small.positions < large.positions < 15_000


def test_a_budget_of_time_covers_the_freeing_too(monkeypatch):
    ticks = count()
    monkeypatch.setattr(search, "perf_counter", lambda: next(ticks) / 1000)
    solution = solve(HARD, 0.5)
    assert solution.verdict == "unknown"
    assert 0.4 < solution.seconds <= 0.5


def test_a_won_position_needs_no_moves():
    start = deal(1)
    assert solve(replay(start, solve(start, None).moves), None)[:2] == ("winnable", ())


def test_stopping_at_any_slice_gives_a_win_or_unknown():
    start, verdicts = deal(1), []
    for slices in count():
        running = Search(start)
        if any(running.step() for _ in range(slices)):
            break
        solution = running.stop()
        assert is_won(replay(start, solution.moves)) == (solution.verdict == "winnable")
        assert running.step() == solution
        verdicts.append(solution.verdict)
    assert (verdicts[0], verdicts[-1]) == ("unknown", "winnable")


def test_releasing_takes_several_slices_and_leaves_nothing_to_the_collector():
    running = Search(HARD, max_positions=5000)
    run(running)
    gc.disable()
    try:
        slices = next(slices for slices in count(1) if running.release())
        remains = weakref.ref(running)
        del running
        assert remains() is None
    finally:
        gc.enable()
    assert slices > 3


def test_each_kind_of_store_is_freed_a_part_at_a_time():
    for store in list(range(6000)), set(range(6000)), dict.fromkeys(range(6000)):
        stores = [store]
        assert not free_some(stores)
        assert 0 < len(store) < 6000
        assert [free_some(stores), free_some(stores)] == [False, True]
        assert not store


def test_pyodide_gives_the_same_answers():
    positions = [HARD, mid_game(77), *map(deal, range(1, 11)), *map(mid_game, range(1, 6))]
    cases = [(encode_position(position), 15_000) for position in positions]
    native, in_pyodide = (
        [report["answer"] for report in reports]
        for reports in (probe(cases), probe_in_pyodide(cases)[0])
    )
    assert native == in_pyodide
    assert {verdict for verdict, _, _ in native} == {"winnable", "lost", "unknown"}


def test_the_worker_puts_off_full_collections_only_while_it_holds_a_search(monkeypatch):
    page, usual = Page(HARD), gc.get_threshold()
    monkeypatch.setattr(api, "_api", page.api)
    page.ask("hint")
    try:
        for _ in range(100):
            api.run_slice(0)
        assert gc.get_threshold()[:2] == usual[:2] and gc.get_threshold()[2] > 10**6
        page.ask("cancel")
        while page.api.busy():
            api.run_slice(0)
        assert gc.get_threshold() == usual
    finally:
        gc.set_threshold(*usual)
