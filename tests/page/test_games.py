"""The page's lists of the games agree with the rules."""

import json
import subprocess
from pathlib import Path

from lucas.rules.deals import deal
from lucas.rules.legality import has_waste
from lucas.rules.variants import DEFAULT_VARIANT, VARIANTS

WEB = Path(__file__).resolve().parents[2] / "web"
READ_LISTS = """import { OPENINGS } from "./js/board/game-picture.js";
import { EASY_TO_HARD } from "./js/widgets/easy-to-hard.js";
import { CHOICES } from "./js/storage/settings.js";
console.log(JSON.stringify([OPENINGS, EASY_TO_HARD, CHOICES]));"""


def opening_of(name):
    start = deal(1, name)
    return {
        "piles": len(start.tableau),
        "depth": len(start.tableau[0]),
        "foundations": len(start.foundations),
        "hasAces": any(start.foundations),
        "hasWaste": has_waste(start),
    }


def test_every_variant_can_be_chosen_and_is_pictured_as_it_is_dealt():
    command = ["node", "--input-type=module", "--eval", READ_LISTS]
    openings, easy_to_hard, choices = json.loads(subprocess.check_output(command, cwd=WEB))
    assert openings == {name: opening_of(name) for name in VARIANTS}
    assert sorted(game["variant"] for game in easy_to_hard) == sorted(VARIANTS)
    assert choices["variant"] == list(VARIANTS) and choices["variant"][0] == DEFAULT_VARIANT
    with_a_rule = {name.split(".")[1] for name in choices if name.startswith("seenRule.")}
    assert with_a_rule == VARIANTS.keys() - {DEFAULT_VARIANT}
