"""The command line of build.py."""

import argparse
import sys
from pathlib import Path
from urllib.parse import quote, urlsplit

from lucas.cli.server import add_port_argument, serve

from .errors import BuildError
from .output import write_site
from .paths import ROOT
from .site import build_site


def main() -> int:
    parser = argparse.ArgumentParser(description="Build the Lucas site.")
    parser.add_argument(
        "--out",
        type=Path,
        default=ROOT / "dist",
        metavar="DIR",
        help="output folder (default: dist)",
    )
    parser.add_argument(
        "--url", type=_folder_url, help="where the site will be, for link previews and the sitemap"
    )
    parser.add_argument(
        "--source",
        type=lambda text: _folder_url(text).removesuffix("/"),
        metavar="URL",
        help="its repository, where players can correct a translation",
    )
    parser.add_argument(
        "--downloads",
        action="store_true",
        help="also publish the Python wheel and a zip of the site, linked from About",
    )
    parser.add_argument("--serve", action="store_true", help="then serve it on this machine")
    add_port_argument(parser)
    args = parser.parse_args()
    try:
        write_site(args.out, build_site(args.url, args.source, args.downloads))
        print(f"Built the site in {args.out}", flush=True)
        if args.serve:
            serve(args.out, args.port)
    except (BuildError, OSError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _folder_url(text: str) -> str:
    """Validates an http(s) URL, and normalises it to end in a slash."""
    error = argparse.ArgumentTypeError(
        f"{text!r} is not an address like https://example.org/lucas/"
    )
    try:
        parts = urlsplit(text.strip())
        has_host = parts.hostname and parts.port != 0
    except ValueError:
        raise error from None
    has_extras = parts.query or parts.fragment or set(parts.netloc) & set(' "<>@')
    if parts.scheme not in ("http", "https") or not has_host or has_extras:
        raise error
    folder = quote(parts.path.removesuffix("/index.html").rstrip("/"), safe="/%~:@+,=")
    return f"{parts.scheme}://{parts.netloc}{folder}/"
