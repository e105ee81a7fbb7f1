"""``lucas solve``: gives a verdict, and a line if there is one, for each position."""

import argparse
import json
import math

from lucas.cli.display import show_solution
from lucas.cli.errors import CommandError
from lucas.cli.sources import add_source_arguments, source_positions
from lucas.players.fair import play_fair
from lucas.solver import solve

_DEFAULT_SECONDS = 5.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source_arguments(parser)
    parser.add_argument(
        "--seconds",
        type=float,
        default=_DEFAULT_SECONDS,
        metavar="S",
        help="the time for each position (default: %(default)s)",
    )
    parser.add_argument("--fair", action="store_true", help="play without seeing the stock")
    parser.add_argument("--json", action="store_true", help="print one JSON object a position")


def run(args: argparse.Namespace) -> int:
    if not 0 < args.seconds < math.inf:
        raise CommandError(f"--seconds must be a number above 0, not {args.seconds:g}")
    for position in source_positions(args):
        solution = (play_fair if args.fair else solve)(position, args.seconds)
        if args.json:
            report = json.dumps(solution._asdict() | {"seconds": round(solution.seconds, 6)})
        else:
            report = show_solution(solution, args.fair)
        print(report, flush=True)
    return 0
