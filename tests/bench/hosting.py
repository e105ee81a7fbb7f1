"""A host like GitHub Pages for the benchmarks: gzip, ten minutes of caching, limited bandwidth."""

import threading
import time
from contextlib import contextmanager
from pathlib import Path

from support.serving import HostHandler, serve_site
from support.site_size import ALREADY_COMPRESSED, as_sent

CHUNK_BYTES = 8192


class Throttle:
    """Limits the total bandwidth. The browser's own throttling does not apply to workers."""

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
                # From the planned time, not the clock, or late wake-ups would lower the rate.
                arrives = max(self._free_at, arrives) + len(chunk) * self.seconds_per_byte
                self._free_at = arrives
            time.sleep(max(0, arrives - time.monotonic()))
            stream.write(chunk)


class PagesHandler(HostHandler):
    def do_GET(self):  # noqa: N802 - named by http.server
        throttle = self.server.host.throttle
        time.sleep(throttle.round_trip if throttle else 0)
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
        return throttle.send(self.wfile, body) if throttle else self.wfile.write(body)


@contextmanager
def serve_like_pages(site):
    """Set `.throttle` to a `Throttle` to slow it down."""
    for path in site.rglob("*"):
        if path.is_file():
            as_sent(path)
    with serve_site(site, PagesHandler) as host:
        host.cache_control = "max-age=600"
        host.throttle = None
        yield host
