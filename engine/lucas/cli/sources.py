"""The arguments that say which positions a command works on: a file, a link, stdin or a deal."""

import argparse
import os
import sys
from collections.abc import Iterator
from io import BufferedReader
from pathlib import Path
from typing import cast

from lucas.cli.deal import add_variant
from lucas.cli.errors import CommandError
from lucas.cli.positions import is_link, position_in_link, read_positions
from lucas.rules.deals import deal
from lucas.rules.position import Position
from lucas.rules.typed_values import parse_deal_number
from lucas.rules.variants import DEFAULT_VARIANT, find_variant


def add_source_arguments(parser: argparse.ArgumentParser) -> None:
    subject = parser.add_mutually_exclusive_group()
    subject.add_argument(
        "source", nargs="?", metavar="FILE", help="a file of positions, a link, or - for stdin"
    )
    subject.add_argument("--deal", metavar="N", help="this deal's opening position")
    add_variant(parser, default=None)


def source_positions(args: argparse.Namespace) -> Iterator[Position]:
    """The positions that the arguments name, each as soon as it has been read."""
    wanted = None if args.variant is None else find_variant(args.variant).name
    for position in _positions(args, wanted):
        if wanted not in (None, found := position.variant.name):
            raise CommandError(
                f"--variant says {wanted}, but the input is {found}: leave the option out, "
                f"or if the input is a link, add &variant={wanted} to it"
            )
        yield position


def _names_link(source: str) -> bool:
    """Whether the argument is a link, and not the name of a file, even of a missing one."""
    file_name = "#" not in source and source.lower().endswith((".json", ".jsonl", ".txt"))
    return not file_name and not os.path.lexists(source) and is_link(source)


def _positions(args: argparse.Namespace, variant: str | None) -> Iterator[Position]:
    if args.deal is not None:
        yield deal(parse_deal_number(args.deal), variant or DEFAULT_VARIANT)
    elif args.source is None and sys.stdin.isatty():
        raise CommandError("no position: give a file, a link, --deal N, or - for stdin")
    elif args.source in (None, "-"):
        yield from read_positions(cast(BufferedReader, sys.stdin.buffer), variant)
    elif _names_link(args.source):
        yield position_in_link(args.source)
    else:
        try:
            stream = Path(args.source).open("rb")  # noqa: SIM115 (only opening is guarded)
        except OSError as error:
            raise CommandError(f"cannot read {args.source[:200]}: {error.strerror}") from None
        with stream:
            yield from read_positions(stream, variant)
