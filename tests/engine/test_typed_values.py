"""Names, numbers and dates as people type them, alone and in links."""

from datetime import date
from urllib.parse import quote

import pytest

from lucas.errors import FormatError
from lucas.puzzles.collection import parse_puzzle_number
from lucas.rules.typed_values import parse_deal_number, parse_typed_date
from lucas.rules.variants import find_variant
from lucas.stored.invitations import decode_puzzle_name
from lucas.stored.links import decode_link

CHRISTMAS = date(2026, 12, 25)
NAMES = {
    "forty-thieves": ["Forty Thieves", "forty_thieves", "FortyThieves", " 40  thieves"],
    "one-deck": ["one deck", "1-deck", "Lucas, one deck", "ONE_DECK"],
    "two-deck": ["Lucas", "two decks", "2 deck"],
    "fortunes-favor": ["Fortune's Favour", "Fortune\u2019s Favor", "fortunes_favour"],
    "josephine": ["Joséphine", "Jose\u0301phine"],
}


def full_width(text):
    return "".join(chr(ord(char) + 0xFEE0) for char in text)


@pytest.mark.parametrize(
    ("typed", "name"), [(typed, name) for name, forms in NAMES.items() for typed in forms]
)
def test_a_game_is_found_however_its_name_is_spelled(typed, name):
    assert find_variant(typed).name == name
    for link in ("#deal=5&variant={}", "#variant={}&deal=5", "Try #deal=5&variant={}, it is fun"):
        for value in (typed, quote(typed)):
            assert decode_link(link.format(value)).origin.start.variant.name == name


@pytest.mark.parametrize("name", ["forty_winks", "limited-deluxe", "Ali's"])
def test_an_unknown_game_in_a_link_is_quoted_whole(name):
    with pytest.raises(FormatError, match=f'"{name}" is not a variant'):
        decode_link(f"#deal=5&variant={name} is fun")


@pytest.mark.parametrize(
    "text",
    [
        *("1234", " 1234 ", "01234", "#1,234", "# 1234", "1.234", "1'234", "1 234", "1\u202f234"),
        *(full_width("1,234"), full_width("#1234"), "\u200e1234", "\u2066#1.234\u2069"),
    ],
)
def test_a_deal_number_reads_the_same_however_it_is_typed(text):
    assert parse_deal_number(text) == 1234
    assert decode_link(f"#deal={text}").origin.number == 1234


@pytest.mark.parametrize(
    "text", ["Deal 1234567", "Spiel 1.234.567", "ディール1234567", "№ 1 234 567", "12,34,567"]
)
def test_a_deal_number_may_be_copied_from_the_page_with_its_label(text):
    assert parse_deal_number(text) == 1_234_567


@pytest.mark.parametrize(
    "text",
    [
        *("", "0", "-5", "Deal -5", "1.5", full_width("1.5"), "0.123", "1.2345", "1,234.567"),
        *("12,34", "1e3", "5k", "1²", "9" * 5000, "x\ny"),
    ],
)
def test_a_doubtful_deal_number_is_refused_in_one_short_line(text):
    with pytest.raises(FormatError, match=r"^.{0,50} is not a deal number.*$"):
        parse_deal_number(text)


def test_a_puzzle_number_is_read_as_a_deal_number_is():
    assert parse_puzzle_number(full_width("#1,023")) == 1023
    assert decode_puzzle_name("1.023", None) == (1023, None)


@pytest.mark.parametrize(
    "text",
    [
        *("2026-12-25", "2026/12/25", "2026.12.25", "25.12.2026", "25/12/2026", "12/25/2026"),
        *("25-12-2026", full_width("2026/12/25"), "Today"),
    ],
)
def test_a_date_reads_the_same_however_it_is_typed(text):
    assert parse_typed_date(text, CHRISTMAS) == CHRISTMAS
    assert decode_link(f"#daily={text}", CHRISTMAS).origin.day == CHRISTMAS
    assert decode_puzzle_name(text, CHRISTMAS)[1] == CHRISTMAS


def test_dots_put_the_day_first_and_equal_parts_need_no_order():
    assert parse_typed_date("03.04.2027") == parse_typed_date("3. 4. 2027") == date(2027, 4, 3)
    assert parse_typed_date("04/04/2027") == parse_typed_date("2027年4月4日") == date(2027, 4, 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("03/04/2027", "ambiguous: write 2027-04-03 or 2027-03-04"),
        ("3-4-2027", "ambiguous"),
        *((text, "not a date") for text in ("12.25.2026", "31/02/2027", "25.12.26", "soon")),
    ],
)
def test_a_doubtful_date_is_refused_by_its_cause(text, cause):
    with pytest.raises(FormatError, match=cause):
        parse_typed_date(text)
