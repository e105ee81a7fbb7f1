"""``lucas daily``: shows a date's deal."""

import argparse
import json

from lucas.cli.deal import add_variant
from lucas.cli.display import show_position
from lucas.playing.origin import daily
from lucas.rules.notation import encode_position
from lucas.rules.typed_values import parse_typed_date
from lucas.rules.variants import find_variant

DATE_HELP = "2026-12-25, 25.12.2026 or today (the default)"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("date", nargs="?", default="today", metavar="DATE", help=DATE_HELP)
    add_variant(parser)
    parser.add_argument("--json", action="store_true", help="print the position as JSON")


def run(args: argparse.Namespace) -> int:
    day = parse_typed_date(args.date)
    position, number, _ = daily(day, find_variant(args.variant).name)
    if args.json:
        print(json.dumps(encode_position(position) | {"deal": number}))
    else:
        print(show_position(f"Daily for {day.isoformat()}: deal {number}", position))
    return 0
