"""``lucas survey``: solves a range of deals on all cores, and reports how they came out."""

import argparse
import json
import math
from functools import partial
from pathlib import Path
from typing import Any

from lucas.cli.deal import add_variant
from lucas.cli.errors import CommandError
from lucas.rules.deals import LAST_DEAL
from lucas.rules.typed_values import parse_deal_number
from lucas.rules.variants import find_variant

_DEFAULT_COUNT = 1000
_DEFAULT_SECONDS = 5.0
_MAX_JOBS = 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("first", nargs="?", default="1", metavar="FIRST", help="the first deal (default: 1)")
    add(
        "last", nargs="?", metavar="LAST", help=f"the last (default: {_DEFAULT_COUNT} deals in all)"
    )
    add_variant(parser)
    add(
        "--seconds",
        type=float,
        default=_DEFAULT_SECONDS,
        metavar="S",
        help="the time for each deal (default: %(default)s)",
    )
    player = parser.add_mutually_exclusive_group()
    player.add_argument("--positions", type=int, metavar="N", help="the positions for each deal")
    player.add_argument("--fair", action="store_true", help="play without seeing the stock")
    add("--jobs", type=int, metavar="J", help="how many processes (default: one for each core)")
    add("--journal", type=Path, metavar="FILE", help="keep each result here, and resume from it")
    add("--json", action="store_true", help="print the report as JSON")


def run(args: argparse.Namespace) -> int:
    # Imported late because every other command would pay for multiprocessing.
    from lucas.tools.journal import Journal
    from lucas.tools.surveying import is_valid_entry, summarise, survey_deal
    from lucas.tools.workers import usable_cores

    numbers, settings = _numbers(args), _settings(args)
    if args.jobs is not None and not 1 <= args.jobs <= _MAX_JOBS:
        raise CommandError(f"--jobs must be from 1 to {_MAX_JOBS}, not {args.jobs}")
    journal = Journal(args.journal, settings, is_valid_entry)
    entries = journal.complete(
        partial(survey_deal, **settings), numbers, args.jobs or usable_cores()
    )
    report = {"variant": settings["variant"], "first": numbers[0], "last": numbers[-1]}
    report |= summarise(entries, args.fair)
    print(json.dumps(report) if args.json else _show_report(report, args.fair))
    return 0


def _numbers(args: argparse.Namespace) -> range:
    first = parse_deal_number(args.first)
    if args.last is None:
        return range(first, min(first + _DEFAULT_COUNT, LAST_DEAL + 1))
    last = parse_deal_number(args.last)
    if last < first:
        raise CommandError(f"the last deal, {last}, comes before the first, {first}")
    return range(first, last + 1)


def _settings(args: argparse.Namespace) -> dict[str, Any]:
    """The options that can change a deal's result. A journal must have the same ones."""
    if not 0 < args.seconds < math.inf:
        raise CommandError(f"--seconds must be a number above 0, not {args.seconds:g}")
    if args.positions is not None and args.positions < 1:
        raise CommandError(f"--positions must be at least 1, not {args.positions}")
    return {
        "variant": find_variant(args.variant).name,
        "seconds": args.seconds,
        "positions": args.positions,
        "fair": args.fair,
    }


def _show_report(report: dict[str, Any], fair: bool) -> str:
    lines = [f"Deals {report['first']:,} to {report['last']:,}, {report['variant']}", ""]
    for label, key in (("won", "winnable"), ("lost", "lost"), ("unknown", "unknown")):
        lines.append(f"{label:<12}{report[key]:>11,}{report[key] / report['deals']:>11.3%}")
    share = "Win rate" if fair else "Winnable share"
    lines += ["", f"{share}, 95% interval: {report['low']:.3%} to {report['high']:.3%}", ""]
    lines.append(" " * 12 + "".join(f"{name:>11}" for name in report["seconds"]))
    for measure, style in (("seconds", ",.3f"), ("positions", ","), ("moves", ",")):
        if figures := report[measure]:
            lines.append(f"{measure:<12}" + "".join(f"{n:>11{style}}" for n in figures.values()))
    return "\n".join(lines)
