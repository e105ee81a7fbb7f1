"""Asking the catalogue about a deal, and for one."""

import gzip
import subprocess
import sys
import zipfile
from collections import Counter
from pathlib import Path

import pytest

from lucas import catalogue
from lucas.catalogue import GRADES, grade_of, pick_deal, summary, verdict_of
from lucas.catalogue.marks import decode_marks, encode_marks
from lucas.errors import FormatError
from lucas.rules.deals import LAST_DEAL
from lucas.rules.variants import VARIANTS

FOLDER = Path(catalogue.__file__).parent


@pytest.fixture
def marked(monkeypatch):
    """Puts these marks in the catalogue's place."""
    return lambda marks: monkeypatch.setattr(catalogue, "shipped_marks", lambda variant: marks)


def test_each_mark_has_its_grade_and_verdict(marked):
    marked("emhxX-?")
    assert [grade_of(n, "two-deck") for n in range(1, 8)] == [*GRADES, "expert", None, None]
    assert [verdict_of(n, "two-deck") for n in range(1, 8)] == [
        *["winnable"] * 5,
        "lost",
        "unknown",
    ]
    figures = summary("two-deck")
    assert [figures[key] for key in ("deals", "winnable", "lost", "unknown")] == [7, 5, 1, 1]
    marked("EMHX")
    assert tuple(grade_of(n, "two-deck") for n in range(1, 5)) == GRADES


@pytest.mark.parametrize("number", [-1, 0, 100_001, LAST_DEAL])
def test_nothing_is_claimed_for_a_deal_outside_the_catalogue(number):
    assert (grade_of(number, "two-deck"), verdict_of(number, "two-deck")) == (None, "unknown")


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("grade", [None, *GRADES])
def test_picks_are_proved_of_the_grade_and_new(variant, grade):
    had = set()
    for _ in range(50):
        number = pick_deal(variant, grade, had, seed=7)
        assert verdict_of(number, variant) == "winnable"
        assert grade in (None, grade_of(number, variant))
        assert number not in had
        had.add(number)


def test_consecutive_seeds_spread_over_the_catalogue():
    numbers = [pick_deal("two-deck", None, (), seed) for seed in range(2000)]
    assert len(set(numbers)) > 1950
    for tenths in (Counter((n - 1) // 10_000 for n in numbers), Counter(n % 10 for n in numbers)):
        assert all(150 < tenths[tenth] < 250 for tenth in range(10))


def test_only_deals_that_hints_can_win_are_dealt(marked):
    marked("X-?xeEMH")
    assert {pick_deal("two-deck", None, (), seed) for seed in range(50)} == {4, 5}
    assert {pick_deal("two-deck", "expert", {4}, seed) for seed in range(50)} == {4}


def test_a_deal_repeats_only_when_all_of_its_grade_are_used():
    hard = {number for number in range(1, 100_001) if grade_of(number, "two-deck") == "hard"}
    for last in (min(hard), max(hard)):
        assert pick_deal("two-deck", "hard", hard - {last}, seed=3) == last
    repeats = {pick_deal("two-deck", "hard", hard, seed) for seed in range(5)}
    assert len(repeats & hard) == 5


def test_a_wrong_name_is_refused():
    with pytest.raises(FormatError, match="not a variant"):
        grade_of(1, "../three-deck")
    with pytest.raises(ValueError, match="not a grade"):
        pick_deal("two-deck", "fiendish", (), 0)


def test_marks_survive_a_checkout_that_changes_line_ends():
    marks = "emhx-" * 47
    assert decode_marks(encode_marks(marks).replace("\n", "\r\n")) == marks


def test_the_data_fits_in_100_kb():
    sizes = [len(gzip.compress(path.read_bytes())) for path in FOLDER.glob("*.txt")]
    assert len(sizes) == 2 * len(VARIANTS)
    assert sum(sizes) <= 100_000


def test_the_data_is_read_from_a_zip_and_only_when_wanted(tmp_path):
    with zipfile.ZipFile(tmp_path / "engine.zip", "w") as archive:
        for path in [*FOLDER.parent.rglob("*.py"), FOLDER / "one-deck.txt"]:
            archive.write(path, path.relative_to(FOLDER.parents[1]))
    program = (
        "import sys; sys.path.insert(0, 'engine.zip'); import lucas.daily;"
        "from lucas import catalogue; print(catalogue.summary('one-deck'), catalogue.__file__)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert printed.startswith(f"{summary('one-deck')} engine.zip")
