"""What the releases offered still holds: deals, dailies, grades, puzzles, names and commands.

`fixtures/release.json` was written by running these functions on the release. A value in it may be
added, and never changed.
"""

import hashlib
import importlib
import json
from datetime import date, timedelta
from pathlib import Path

import pytest

import lucas
from lucas.catalogue import grade_of
from lucas.cli.main import main

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = json.loads((FIXTURES / "release.json").read_bytes())
DAYS = [date(2020, 1, 1) + timedelta(later) for later in range(20_000)]


def digest(values):
    return hashlib.sha256(json.dumps(list(values)).encode()).hexdigest()[:16]


def digests_of(variant):
    numbers = [*range(1, 301), 2**32, 2**53 - 1]
    return {
        "deals": digest(lucas.encode_position(lucas.deal(n, variant)) for n in numbers),
        "dailies": digest(lucas.daily_deal(day, variant) for day in DAYS),
        "grades": digest(grade_of(n, variant) for n in range(1, 100_001)),
    }


def printed_json(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def puzzle_digests(capsys):
    def meaning(*arguments):
        puzzle = printed_json(capsys, "puzzle", *arguments)
        return [puzzle[key] for key in ("number", "position", "goal", "par", "grade")]

    return {
        "numbered": digest(meaning(str(number)) for number in range(1, 1201)),
        "daily": digest(meaning("--daily", str(day)) for day in DAYS[2000:4000:11]),
    }


def fixture_digest(name):
    return digest((FIXTURES / name).read_text("utf-8").splitlines())


@pytest.mark.parametrize("variant", RELEASED["variants"])
def test_deal_numbers_dates_and_grades_mean_what_they_did(variant):
    assert digests_of(variant) == RELEASED["variants"][variant]


def test_puzzle_numbers_and_dates_mean_what_they_did(capsys):
    assert puzzle_digests(capsys) == RELEASED["puzzles"]


@pytest.mark.parametrize("name", RELEASED["fixtures"])
def test_a_released_fixture_is_never_edited(name):
    assert fixture_digest(name) == RELEASED["fixtures"][name]


@pytest.mark.parametrize("module", RELEASED["documented names"])
def test_documented_names_can_be_imported(module):
    assert set(RELEASED["documented names"][module]) <= set(dir(importlib.import_module(module)))


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_commands_keep_their_flags(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert set(RELEASED["flags"][command]) <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize("command", RELEASED["json keys"])
def test_commands_keep_their_json_keys(command, capsys):
    assert set(RELEASED["json keys"][command]) <= set(printed_json(capsys, *command.split()))


@pytest.mark.parametrize("variant", ["two-deck", "one-deck", "limited", "forty-thieves"])
def test_a_position_is_a_tuple_of_four_whose_shape_can_give_its_variant(variant):
    position = lucas.deal(1, variant)
    tableau, waste, stock, foundations = position
    rebuilt = lucas.Position(tableau, waste, stock, foundations)
    assert isinstance(rebuilt, tuple) and rebuilt == position and rebuilt.variant.name == variant
