"""Names, numbers and dates as people type them, alone and in links."""

import json
import re
from datetime import date
from pathlib import Path
from urllib.parse import quote

import pytest

from lucas.catalogue import GRADES
from lucas.errors import FormatError
from lucas.puzzles.collection import parse_puzzle_number
from lucas.rules.typed_values import parse_deal_number, parse_typed_date
from lucas.rules.variants import VARIANTS, find_variant
from lucas.stored.invitations import decode_puzzle_name
from lucas.stored.links import decode_link

CHRISTMAS = date(2026, 12, 25)
LOCALES = Path(__file__).parents[2] / "web/locales"
LANGUAGES = ("de", "en", "es", "fr", "it", "ja", "nl", "pl", "pt-BR", "ru", "zh-Hans")
NAMES = {
    "forty-thieves": [
        *("Forty Thieves", "forty_thieves", "FortyThieves", " 40  thieves", "forty.thieves"),
        *("Forty\u2013Thieves", "fourty thieves", "The Forty Thieves", "\uff14\uff10 thieves"),
    ],
    "one-deck": ["one deck", "1-deck", "ONE_DECK", "Lucas (one deck)", "one-deck Lucas"],
    "two-deck": ["two decks", "2 deck", "Lucas Solitaire"],
    "fortunes-favor": ["Fortune's Favour", "fortunes_favour", "Fortune`s Favor", "fortune favor"],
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_is_found_by_the_name_that_the_page_gives_it(language):
    messages = json.loads((LOCALES / f"{language}.json").read_bytes())
    for name in VARIANTS:
        shown = messages[f"setting.variant.{name}"]
        assert find_variant(shown).name == find_variant(shown.upper()).name == name
        for link in ("#deal=5&variant={}", "#variant={}&deal=5"):
            assert decode_link(link.format(quote(shown))).origin.start.variant.name == name


@pytest.mark.parametrize(
    ("name", "rest"),
    [
        *((name, " is fun") for name in ("forty_winks", "limited-deluxe")),
        *((name, ", a fine game") for name in ("Forty Theives", "forty winks", "Ali's", "Паук")),
    ],
)
def test_an_unknown_game_in_a_link_is_quoted_whole(name, rest):
    with pytest.raises(FormatError, match=f'"{name}" is not a variant'):
        decode_link(f"#deal=5&variant={name}{rest}")


@pytest.mark.parametrize(
    "text",
    [
        *("1234", " 1234 ", "01234", "#1,234", "# 1234", "1.234", "1'234", "1 234", "1\u202f234"),
        *(full_width("1,234"), full_width("#1234"), "\u200e1234", "\u2066#1.234\u2069"),
        *("1234.", "Deal 1234", "No. 1234", "Spiel Nr. 1.234", "Donne n° 1234", "Deal: 1234"),
        "\u0661\u066c\u0662\u0663\u0664",
    ],
)
def test_a_deal_number_reads_the_same_however_it_is_typed(text):
    assert parse_deal_number(text) == 1234
    assert decode_link(f"#deal={text}").origin.number == 1234


@pytest.mark.parametrize("text", ["Spiel 1.234.567", "№ 1 234 567", "12,34,567", "1、234、567"])
def test_a_long_deal_number_may_be_grouped_in_any_usual_way(text):
    assert parse_deal_number(text) == 1_234_567


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_deal_number_may_be_copied_from_the_header_with_its_label_and_grade(language):
    messages = json.loads((LOCALES / f"{language}.json").read_bytes())
    name = re.search(r"deal \{([^{]*\{deal\}[^}]*)", messages["game.name"])[1].format(deal=1234)
    grades = [messages[f"setting.grade.{grade}"] for grade in GRADES]
    for text in (name, *(messages["game.graded"].format(name=name, grade=g) for g in grades)):
        assert parse_deal_number(text) == 1234


@pytest.mark.parametrize(
    "text",
    [
        *("", "0", "-5", "Deal -5", "1.5", full_width("1.5"), "0.123", "1.2345", "1,234.567"),
        *("12,34", "1e3", "5k", "1²", "9" * 5000, "x\ny", ".5", "Deal .5", "12 · 34"),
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
        *("25-12-2026", full_width("2026/12/25"), "Today", "25. 12. 2026.", "2026年12月25日"),
        *("25 Dec 2026", "Dec 25, 2026", "25th December 2026", "25-DEC-2026"),
        "2026\u201312\u201325",
    ],
)
def test_a_date_reads_the_same_however_it_is_typed(text):
    assert parse_typed_date(text, CHRISTMAS) == CHRISTMAS
    for link in ("#daily={}", "#daily={}&variant=limited", "Try #daily={} in 90 moves"):
        assert decode_link(link.format(text), CHRISTMAS).origin.day == CHRISTMAS
    assert decode_puzzle_name(text, CHRISTMAS)[1] == CHRISTMAS


def test_a_date_may_be_a_day_from_today():
    assert parse_typed_date("yesterday", CHRISTMAS) == date(2026, 12, 24)
    assert parse_typed_date("Tomorrow", CHRISTMAS) == date(2026, 12, 26)


def test_dots_put_the_day_first_and_equal_parts_need_no_order():
    assert parse_typed_date("03.04.2027") == parse_typed_date("3. 4. 2027") == date(2027, 4, 3)
    assert parse_typed_date("04/04/2027") == parse_typed_date("2027年4月4日") == date(2027, 4, 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("03/04/2027", "ambiguous: write 2027-04-03 or 2027-03-04"),
        ("3-4-2027", "ambiguous"),
        *((text, "not a date") for text in ("12.25.2026", "31/02/2027", "25.12.26", "soon")),
        *((text, "not a date") for text in ("31 Feb 2027", "1 Ju 2027", "1 Marble 2027")),
    ],
)
def test_a_doubtful_date_is_refused_by_its_cause(text, cause):
    with pytest.raises(FormatError, match=cause):
        parse_typed_date(text)
