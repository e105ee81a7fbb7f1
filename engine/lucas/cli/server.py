"""Serves a built site on the loopback address."""

import argparse
import contextlib
import functools
import sys
from collections.abc import Callable
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer

HOST = "127.0.0.1"
# A browser keeps saved games by port, so the usual one is fixed.
USUAL_PORT = 8713


class SiteHandler(SimpleHTTPRequestHandler):
    # The system's table may lack these, or on Windows have them wrong.
    extensions_map = {  # noqa: RUF012 - the base class declares it so
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".woff2": "font/woff2",
    }

    def handle(self) -> None:
        # A browser hangs up whenever a tab closes in mid-download.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control())
        super().end_headers()

    def cache_control(self) -> str:
        return "no-cache"

    def log_message(self, format: str, *args: object) -> None:
        """Logs nothing, so that the site's address stays visible in the terminal."""


class SiteServer(ThreadingHTTPServer):
    # The service worker asks for every file at once.
    request_queue_size = 64
    # On Windows, reuse would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def server_bind(self) -> None:
        # HTTPServer's own also looks up the machine's name, which can stall a Mac for 30 s.
        TCPServer.server_bind(self)
        self.server_name, self.server_port = HOST, self.socket.getsockname()[1]


def add_port_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_parse_port,
        metavar="N",
        help=f"the port to serve on; 0 takes any free one (default: {USUAL_PORT})",
    )


def serve(site: Path, port: int | None, on_ready: Callable[[str], object] | None = None) -> None:
    """Prints the site's URL and serves it until Ctrl+C."""
    with _listen(site, port) as server, contextlib.suppress(KeyboardInterrupt):
        url = f"http://{HOST}:{server.server_port}/"
        print(f"Lucas is at {url} (Ctrl+C stops it)", flush=True)
        if on_ready:
            on_ready(url)
        server.serve_forever()


def _listen(site: Path, port: int | None) -> SiteServer:
    handler = functools.partial(SiteHandler, directory=str(site))
    try:
        return SiteServer((HOST, USUAL_PORT if port is None else port), handler)
    except OSError as error:
        if port is not None:
            raise OSError(f"cannot serve on port {port}: {error.strerror}") from error
    print(
        f"Port {USUAL_PORT} is taken, so this is another. Games saved there will not show here.",
        file=sys.stderr,
    )
    return SiteServer((HOST, 0), handler)


def _parse_port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)
