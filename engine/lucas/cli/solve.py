"""``lucas solve``: gives a verdict, and a line if there is one, for each position."""

import argparse
import json
import math
import os
import sys
from collections.abc import Iterator
from io import BufferedReader
from pathlib import Path
from typing import cast

from lucas.cli.deal import add_variant
from lucas.cli.display import show_solution
from lucas.cli.errors import CommandError
from lucas.cli.positions import is_link, position_in_link, read_positions
from lucas.players.fair import play_fair
from lucas.rules.deals import deal
from lucas.rules.notation import parse_deal_number
from lucas.rules.position import Position
from lucas.rules.variants import DEFAULT_VARIANT, find_variant
from lucas.solver import solve

_DEFAULT_SECONDS = 5.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    subject = parser.add_mutually_exclusive_group()
    subject.add_argument(
        "source", nargs="?", metavar="FILE", help="a file of positions, a link, or - for stdin"
    )
    subject.add_argument("--deal", metavar="N", help="solve this deal")
    add_variant(parser, default=None)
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
    wanted = None if args.variant is None else find_variant(args.variant).name
    for position in _positions(args):
        if wanted not in (None, found := position.variant.name):
            raise CommandError(
                f"--variant says {wanted}, but the input is {found}: leave the option out, "
                f"or name the variant in the link with &variant={wanted}"
            )
        solution = (play_fair if args.fair else solve)(position, args.seconds)
        if args.json:
            report = json.dumps(solution._asdict() | {"seconds": round(solution.seconds, 6)})
        else:
            report = show_solution(solution, args.fair)
        print(report, flush=True)
    return 0


def _names_link(source: str) -> bool:
    """Whether the argument is a link, and not the name of a file, even of a missing one."""
    file_name = "#" not in source and source.lower().endswith((".json", ".jsonl", ".txt"))
    return not file_name and not os.path.lexists(source) and is_link(source)


def _positions(args: argparse.Namespace) -> Iterator[Position]:
    if args.deal is not None:
        yield deal(parse_deal_number(args.deal), args.variant or DEFAULT_VARIANT)
    elif args.source is None and sys.stdin.isatty():
        raise CommandError("nothing to solve: give a file, a link, --deal N, or - for stdin")
    elif args.source in (None, "-"):
        yield from read_positions(cast(BufferedReader, sys.stdin.buffer))
    elif _names_link(args.source):
        yield position_in_link(args.source)
    else:
        try:
            stream = Path(args.source).open("rb")  # noqa: SIM115 (only opening is guarded)
        except OSError as error:
            raise CommandError(f"cannot read {args.source[:200]}: {error.strerror}") from None
        with stream:
            yield from read_positions(stream)
