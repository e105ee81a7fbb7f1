"""A host like GitHub Pages for the benchmarks: gzip, ten minutes of caching, one shared line."""

import threading
import time
from contextlib import contextmanager
from pathlib import Path

from support.serving import HostHandler, serve_site
from support.weighing import ALREADY_COMPRESSED, as_sent

CHUNK_BYTES = 8192


class Line:
    """Limits all connections together. The browser's own throttling misses workers."""

    def __init__(self, megabits, round_trip):
        self.seconds_per_byte = 8 / (megabits * 1e6)
        self.round_trip = round_trip
        self._free_at = 0
        self._lock = threading.Lock()

    def send(self, stream, body):
        arrives = time.monotonic()
        for start in range(0, len(body), CHUNK_BYTES):
            chunk = body[start : start + CHUNK_BYTES]
            with self._lock:
                # From the planned time, not the clock, or late wake-ups would slow the line.
                arrives = max(self._free_at, arrives) + len(chunk) * self.seconds_per_byte
                self._free_at = arrives
            time.sleep(max(0, arrives - time.monotonic()))
            stream.write(chunk)


class PagesHandler(HostHandler):
    def do_GET(self):  # noqa: N802 - named by http.server
        line = self.server.host.line
        time.sleep(line.round_trip if line else 0)
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        body = as_sent(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", len(body))
        if path.suffix not in ALREADY_COMPRESSED:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return line.send(self.wfile, body) if line else self.wfile.write(body)


@contextmanager
def serve_like_pages(site):
    """Set `.line` to a `Line` to slow it down."""
    for path in site.rglob("*"):
        if path.is_file():
            as_sent(path)
    with serve_site(site, PagesHandler) as host:
        host.cache_control = "max-age=600"
        host.line = None
        yield host
