"""``lucas daily``: shows a date's deal."""

import argparse
import json
from datetime import date

from lucas.cli.deal import add_variant
from lucas.cli.display import show_position
from lucas.playing.origin import daily
from lucas.rules.notation import encode_position, parse_date
from lucas.rules.variants import find_variant


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("date", nargs="?", metavar="YYYY-MM-DD", help="today, if left out")
    add_variant(parser)
    parser.add_argument("--json", action="store_true", help="print the position as JSON")


def run(args: argparse.Namespace) -> int:
    day = date.today() if args.date is None else parse_date(args.date)
    position, number, _ = daily(day, find_variant(args.variant).name)
    if args.json:
        print(json.dumps(encode_position(position) | {"deal": number}))
    else:
        print(show_position(f"Daily for {day.isoformat()}: deal {number}", position))
    return 0
