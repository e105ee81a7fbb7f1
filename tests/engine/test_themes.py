import pytest

from lucas.coach.themes import THEMES, findings, theme_of
from support.positions import with_idle

AHEAD = "AC AC AD AD 5H AH AS AS"

# A theme, its card, a position, the line played, a better line, and a line of which it is false.
CASES = [
    (
        "needed_card_home",
        "6H",
        with_idle("9S 6H", "8D 5H", homes=AHEAD),
        "1-f d",
        "2-1 d",
        "1-f d",
    ),
    ("needed_card_home", "6H", with_idle("9S 6H", "8D 6H", homes=AHEAD), "1-f d", "2-f d", "d"),
    ("wasted_space", "QH", with_idle("9S 6H", waste="QH", empty=1), "w-13 d", "d", "w-13"),
    ("wasted_space", "QH", with_idle("9S 6H", waste="QH", empty=1), "w-13 d", "1-13", "w-13 d"),
    ("buried_low_card", "3S", with_idle("3S 6H 4D", "7H", "5D"), "1-3 d", "1-3 1-2 d", "1-3"),
    ("missed_space", "9S", with_idle("9S 6H", "7H", "TS"), "1-2 d", "1-2 1-3 d", "1-2"),
    ("early_draw", "6H", with_idle("7H", waste="6H"), "d", "w-1 d", "d"),
    ("missed_home", "2H", with_idle("9S 2H"), "d", "1-f d", "d"),
    ("missed_build", "6H", with_idle("9S 6H", "7H"), "d", "1-2 d", "d"),
]


def lines(*texts):
    return [tuple(text.split()) for text in texts]


@pytest.mark.parametrize(("theme", "card", "position", "played", "better", "other"), CASES)
def test_a_theme_is_true_of_its_example_and_not_of_a_near_miss(
    theme, card, position, played, better, other
):
    assert findings(position, *lines(played, better))[0] == (theme, card)
    assert theme not in dict(findings(position, *lines(played, other)))


def test_every_theme_has_an_example():
    assert {case[0] for case in CASES} == set(THEMES)


def test_a_safe_card_is_never_needed():
    position = with_idle("9S 2H", "8D 2H")
    assert "needed_card_home" not in dict(findings(position, ("1-f", "d"), ("2-f", "d")))


def test_a_card_that_only_passes_through_an_empty_pile_does_not_waste_it():
    position = with_idle("9S 7H 6H", "8H", empty=1)
    assert theme_of(position, ("1-13", "1-2", "13-2", "d"), ("d",)) is None
