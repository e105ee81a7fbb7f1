"""Reads the command line, runs a subcommand, and turns refusals into one line."""

import argparse
import io
import os
import sys
from typing import NoReturn

from lucas.cli import daily, deal, hint, play, puzzle, review, solve, survey
from lucas.cli.errors import CommandError
from lucas.errors import LucasError

_SUBCOMMANDS = (
    ("play", "serve the game and open it in a browser", play.add_arguments, play.run),
    ("deal", "show a numbered deal", deal.add_arguments, deal.run),
    ("daily", "show a date's deal", daily.add_arguments, daily.run),
    ("puzzle", "show a puzzle", puzzle.add_arguments, puzzle.run),
    ("solve", "solve positions, deals or links", solve.add_arguments, solve.run),
    ("hint", "give the next plan, and what it gains", hint.add_arguments, hint.run),
    ("review", "report on the whole game in a link", review.add_arguments, review.run),
    ("survey", "solve a range of deals on all cores", survey.add_arguments, survey.run),
)
_BAD_INPUT = 2
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message} (see {self.prog} --help)")


def main(arguments: list[str] | None = None) -> int:
    parser = _Parser(prog="lucas", description="Lucas solitaire: play it, deal it, solve it.")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, purpose, add_arguments, run in _SUBCOMMANDS:
        subparser = subparsers.add_parser(name, help=purpose, description=purpose.capitalize())
        add_arguments(subparser)
        subparser.set_defaults(run=run)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        args = parser.parse_args(arguments)
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has seen enough, as with `| head`. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return _INTERRUPTED
    except (CommandError, LucasError, OSError) as error:
        print(f"lucas: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return _BAD_INPUT
    return status
