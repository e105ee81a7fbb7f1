"""`lucas play`: serves the game and opens it in a browser."""

import argparse
import threading
import webbrowser
from pathlib import Path

from lucas.cli.errors import CommandError
from lucas.cli.server import add_port_argument, serve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_argument(parser)
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> int:
    serve(_find_site(), args.port, None if args.no_browser else _open_browser)
    return 0


def _find_site() -> Path:
    here = Path(__file__).resolve().parent
    if (here / "site").is_dir():
        return here / "site"
    checkout = here.parents[2]
    if not (checkout / "build.py").is_file():
        raise CommandError("this copy was installed without the game; reinstall it with Node.js")
    if not (checkout / "dist" / "index.html").is_file():
        raise CommandError(f"the game is not built yet; run python3 {checkout / 'build.py'}")
    return checkout / "dist"


def _open_browser(url: str) -> None:
    # Some browsers do not return until they are closed, and the page needs the server.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
