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
import { SHORT_RULES } from "./js/features/help/topics.js";
import { CHOICES } from "./js/storage/settings.js";
console.log(JSON.stringify([OPENINGS, EASY_TO_HARD, CHOICES, SHORT_RULES]));"""


def opening_of(name):
    start = deal(1, name)
    return {
        "piles": len(start.tableau),
        "depth": len(start.tableau[0]),
        "foundations": len(start.foundations),
        "hasAces": any(start.foundations),
        "hasWaste": has_waste(start),
    }


def read_lists():
    command = ["node", "--input-type=module", "--eval", READ_LISTS]
    return json.loads(subprocess.check_output(command, cwd=WEB))


def test_the_short_rules_of_each_game_are_its_own():
    short_rules = read_lists()[-1]
    for name, variant in VARIANTS.items():
        moved = "run" if variant.runs_move else "card"
        refill = "fromStock" if variant.deals_rows else "fromWaste"
        assert short_rules[name] == [
            "rule.goal",
            f"rule.move.{moved}",
            f"rule.empty.{refill if variant.refills_spaces else moved}",
            f"rule.stock.{'row' if variant.deals_rows else 'turn'}",
        ]


def test_every_variant_can_be_chosen_and_is_pictured_as_it_is_dealt():
    openings, easy_to_hard, choices, _ = read_lists()
    assert openings == {name: opening_of(name) for name in VARIANTS}
    assert sorted(game["variant"] for game in easy_to_hard) == sorted(VARIANTS)
    assert choices["variant"] == list(VARIANTS) and choices["variant"][0] == DEFAULT_VARIANT
    with_a_rule = {name.split(".")[1] for name in choices if name.startswith("seenRule.")}
    assert with_a_rule == VARIANTS.keys() - {DEFAULT_VARIANT}
