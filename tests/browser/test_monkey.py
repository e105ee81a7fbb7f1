"""LUCAS_MONKEY_STEPS and LUCAS_MONKEY_SEED make a longer or a different run."""

import os

from support.monkey import Monkey
from support.player import PHONE

STEPS = int(os.environ.get("LUCAS_MONKEY_STEPS", "200"))
SEED = int(os.environ.get("LUCAS_MONKEY_SEED", "1"))


def test_the_screen_equals_the_engine_whatever_a_monkey_does(sit):
    player = sit(PHONE, reduced_motion="no-preference")
    player.seed_new_deals(SEED)
    monkey = Monkey(player.visit("#deal=1"), SEED)
    monkey.run(STEPS)
    assert monkey.tally.total() == STEPS
    print(dict(monkey.tally))
