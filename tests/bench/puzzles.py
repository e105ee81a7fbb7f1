"""Whether reaching a puzzle's goal is good play, and what the puzzles and lessons weigh."""

import argparse
import random
import zipfile
import zlib

from lucas.players.panels import PANELS
from lucas.players.short_sighted.player import play_game
from lucas.puzzles.collection import find_puzzle, puzzle_count
from lucas.rules.deals import shuffled
from lucas.rules.legality import is_won, replay
from lucas.tools.beginner import careless_line
from support.building import ROOT, built_site

PLAYERS = {
    "rules of thumb": lambda position, seed: careless_line(position, seed, 0),
    "easy panel": lambda position, seed: play_game(position, PANELS["easy"][seed % 5]),
}
MODULE_WORDS = ("puzzl", "progress", "learning", "exercises", "invitations")
MESSAGE_GROUPS = ('"lesson.', '"puzzle', '"clue.')


def wins(position, player, seeds):
    """Out of one game for each seed, on a stock reshuffled by that seed."""
    starts = [position._replace(stock=tuple(shuffled(list(position.stock), s))) for s in seeds]
    return sum(is_won(replay(at, player(at, seed))) for at, seed in zip(starts, seeds, strict=True))


def compare(numbers, orders):
    for name, player in PLAYERS.items():
        solved = played = 0
        for number in numbers:
            puzzle, seeds = find_puzzle(number), range(number * orders, (number + 1) * orders)
            start = puzzle.position()
            solved += wins(replay(start, puzzle.solution), player, seeds)
            played += wins(
                replay(start, [move for move in puzzle.played if move != "d"]), player, seeds
            )
        games = len(numbers) * orders
        print(f"{name}: wins {solved / games:.0%} after the solution, {played / games:.0%} without")


def weigh():
    with built_site() as site, zipfile.ZipFile(next(site.rglob("*.whl"))) as wheel:
        ours = [f for f in wheel.infolist() if any(word in f.filename for word in MODULE_WORDS)]
    messages = (ROOT / "web/locales/en.json").read_text("utf-8").splitlines()
    page = [line for line in messages if line.strip().startswith(MESSAGE_GROUPS)]
    page += [path.read_text("utf-8") for path in sorted(ROOT.glob("web/js/features/learn/*"))]
    print(f"in the wheel: {sum(file.compress_size for file in ours) / 1000:.1f} kB")
    print(f"on the page, unminified: {len(zlib.compress(''.join(page).encode())) / 1000:.1f} kB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=200)
    parser.add_argument("--orders", type=int, default=4)
    args = parser.parse_args()
    compare(random.Random(1).sample(range(1, puzzle_count() + 1), args.puzzles), args.orders)
    weigh()


if __name__ == "__main__":
    main()
