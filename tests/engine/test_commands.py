import json
import os
import re
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from lucas.cli.main import main
from lucas.daily import daily_deal
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.rules.notation import decode_position, encode_position
from lucas.slices import run_to_end
from lucas.solver.blocked import find_blocked_card
from support.positions import slow_to_decide, stuck

ENGINE = Path(__file__).parents[2] / "engine"
FIXTURES = Path(__file__).parents[1] / "fixtures"
UNNAMED = encode_position(deal(1, "limited")) | {"variant": None}
NO_TOPS = {"foundations": None}
POSITIONS = [deal(7, "one-deck"), stuck()]
CLEAN = "".join(json.dumps(encode_position(position)) + "\n" for position in POSITIONS)
PRETTY = "\n".join(json.dumps(encode_position(position), indent=2) for position in POSITIONS)


@pytest.fixture
def lucas(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


def results(output):
    return [json.loads(line) for line in output.splitlines()]


def test_deal_prints_text_or_json(lucas):
    assert "  6H  5D  9D" in lucas("deal", "#1")[1]
    printed = lucas("deal", "1,234", "--variant", "one-deck", "--json")[1]
    assert decode_position(json.loads(printed)) == deal(1234, "one-deck")


def test_daily_adds_its_deal_number(lucas):
    printed = json.loads(lucas("daily", "2026-12-25", "--json")[1])
    assert printed["deal"] == daily_deal(date(2026, 12, 25))
    assert decode_position(printed) == deal(printed["deal"])
    assert date.today().isoformat() in lucas("daily")[1]
    assert lucas("daily", "today") == lucas("daily")
    assert lucas("daily", "25.12.2026") == lucas("daily", "2026-12-25")


@pytest.mark.parametrize("day", ["today", "25.12.2026"])
def test_puzzle_takes_a_date_in_place_of_a_number(lucas, day):
    assert lucas("puzzle", day) == lucas("puzzle", "--daily", day)


@pytest.mark.parametrize("variant", ["Forty Thieves", "josephine", "blockade"])
def test_solve_supplies_the_variant_and_needs_no_empty_foundations(lucas, tmp_path, variant):
    start = deal(daily_deal(date(2026, 12, 25), variant), variant)
    (tmp_path / "bare").write_text(json.dumps({"tableau": start.tableau, "stock": start.stock}))
    (result,) = results(lucas("solve", tmp_path / "bare", "--variant", variant, "--json")[1])
    assert is_won(replay(start, result["moves"]))


@pytest.mark.parametrize("subject", [["--deal", 7], ["https://example.org/#deal=7."]])
@pytest.mark.parametrize("manner", [[], ["--fair"]])
def test_solve_prints_a_line_that_wins(lucas, subject, manner):
    status, output, _ = lucas("solve", *subject, *manner, "--json")
    (result,) = results(output)
    assert (status, list(result)) == (0, ["verdict", "moves", "positions", "seconds"])
    assert result["verdict"] == "winnable" and is_won(replay(deal(7), result["moves"]))
    assert f"winnable in {len(result['moves'])} moves" in lucas("solve", *subject, *manner)[1]


def test_solve_says_which_card_of_a_lost_position_is_blocked(lucas, tmp_path):
    (file := tmp_path / "lost.json").write_text(json.dumps(encode_position(stuck())))
    blocked = run_to_end(find_blocked_card(stuck()))
    (result,) = results(lucas("solve", file, "--json")[1])
    assert result["blocked"] == {"card": blocked.card, "count": blocked.count}
    assert re.search(f"{blocked.card} can n?ever get home", lucas("solve", file)[1])


def test_solve_takes_a_game_link_at_its_last_move(lucas):
    (result,) = results(lucas("solve", "#deal=7&game=zz&v=1", "--json")[1])
    assert is_won(replay(deal(7), ["d", "d", *result["moves"]]))


@pytest.mark.parametrize("name", ["deal=1.json", "deal=1", "#deal=1"])
def test_a_file_is_not_taken_for_a_link(lucas, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    Path(name).write_text(json.dumps(encode_position(stuck()) | {"from": "#deal=1"}))
    assert results(lucas("solve", name, "--json")[1])[0]["verdict"] == "lost"


@pytest.mark.parametrize("variant", ["limited", "forty-thieves"])
def test_every_command_takes_the_harder_games(lucas, tmp_path, variant):
    printed = lucas("daily", "2026-12-25", "--variant", variant, "--json")[1]
    number, start = json.loads(printed)["deal"], decode_position(json.loads(printed))
    assert f"({variant})" in lucas("deal", number, "--variant", variant)[1]
    (tmp_path / "both").write_text(f"{printed}[today](#daily=2026-12-25&variant={variant})")
    for subject, count in ((["--deal", number], 1), ([tmp_path / "both"], 2)):
        solved = results(lucas("solve", *subject, "--variant", variant, "--json")[1])
        assert [is_won(replay(start, result["moves"])) for result in solved] == [True] * count
    report = lucas("survey", number, number, "--variant", variant, "--jobs", 1, "--json")[1]
    assert json.loads(report)["winnable"] == 1


def test_running_out_of_time_is_unknown_and_no_error(lucas, tmp_path):
    (tmp_path / "hard").write_text(json.dumps(encode_position(slow_to_decide())))
    status, output, _ = lucas("solve", tmp_path / "hard", "--seconds", "0.001", "--json")
    assert (status, results(output)[0]["verdict"], results(output)[0]["moves"]) == (
        0,
        "unknown",
        [],
    )


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        PRETTY.replace("\n", "\r\n").encode(),
        PRETTY.replace("\n", "\r").encode(),
        json.dumps(results(CLEAN), indent=1).encode(),
        ("\n\n " + CLEAN.lower().replace("\n", " \n\n")).encode(),
        CLEAN.replace('"T', '" 10').replace('H"', '♥ "').encode(),
        CLEAN.upper().encode(),
    ],
    ids=range(10),
)
def test_a_file_reads_the_same_however_it_was_saved(lucas, tmp_path, content):
    (tmp_path / "positions").write_bytes(content)
    won, lost = results(lucas("solve", tmp_path / "positions", "--json")[1])
    assert is_won(replay(POSITIONS[0], won["moves"])) and lost["verdict"] == "lost"


@pytest.mark.parametrize(
    ("arguments", "content", "cause"),
    [
        (["deal", "0"], None, "not a deal number"),
        (["deal", "1", "--variant", "x"], None, "not a variant"),
        (["daily", "03/04/2027"], None, "ambiguous"),
        (["solve", "--deal", "1", "--seconds", "nan"], None, "above 0"),
        (["solve", "no-such-file"], None, "cannot read no-such-file"),
        (["shuffle"], None, "invalid choice"),
        (["solve"], b"", "empty"),
        (["solve"], b"\x89PNG\xff\xfe", "not UTF-8"),
        (["solve"], b'\n\n{"tableau":\n oops}', "line 4, column 2"),
        (["solve"], b"[" * 3000, "nested"),
        (["solve"], b"[" + b" " * 2_000_000, "larger than"),
        (["solve"], CLEAN.replace("9C", "7H", 1).encode(), "line 1: there are two 7♥"),
        (["solve"], b"#" * 200_000, "not a position in Lucas's format"),
        (["solve", "#" * 100_000], None, "cannot read ###"),
        (["solve", "#deal=3", "--variant", "one-deck"], None, "but the input is two-deck"),
        (["solve", "--variant", "x"], CLEAN.encode(), "not a variant"),
        (["solve", "deal=1.json"], None, "cannot read deal=1.json"),
        (["solve", FIXTURES / "export-1.json"], None, "an export of records"),
        (["solve", FIXTURES / "game-1.json"], None, "a saved game"),
        (["solve"], json.dumps(UNNAMED).encode(), 'the key "variant" is missing'),
        (["solve"], b"Talon: 4C 2C\n: 9C 8C QS\n", "lucas deal 1 --json"),
        (["solve"], b"// mine\n" + CLEAN.encode(), 'line 1: "// mine" is not a position'),
        (["solve"], b"4C 2C 9C 8C\n5H QH 3C AC\n", "lucas deal 1 --json"),
        (["solve"], b'{"tableau piles": [["4C"]], "stock": []}', "lucas deal 1 --json"),
        (["solve"], json.dumps(encode_position(deal(1)) | NO_TOPS).encode(), '"foundations" is'),
    ],
    ids=range(25),
)
def test_bad_input_exits_with_2_and_one_line(lucas, tmp_path, arguments, content, cause):
    if content is not None:
        (tmp_path / "input").write_bytes(content)
        arguments = [*arguments, tmp_path / "input"]
    status, output, error = lucas(*arguments)
    assert (status, output, error.count("\n")) == (2, "", 1) and cause in error


def test_each_answer_comes_before_the_next_position_is_sent():
    command = [sys.executable, "-m", "lucas", "solve", "-", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(ENGINE)}, **pipes) as solver:
        for line, verdict in zip(CLEAN.splitlines(), ["winnable", "lost"], strict=True):
            print(line, file=solver.stdin, flush=True)
            assert json.loads(solver.stdout.readline())["verdict"] == verdict
    assert solver.returncode == 0
