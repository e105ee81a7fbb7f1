"""What a release has offered stays: deals, dailies, grades, names, import paths and commands."""

import hashlib
import importlib
import json
import pickle
from datetime import date, timedelta
from pathlib import Path

import pytest

import lucas
from lucas.catalogue import grade_of
from lucas.cli.main import main

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/release-1.json").read_bytes())


def digest(values):
    return hashlib.sha256(json.dumps(list(values)).encode()).hexdigest()[:16]


def digests_of(variant):
    numbers = [*range(1, 301), 2**32, 2**53 - 1]
    days = (date(2020, 1, 1) + timedelta(later) for later in range(0, 20_000, 7))
    return {
        "deals": digest(lucas.encode_position(lucas.deal(n, variant)) for n in numbers),
        "dailies": digest(lucas.daily_deal(day, variant) for day in days),
        "easy to hard": digest(
            grade if (grade := grade_of(n, variant)) != "expert" else None for n in range(1, 20_001)
        ),
        "verdicts": digest(lucas.solve(lucas.deal(n, variant), None).verdict for n in range(1, 21)),
    }


@pytest.mark.parametrize("variant", RELEASED["variants"])
def test_numbers_and_dates_mean_what_they_did(variant):
    assert digests_of(variant) == RELEASED["variants"][variant]


@pytest.mark.parametrize("module", RELEASED["imports"])
def test_documented_names_can_be_imported(module):
    assert set(RELEASED["imports"][module]) <= set(dir(importlib.import_module(module)))


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_commands_keep_their_flags(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert set(RELEASED["commands"][command]) <= set(capsys.readouterr().out.split())


def test_a_position_is_a_tuple_of_four_and_old_pickles_open():
    position = lucas.deal(1, "one-deck")
    tableau, waste, stock, foundations = position
    assert lucas.Position(tableau, waste, stock, foundations) == position
    assert pickle.loads(pickle.dumps(position)) == position
    assert pickle.loads(RELEASED["pickled position"].encode()) == position
