"""Reading an export: files that were cut short, laid out differently, or damaged."""

import json
from random import Random

import pytest

from lucas.errors import FormatError
from lucas.slices import run_to_end
from lucas.stored.exports import decode_export
from lucas.stored.json_text import MAX_NESTING, decode_text, parse_json
from lucas.stored.saves import read_save
from support.page import Page


@pytest.fixture(scope="module")
def export():
    page = Page()
    page.play("d", "d")
    page.ask("deal", variant="one-deck")
    page.play("d")
    return page.export(note='é "♥" \\ 🂡', scale=-1.5e-7, flags=[True, False, None])


def read(text):
    return run_to_end(decode_export(text))


def refusal_of(work):
    try:
        work()
    except FormatError as error:
        return error.code, error.values
    return None, {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_at_any_byte_says_so(export, encoding):
    data = json.dumps(json.loads(export), ensure_ascii=False).encode(encoding)
    assert len(read(decode_text(data)).games) == 2
    for end in range(3, len(data)):
        code, _ = refusal_of(lambda end=end: read(decode_text(data[:end])))
        assert code == "file_cut_short", data[:end]


@pytest.mark.parametrize("padding", ["", "\r\n", "\0" * 50])
def test_a_cut_file_says_so_whatever_was_put_after_the_cut(export, padding):
    for end in (*range(1, 250), len(export) - 2):
        assert refusal_of(lambda end=end: read(export[:end] + padding))[0] == "file_cut_short", end


def test_bad_json_is_refused_on_the_line_where_the_plain_parser_refuses_it(export):
    rng, compared = Random(1), 0
    marks = [index for index, char in enumerate(export[:-5]) if char in '{}[],:"']
    for index in rng.sample(marks, 200):
        text = export[:index] + rng.choice(["", *'{}[],:"x']) + export[index + 1 :]
        code, values = refusal_of(lambda text=text: parse_json(text, len(text)))
        if code:
            compared += 1
            found, where = refusal_of(lambda text=text: read(text))
            assert (found, where.get("line")) == (code, values["line"]), text
    assert compared > 100


def test_the_layout_of_the_file_and_the_order_of_its_keys_do_not_matter(export):
    games = read(json.dumps(json.loads(export), indent=2, sort_keys=True)).games
    assert games == read(export).games


def test_a_fault_of_the_file_is_reported_before_the_first_fault_of_a_game(export):
    data = json.loads(export)
    data["games"] += [7, 8]
    assert refusal_of(lambda: read(json.dumps(data))) == (
        "wrong_format",
        {"what": "game", "game": 3},
    )
    newer = json.dumps(data | {"version": 99}, sort_keys=True)
    assert refusal_of(lambda: read(newer)) == ("newer_version", {"what": "export", "version": 99})


def test_deep_nesting_in_a_game_is_refused(export):
    text = export.replace('"seen":', '"deep":' + "[" * 100_000)
    assert refusal_of(lambda: read(text))[0] == "too_deep"


def test_deletions_are_left_out_of_an_imported_save(export):
    text = export.replace('"deletions":0', '"deletions":2')
    assert text != export
    assert [read_save(game.save).deletions for game in read(text).games] == [0, 0]


@pytest.mark.parametrize("filler", ["\\", '"', "[", "]", '\\"', "é"])
def test_nesting_is_followed_through_long_strings(filler):
    for shift in range(4):
        long_string = " " * shift + json.dumps(filler * 120_000, ensure_ascii=False)
        for depth, code in ((MAX_NESTING, None), (MAX_NESTING + 1, "too_deep")):
            text = "[" * 9 + long_string + "," + "[" * (depth - 9) + "]" * depth
            assert refusal_of(lambda text=text: parse_json(text, len(text)))[0] == code
