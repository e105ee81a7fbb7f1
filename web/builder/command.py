"""The command line of build.py."""

import argparse
import sys
from pathlib import Path

from lucas.cli.server import add_port_argument, serve

from .errors import BuildError
from .output import write_site
from .paths import ROOT
from .site import build_site


def main() -> int:
    parser = argparse.ArgumentParser(description="Build the Lucas site.")
    parser.add_argument(
        "--out", type=Path, default=ROOT / "dist", metavar="DIR", help="where to (default: dist)"
    )
    parser.add_argument("--serve", action="store_true", help="then serve it on this machine")
    add_port_argument(parser)
    args = parser.parse_args()
    try:
        write_site(args.out, build_site())
        print(f"Built the site in {args.out}", flush=True)
        if args.serve:
            serve(args.out, args.port)
    except (BuildError, OSError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
