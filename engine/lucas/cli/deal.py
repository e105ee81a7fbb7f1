"""``lucas deal``: shows a numbered deal."""

import argparse
import json

from lucas.cli.display import show_position
from lucas.rules.deals import deal
from lucas.rules.notation import encode_position
from lucas.rules.typed_values import parse_deal_number
from lucas.rules.variants import DEFAULT_VARIANT, VARIANTS


def add_variant(parser: argparse.ArgumentParser, default: str | None = DEFAULT_VARIANT) -> None:
    parser.add_argument("--variant", default=default, metavar="V", help=", ".join(VARIANTS))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("number", metavar="N", help="from 1 to 2^53-1")
    add_variant(parser)
    parser.add_argument("--json", action="store_true", help="print the position as JSON")


def run(args: argparse.Namespace) -> int:
    number = parse_deal_number(args.number)
    position = deal(number, args.variant)
    if args.json:
        print(json.dumps(encode_position(position)))
    else:
        print(show_position(f"Deal {number}", position))
    return 0
