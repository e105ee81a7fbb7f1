"""LUCAS_MONKEY_STEPS and LUCAS_MONKEY_SEED make a longer or a different run."""

import os

from support.monkey import Monkey
from support.player import PHONE

STEPS = int(os.environ.get("LUCAS_MONKEY_STEPS", "200"))
SEED = int(os.environ.get("LUCAS_MONKEY_SEED", "1"))
# Drawing the motion is slow, so a long run may set this to "reduce".
MOTION = os.environ.get("LUCAS_MONKEY_MOTION", "no-preference")


def test_the_screen_equals_the_engine_whatever_a_monkey_does(sit):
    player = sit(PHONE, reduced_motion=MOTION, permissions=["clipboard-write"])
    player.seed_new_deals(SEED)
    monkey = Monkey(player, SEED)
    monkey.run(STEPS)
    assert monkey.tally.total() == STEPS
    print(dict(monkey.tally), dict(monkey.visited))
