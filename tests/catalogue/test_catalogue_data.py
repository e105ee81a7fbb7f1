"""The shipped marks, with seeded samples proved and graded again."""

import random
from collections import Counter
from pathlib import Path

import pytest

from lucas.catalogue import GRADES, grade_of, summary, verdict_of
from lucas.catalogue.marks import (
    LOST,
    MARK_OF_GRADE,
    UNHINTABLE_MARKS,
    decode_marks,
    marks_file,
    shipped_marks,
)
from lucas.players.panels import grade_position
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.rules.variants import VARIANTS
from lucas.solver import solve
from lucas.tools import check_grades, check_hints, make_catalogue
from lucas.tools.surveying import search_as_hint

PROOFS = Path(__file__).parent / "proofs"
SAMPLES = {
    "two-deck": 15,
    "one-deck": 15,
    "limited": 4,
    "forty-thieves": 3,
    "fortunes-favor": 10,
    "blockade": 3,
    "josephine": 2,
}


def numbers_marked(variant, mark):
    return [number for number, own in enumerate(shipped_marks(variant), 1) if own in mark]


def sample(variant, mark, count):
    return random.Random(f"{variant} {mark}").sample(numbers_marked(variant, mark), count)


def test_the_catalogue_is_complete():
    assert summary("one-deck")["deals"] == 20_000
    assert summary("two-deck")["deals"] == 100_000
    assert summary("two-deck")["unknown"] <= 12
    assert all(shipped_marks("two-deck").count(mark) >= 1000 for mark in MARK_OF_GRADE.values())


@pytest.mark.parametrize("variant", [name for name in VARIANTS if "-deck" not in name])
def test_the_other_games_have_enough_deals_of_each_grade(variant):
    counts = [shipped_marks(variant).count(mark) for mark in MARK_OF_GRADE.values()]
    assert sum(counts) >= 2000 and min(counts) >= 300
    effort, figures = make_catalogue.EFFORTS[variant], summary(variant)
    assert figures["deals"] == effort.deals
    assert ("isBrief" in figures) == (not effort.open_budget)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_summary_counts_the_verdicts(variant):
    figures = summary(variant)
    counts = Counter(verdict_of(number, variant) for number in range(1, figures["deals"] + 1))
    assert counts.items() <= figures.items()
    assert figures["low"] < counts["winnable"] / figures["deals"] <= figures["high"]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("grade", GRADES)
def test_the_panels_give_a_sample_the_same_grades(variant, grade):
    for number in sample(variant, MARK_OF_GRADE[grade], SAMPLES[variant]):
        assert grade_position(deal(number, variant)).grade == grade_of(number, variant), number


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("grade", GRADES)
def test_the_solver_proves_a_sample_within_a_hints_budget(variant, grade):
    for number in sample(variant, MARK_OF_GRADE[grade], SAMPLES[variant]):
        assert is_won(replay(deal(number, variant), search_as_hint(number, variant).moves)), number


def test_a_sample_of_lost_deals_is_proved_lost_again():
    for number in sample("one-deck", LOST, 20):
        assert solve(deal(number, "one-deck"), None).verdict == "lost", number


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_deal_beyond_hints_has_a_line_that_wins(variant):
    """Those without a line in the file were won by a grading player, so a sample will do."""
    rows = map(str.split, (PROOFS / marks_file(variant)).read_text().splitlines())
    lines = {int(number): moves for number, *moves in rows}
    assert lines.keys() <= set(numbers_marked(variant, UNHINTABLE_MARKS))
    others = [number for number in numbers_marked(variant, UNHINTABLE_MARKS) if number not in lines]
    for number in [*lines, *random.Random(1).sample(others, min(len(others), 12))]:
        start = deal(number, variant)
        assert is_won(replay(start, lines.get(number) or grade_position(start).proof)), number


@pytest.mark.parametrize(("variant", "games"), [("two-deck", 100), ("one-deck", 300)])
def test_a_player_that_had_no_part_in_the_grades_wins_less_in_each(variant, games):
    wins = [
        sum(check_grades.wins(n, variant, "steady") for n in sample(variant, mark, games))
        for mark in MARK_OF_GRADE.values()
    ]
    assert wins == sorted(set(wins), reverse=True)
    assert wins[0] > 4 * wins[-1]


def test_the_check_reports_each_grade(capsys):
    check_grades.main(["--deals", "3", "--jobs", "1"])
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert [(row[0], row[1], row[5]) for row in rows] == [
        (variant, grade, "3:") for variant in VARIANTS for grade in GRADES
    ]


def test_the_check_of_hints_lists_the_deals_that_are_missed(capsys):
    options = ["one-deck", "--grade", "hard", "--deals", "2", "--jobs", "1"]
    check_hints.main(options)
    assert capsys.readouterr().out == "hard: won 2 of 2\n"
    check_hints.main([*options, "--positions", "0"])
    first, second, *_ = numbers_marked("one-deck", "h")
    assert capsys.readouterr().out == f"hard: won 0 of 2\n  {first}\n  {second}\n"


def test_the_command_makes_the_first_deals_again_and_then_resumes(tmp_path):
    def make():
        options = ["--variant", "one-deck", "--deals", "60", "--jobs", "1"]
        make_catalogue.main([str(tmp_path / "journals"), "--out", str(tmp_path), *options])
        return decode_marks((tmp_path / "one-deck.txt").read_text())

    marks = make()
    assert marks == shipped_marks("one-deck")[:60]
    assert set(marks) >= {LOST, *MARK_OF_GRADE.values()}
    # A grade that is changed in the journal comes out changed, so the panels did not play again.
    journal = tmp_path / "journals/one-deck-panels.jsonl"
    journal.write_text(journal.read_text().replace('"E"', '"M"'))
    assert make() == marks.replace("e", "m")


def test_a_deal_that_a_hint_does_not_win_keeps_its_grade_and_is_not_dealt(tmp_path):
    effort = make_catalogue.Effort(12, won_budget=1, open_budget=1)
    entries = make_catalogue.make_entries("limited", effort, tmp_path, workers=1)
    marks = [entry["mark"] for entry in entries]
    assert len(set(marks)) > 2
    for mark, shipped in zip(marks, shipped_marks("limited"), strict=False):
        assert mark == shipped.upper() or (mark == "?" and shipped in "xX-")


def test_a_win_past_the_hints_budget_is_kept_with_its_line(tmp_path):
    effort = make_catalogue.EFFORTS["one-deck"]._replace(deals=60, won_budget=1, open_budget=1)
    entries = make_catalogue.make_entries("one-deck", effort, tmp_path, workers=1)
    marks = "".join(entry["mark"] for entry in entries)
    assert marks == shipped_marks("one-deck")[:60].upper()
    kept = [entry for entry in entries if "line" in entry]
    assert kept
    assert all(is_won(replay(deal(e["deal"], "one-deck"), e["line"].split())) for e in kept)


def test_a_retry_keeps_its_line_and_leaves_the_rest_undecided(tmp_path):
    effort = make_catalogue.Effort(60, won_budget=1, open_budget=0, retries=1)
    entries = make_catalogue.make_entries("one-deck", effort, tmp_path, workers=1)
    marks = "".join(entry["mark"] for entry in entries)
    assert marks == shipped_marks("one-deck")[:60].upper().replace(LOST, "?")
    kept = [entry for entry in entries if "line" in entry]
    assert kept
    assert all(is_won(replay(deal(e["deal"], "one-deck"), e["line"].split())) for e in kept)
