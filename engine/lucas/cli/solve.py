"""``lucas solve``: gives a verdict, and a line if there is one, for each position."""

import argparse
import json
import math
from time import perf_counter

from lucas.cli.display import show_blocked, show_solution
from lucas.cli.errors import CommandError
from lucas.cli.sources import add_source_arguments, source_positions
from lucas.players.fair import play_fair
from lucas.rules.position import Position
from lucas.slices import run_to_end
from lucas.solver import solve
from lucas.solver.blocked import Blocked, find_blocked_card
from lucas.solver.search import DESKTOP_BYTES, FREEING_SHARE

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
        is_lost = solution.verdict == "lost"
        blocked = _blocked_card(position, args.seconds - solution.seconds) if is_lost else None
        if args.json:
            answer = solution._asdict() | {"seconds": round(solution.seconds, 6)}
            if blocked:
                answer["blocked"] = {"card": blocked.card, "count": blocked.count}
            print(json.dumps(answer), flush=True)
        else:
            reason = [show_blocked(position, blocked)] if blocked else []
            print(show_solution(solution, args.fair), *reason, sep="\n", flush=True)
    return 0


def _blocked_card(position: Position, seconds: float) -> Blocked | None:
    end = perf_counter() + seconds * (1 - FREEING_SHARE)
    return run_to_end(
        find_blocked_card(
            position, max_bytes=DESKTOP_BYTES, is_out_of_time=lambda: perf_counter() > end
        )
    )
