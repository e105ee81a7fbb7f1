"""Tests the report's first mistake on a player that had no part in it, with reshuffled stocks.

The games are lost by the rules-of-thumb player, who also plays on after each line. The report's
own players share no code with it.
"""

import argparse
import random
from collections import Counter
from itertools import count, islice
from statistics import fmean, median, stdev
from time import process_time

from lucas.coach.report import Report
from lucas.players.fair import play_fair
from lucas.playing.game import Game
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.rules.variants import VARIANTS
from lucas.slices import run_to_end
from lucas.tools.beginner import careless_line

FIRST_DEAL = 700_001
# Half of the games, and half of the playing on, are by a player who is never careless.
CARELESSNESS = (0, 30)


def game_of(start, line):
    game = Game(start)
    game.play(*line)
    return game


def lost_games(variant, first):
    for number in count(first):
        start = deal(number, variant)
        game = game_of(start, careless_line(start, number, CARELESSNESS[number % 2]))
        if not game.won:
            yield game


def wins_after(position, line, orders):
    wins = 0
    for seed in range(orders):
        stock = random.Random(seed).sample(position.stock, len(position.stock))
        reached = replay(position._replace(stock=tuple(stock)), line)
        wins += is_won(replay(reached, careless_line(reached, seed, CARELESSNESS[seed % 2])))
    return 100 * wins / orders


def timed_report(game):
    report, start = Report(game.positions, game.moves), process_time()
    run_to_end(report.run())
    return report, process_time() - start


def beginners(args):
    gains, themes, times = [], Counter(), []
    for game in islice(lost_games(args.variant, args.first), args.games):
        report, seconds = timed_report(game)
        times.append(seconds)
        for at, played, better, theme, *_ in report.mistakes[:1]:
            position = game.positions[at]
            after = [wins_after(position, line, args.orders) for line in (better, played)]
            gains.append(after[0] - after[1])
            themes[theme] += 1
    print(f"{args.games} lost games, {len(gains)} with a mistake: {dict(themes.most_common())}")
    print(
        f"  the better line wins {fmean(gains):.1f} points more often "
        f"(standard error {stdev(gains) / len(gains) ** 0.5:.1f}), "
        f"or {sum(gains) / args.games:.1f} with the other games as 0"
    )
    print(f"  more than 10 points worse in {sum(gain < -10 for gain in gains)}")
    print(f"  processor time at the median: {median(times):.2f} s")


def experts(args, name, play):
    counts = Counter()
    for number in range(args.first, args.first + args.expert_games):
        start = deal(number, args.variant)
        game = game_of(start, play(start).moves)
        report = Report(game.positions, game.moves)
        run_to_end(report.run())
        counts[len(report.mistakes)] += 1
    print(f"{args.expert_games} games of {name}, by number of mistakes: {sorted(counts.items())}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--orders", type=int, default=60)
    parser.add_argument("--expert-games", type=int, default=50)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--variant", choices=VARIANTS, default="two-deck")
    args = parser.parse_args()
    beginners(args)
    experts(args, "the fair player", play_fair)
