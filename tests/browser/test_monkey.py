"""LUCAS_MONKEY_STEPS and LUCAS_MONKEY_SEED make a longer or a different run."""

import os

from support.monkey import Monkey
from support.player import PHONE

STEPS = int(os.environ.get("LUCAS_MONKEY_STEPS", "200"))
SEED = int(os.environ.get("LUCAS_MONKEY_SEED", "1"))
# Drawing the motion is slow, so a long run may set this to "reduce".
MOTION = os.environ.get("LUCAS_MONKEY_MOTION", "no-preference")


def test_the_screen_matches_the_engine_under_random_input(new_player):
    player = new_player(PHONE, reduced_motion=MOTION, permissions=["clipboard-write"])
    player.seed_new_deals(SEED)
    monkey = Monkey(player, SEED)
    monkey.run(STEPS)
    assert monkey.action_counts.total() == STEPS
    print(dict(monkey.action_counts), dict(monkey.visited))
