"""Checks the grades with players that did not set them: ``python -m lucas.tools.check_grades``."""

import argparse
from collections.abc import Callable
from functools import partial

from lucas.catalogue import GRADES, pick_deal
from lucas.catalogue.confidence import wilson_interval
from lucas.players.fair import play_fair
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.rules.moves import Line
from lucas.rules.position import Position
from lucas.rules.variants import VARIANTS
from lucas.tools.beginner import careless_line
from lucas.tools.workers import run_each, usable_cores

# Each takes a position and a seed. The random player is for Fortune's Favor, where the others
# nearly always win. Elsewhere it wins too few hard deals to tell them from expert ones.
PLAYERS: dict[str, Callable[[Position, int], Line]] = {
    "random": partial(careless_line, carelessness=100),
    "steady": partial(careless_line, carelessness=0),
    "fair": lambda position, _: play_fair(position).moves,
}


def sample_of(variant: str, grade: str, count: int) -> list[int]:
    """Always the same deals, and fewer if the grade has no more."""
    numbers: set[int] = set()
    for seed in range(count):
        numbers.add(pick_deal(variant, grade, numbers, seed))
    return sorted(numbers)


def wins(number: int, variant: str, player: str) -> bool:
    start = deal(number, variant)
    return is_won(replay(start, PLAYERS[player](start, number)))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Prints a player's win rate in each grade.")
    parser.add_argument("--player", choices=PLAYERS, default="steady")
    parser.add_argument("--deals", type=int, default=1000, help="how many from each grade")
    parser.add_argument("--jobs", type=int, default=usable_cores(), help="how many processes")
    parser.add_argument("--variant", choices=VARIANTS, help="only this variant")
    args = parser.parse_args(arguments)
    for variant in [args.variant] if args.variant else VARIANTS:
        for grade in GRADES:
            numbers = sample_of(variant, grade, args.deals)
            job = partial(wins, variant=variant, player=args.player)
            won, games = sum(run_each(job, numbers, args.jobs)), len(numbers)
            low, high = wilson_interval(won, games)
            rate = f"{won / games:.1%} ({low:.1%} to {high:.1%})"
            print(f"{variant} {grade:<7} won {won:,} of {games:,}: {rate}", flush=True)


if __name__ == "__main__":
    main()
