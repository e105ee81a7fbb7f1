"""Counts the wrong answers that Try again accepts, in lost games of every variant.

Half are by the rules-of-thumb player, and half by one who moves at random. It takes every
candidate mistake, and not only the three that a review shows.
"""

import argparse
import random
from collections import Counter
from itertools import count, islice

from lucas.coach.exercise import judge_try
from lucas.coach.mistakes import find_mistakes
from lucas.coach.moments import moment_of
from lucas.coach.verdicts import Verdicts
from lucas.playing.game import Game
from lucas.rules.deals import deal
from lucas.rules.moves import DRAW
from lucas.rules.variants import VARIANTS
from lucas.slices import run_to_end
from support.coaching import careless_game

MAX_RANDOM_MOVES = 200


def random_game(number, variant):
    game, rng = Game(deal(number, variant)), random.Random(number)
    while game.cursor < MAX_RANDOM_MOVES and (moves := game.legal_moves()):
        game.play(rng.choice(moves))
    return game


def moments(variant, games):
    played = ((careless_game, random_game)[number % 2](number, variant) for number in count(1))
    for game in islice((game for game in played if not game.won), games):
        for mistake in run_to_end(find_mistakes(game.positions, game.moves)):
            yield moment_of(game.positions[mistake.at], mistake)


def answers(moment):
    yield "the better line", moment.better
    yield "the line played", moment.played
    if not moment.position.stock:
        yield "no move", ()
    elif moment.better != (DRAW,):
        yield "a bare draw", (DRAW,)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="of each variant")
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    args = parser.parse_args()
    tried, accepted = Counter(), Counter()
    for variant in args.variants:
        for moment in moments(variant, args.games):
            for name, line in answers(moment):
                tried[name] += 1
                outcome = run_to_end(judge_try(Verdicts(), moment, line, is_finished=True))
                accepted[name] += outcome == "solved"
    for name, total in tried.items():
        print(f"{name}: accepted in {accepted[name]} of {total}")
