"""``lucas survey``, through the command line."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import lucas
from lucas.catalogue import verdict_of
from lucas.cli.main import main
from lucas.solver import Solution
from lucas.tools import surveying

ONE_DECK = ("--variant", "one-deck")


@pytest.fixture
def survey(capsys):
    def run(*arguments):
        assert main(["survey", "--json", "--jobs", "1", *map(str, arguments)]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def refusal(capsys):
    def run(*arguments):
        assert main(["survey", *map(str, arguments)]) == 2
        out, err = capsys.readouterr()
        assert (out, err.count("\n")) == ("", 1)
        return err

    return run


def deals_in(journal):
    return [json.loads(line)["deal"] for line in journal.read_text().splitlines()[1:]]


def test_the_counts_are_the_catalogues(survey):
    report = survey(1, 60, *ONE_DECK, "--seconds", 600)
    verdicts = [verdict_of(number, "one-deck") for number in range(1, 61)]
    assert report["winnable"] == verdicts.count("winnable")
    assert report["lost"] == verdicts.count("lost") > 0
    assert report["low"] < report["winnable"] / report["deals"] < report["high"]
    # Nine draws, and 48 cards to send home.
    assert 57 <= report["moves"]["p50"] <= report["moves"]["p90"] <= report["moves"]["max"]


def test_several_processes_give_the_results_of_one(survey):
    alone, shared = (survey(1, 20, *ONE_DECK, "--positions", 300, "--jobs", n) for n in (1, 3))
    assert alone | {"seconds": None} == shared | {"seconds": None}


def test_a_spent_budget_is_unknown_and_widens_the_interval(survey):
    report = survey(1, 5, "--positions", 2)
    assert (report["unknown"], report["low"], report["high"], report["moves"]) == (5, 0, 1, None)


def test_the_fair_player_gets_a_win_rate_and_proves_no_loss(survey):
    report = survey(1, 60, *ONE_DECK, "--fair")
    assert report["lost"] == 0 < report["unknown"] < report["winnable"]
    assert report["low"] < report["winnable"] / report["deals"] < report["high"] < 1


def test_the_report_is_readable(capsys):
    assert main(["survey", "5", "8", "--jobs", "1"]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines() if line]
    assert rows[0] == ["Deals", "5", "to", "8,", "two-deck"]
    assert rows[1:4] == [
        ["won", "4", "100.000%"],
        ["lost", "0", "0.000%"],
        ["unknown", "0", "0.000%"],
    ]
    assert [row[0] for row in rows[5:]] == ["p50", "seconds", "positions", "moves"]


def test_a_line_that_does_not_win_is_never_counted(survey, monkeypatch):
    monkeypatch.setattr(surveying, "solve", lambda *_, **__: Solution("winnable", ("d",), 1, 0.0))
    with pytest.raises(AssertionError, match="deal 1 does not win"):
        survey(1, 1)


def test_a_journal_skips_the_deals_it_holds(survey, tmp_path):
    journal = tmp_path / "journal"
    first = survey(1, 4, *ONE_DECK, "--journal", journal)
    assert survey(3, 7, *ONE_DECK, "--journal", journal)["deals"] == 5
    assert survey(1, 4, *ONE_DECK, "--journal", journal) == first
    assert deals_in(journal) == [1, 2, 3, 4, 5, 6, 7]


def test_a_line_cut_short_is_done_again(survey, tmp_path):
    journal = tmp_path / "journal"
    survey(1, 3, *ONE_DECK, "--journal", journal)
    journal.write_bytes(journal.read_bytes()[:-9])
    assert survey(1, 4, *ONE_DECK, "--journal", journal)["deals"] == 4
    assert deals_in(journal) == [1, 2, 3, 4]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_an_interrupted_run_resumes_where_it_stopped(survey, tmp_path):
    journal = tmp_path / "journal"
    options = [*ONE_DECK, "--positions", "300", "--journal", str(journal)]
    with subprocess.Popen(
        [sys.executable, "-m", "lucas", "survey", "1", str(10**15), "--jobs", "2", *options],
        cwd=Path(lucas.__file__).parents[1],
        stderr=subprocess.PIPE,
        # A test run in the background would otherwise hand down a Ctrl-C that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while run.poll() is None and not (journal.exists() and journal.stat().st_size > 500):
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
        assert b"Traceback" not in run.communicate(timeout=120)[1]
    assert run.returncode == 130
    last = max(deals_in(journal)) + 3
    survey(1, last, *options)
    assert sorted(deals_in(journal)) == list(range(1, last + 1))


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: "a shopping list", "holds something else"),
        (lambda text: '{"tableau": []}\n', "holds something else"),
        (lambda text: text.replace("one-deck", "two-deck"), 'variant "two-deck", not "one-deck"'),
        (lambda text: text.replace("5.0", "1.0", 1), "seconds 1.0, not 5.0"),
        (lambda text: text + "[1]\n", "damaged at line 4"),
        (lambda text: text.replace('"moves"', '"mo"'), "damaged at line 2"),
    ],
)
def test_a_wrong_journal_is_refused_and_left_alone(survey, refusal, tmp_path, spoil, reason):
    journal = tmp_path / "journal"
    survey(1, 2, *ONE_DECK, "--journal", journal)
    journal.write_text(spoilt := spoil(journal.read_text()))
    assert reason in refusal(1, 3, *ONE_DECK, "--journal", journal)
    assert journal.read_text() == spoilt


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("0", "not a deal number"),
        ("1 many", "not a deal number"),
        ("9 3", "comes before"),
        ("--variant three-deck", "not a variant"),
        ("--seconds 0", "--seconds"),
        ("--seconds nan", "--seconds"),
        ("--positions 0", "--positions"),
        ("--positions 5 --fair", "not allowed with"),
        ("--jobs 0", "--jobs"),
        ("--journal no/such/folder/file", "No such file"),
    ],
)
def test_bad_input_gets_one_line(refusal, arguments, reason):
    assert reason in refusal(*arguments.split())
