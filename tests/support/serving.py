"""A static host on loopback, whose requests a test can inspect and intercept."""

import re
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import ProxyHandler, build_opener

from lucas.cli.server import HOST, SiteHandler, SiteServer

SUB_PATH = "/games/lucas/"


class HostHandler(SiteHandler):
    def do_GET(self):  # noqa: N802 - named by http.server
        host = self.server.host
        host.requests.append(urlsplit(self.path).path)
        if not host.intercept(self):
            super().do_GET()

    def translate_path(self, path):
        path = unquote(urlsplit(path).path)
        for prefix, folder in sorted(self.server.host.mounts.items(), reverse=True):
            if path.startswith(prefix):
                self.directory = str(folder)
                return super().translate_path("/" + path.removeprefix(prefix))
        return ""

    def send_head(self):
        # Two builds can be written in one second, or be swapped for an older one.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def cache_control(self):
        return self.server.host.cache_control


class Host:
    """`mounts` maps URL paths to folders. `intercept(handler)` returns True if it answered."""

    def __init__(self, mounts, handler=HostHandler):
        self.mounts = dict(mounts)
        self.requests = []
        self.intercept = lambda handler: False
        self.cache_control = "no-cache"
        self._server = SiteServer((HOST, 0), handler)
        self._server.host = self
        self.origin = f"http://{HOST}:{self._server.server_port}"
        self.url = self.origin + next(iter(mounts))
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


@contextmanager
def serve_site(site, handler=HostHandler):
    """Serves a build under a sub-path, at `.url`. `.stop()` simulates going offline."""
    host = Host({SUB_PATH: Path(site)}, handler)
    try:
        yield host
    finally:
        host.stop()


@contextmanager
def started_server(command, **options):
    """Starts a server command, and yields the URL that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            urls = (re.search(r"http://\S+", line) for line in process.stdout)
            url = next(filter(None, urls), None)
            assert url, "the command ended without printing a URL"
            yield url[0]
        finally:
            process.terminate()


def fetch(url):
    with build_opener(ProxyHandler({})).open(url) as response:
        return response.read()
