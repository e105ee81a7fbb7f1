"""Colours that carry meaning stay apart for colour-blind players, and legible for everyone."""

import math
import re
from itertools import combinations
from pathlib import Path

import pytest

THEME = (Path(__file__).resolve().parents[2] / "web/css/theme.css").read_text("utf-8")

# In linear RGB, at full severity, from Machado, Oliveira and Fernandes (2009).
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
}
# From linear RGB to CIE XYZ, as fractions of the D65 white.
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
# A distance in CIELAB. About 2 can just be seen side by side.
MIN_DISTANCE = 30
# WCAG's ratio for text.
MIN_CONTRAST = 4.5

SUITS = ("black-suit", "red-suit", "clubs", "diamonds")
VERDICTS = ("winnable-colour", "undecided-colour", "danger")
FOUR_COLOURS = ':root[data-colours="four"]'
THEMES = {"light": [":root"], "dark": [":root", ':root[data-theme="dark"]']}


def palette(*selectors):
    """The colours that these rules set, in linear RGB. As in the page, a later rule wins."""
    rules = re.findall(r"^(:root\S*) \{(.*?)^\}", THEME, re.MULTILINE | re.DOTALL)
    assert {selector for selector, _ in rules} >= set(selectors)
    chosen = "".join(body for selector, body in rules if selector in selectors)
    return {name: linear(code) for name, code in re.findall(r"--([\w-]+): #(\w{6});", chosen)}


def linear(code):
    channels = [byte / 255 for byte in bytes.fromhex(code)]
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def transform(matrix, colour):
    sums = (sum(weight * c for weight, c in zip(row, colour, strict=True)) for row in matrix)
    return [min(1, max(0, value)) for value in sums]


def lab(colour):
    x, y, z = (
        value ** (1 / 3) if value > 0.008856 else 7.787 * value + 16 / 116
        for value in transform(TO_XYZ, colour)
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def least_distance(colours, vision):
    seen = [lab(transform(VISIONS[vision], colour)) for colour in colours]
    return min(math.dist(*pair) for pair in combinations(seen, 2))


def contrast(*colours):
    dark, light = sorted(transform(TO_XYZ, colour)[1] + 0.05 for colour in colours)
    return light / dark


def test_the_simulation_confuses_a_plain_red_and_green():
    pair = [linear("c4152b"), linear("0b6b2e")]
    assert least_distance(pair, "deuteranopia") < MIN_DISTANCE < least_distance(pair, "typical")


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("names", [SUITS, VERDICTS], ids=["suits", "verdicts"])
def test_the_colours_are_distinct_in_every_vision(theme, names):
    colours = palette(*THEMES[theme], FOUR_COLOURS)
    for vision in VISIONS:
        assert least_distance([colours[name] for name in names], vision) >= MIN_DISTANCE, vision


@pytest.mark.parametrize("theme", THEMES)
def test_the_colours_are_legible_as_text(theme):
    colours = palette(*THEMES[theme], FOUR_COLOURS)
    backgrounds = dict.fromkeys(SUITS, "paper") | {
        "winnable-colour": "surface",
        "danger": "surface",
    }
    for name, background in backgrounds.items():
        assert contrast(colours[name], colours[background]) >= MIN_CONTRAST, name
