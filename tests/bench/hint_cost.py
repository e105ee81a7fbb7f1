"""Prints the processor seconds of a first hint, for each position on the standard input.

`hints --against` runs it with each of two engines, so it uses only names that both have.
"""

import json
import sys
from time import process_time

from lucas.coach.hints import Coach
from lucas.playing.game import Game
from lucas.rules.notation import decode_position
from lucas.slices import run_to_end

if __name__ == "__main__":
    for line in sys.stdin:
        game, start = Game(decode_position(json.loads(line))), process_time()
        run_to_end(Coach().winning_hint(game))
        print(process_time() - start, flush=True)
