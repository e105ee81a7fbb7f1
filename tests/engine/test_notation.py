import json

import pytest
from hypothesis import given

from lucas.errors import FormatError
from lucas.rules.deals import deal
from lucas.rules.notation import decode_position, encode_position, parse_card
from lucas.stored.json_text import parse_json
from support.strategies import positions, seeded


@pytest.mark.parametrize(
    "text", ["TH", "th", "10H", "10h", "10♥", "T♡", " 10 ♥\ufe0f ", "\u00a0TH"]
)
def test_a_card_reads_the_same_however_it_is_written(text):
    assert parse_card(text) == "TH"


@seeded(200)
@given(positions)
def test_a_position_survives_being_written_and_read(position):
    again = decode_position(encode_position(position))
    assert again[:3] == position[:3] and sorted(again.foundations) == sorted(position.foundations)


def test_unknown_keys_and_the_order_of_foundations_do_not_matter():
    data = encode_position(deal(1))
    del data["waste"]
    assert decode_position(data | {"foundations": data["foundations"][::-1], "x": 1}) == deal(1)


def changed(**changes):
    data = encode_position(deal(1))
    return data | {key: change(data[key]) for key, change in changes.items()}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (changed(waste=lambda _: ["7H"]), "three 7♥"),
        (changed(stock=lambda s: s[:27] + s[28:]), "the 9♣ is missing"),
        (changed(stock=lambda s: ["7H", *s[1:]]), "three 7♥, and the 6♣ is missing"),
        (changed(tableau=lambda t: t[1:]), "12 piles"),
        (changed(foundations=lambda f: f[1:]), "7 foundations"),
        (changed(foundations=lambda f: ["AS", *f[1:]]), "each suit needs"),
        (changed(stock=lambda s: ["1X", *s]), '"1X" is not a card'),
        (changed(stock=lambda _: "6C"), '"stock" must be a list'),
        (
            changed(
                tableau=lambda t: [t[0] + list(deal(1).stock[:12]), *t[1:]], stock=lambda s: s[12:]
            ),
            "pile 1 has 15 cards",
        ),
        (encode_position(deal(1, "fortunes-favor")) | {"variant": None}, '"variant" is missing'),
        ({"tableau": [[]] * 10, "foundations": ["KC", "KD", "KH", "KS"]}, '"variant" is missing'),
        ({"tableau": [[{"rank": 4, "suit": "C"}]] * 10}, "write rank then suit"),
        ({"foundations": []}, '"tableau" is missing'),
        ([], "a JSON object"),
    ],
)
def test_an_impossible_position_is_refused_by_its_cause(data, cause):
    with pytest.raises(FormatError, match=cause):
        decode_position(data)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[" * 5000, "too_deep"),
        ("[" * 5000 + "]" * 5000, "too_deep"),
        ('{"a":' * 5000, "too_deep"),
        ("1" * 9000, "number_too_long"),
        (" " * 60_000, "too_large"),
        ('"' + '\\"' * 20_000, "not_json"),
        (" \n", "empty_input"),
    ],
    ids=lambda value: value[:12],
)
def test_json_past_the_limits_is_refused(text, code):
    with pytest.raises(FormatError) as refused:
        parse_json(text, 50_000)
    assert refused.value.code == code


def test_brackets_inside_strings_are_not_nesting():
    assert parse_json(json.dumps(['"' + "[" * 500]), 1000) == ['"' + "[" * 500]
