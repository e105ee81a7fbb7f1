"""Measures the hosted site's download size."""

import functools
import gzip
import re

from support.languages import LANGUAGES

# Hosts such as GitHub Pages send these as they are.
ALREADY_COMPRESSED = (".zip", ".whl", ".png", ".woff2")


@functools.cache
def as_sent(path):
    """A file's bytes as a host sends them: gzipped, unless they are compressed already."""
    content = path.read_bytes()
    return content if path.suffix in ALREADY_COMPRESSED else gzip.compress(content, 6)


def download_size(paths):
    return sum(len(as_sent(path)) for path in paths)


def hosted_files(site):
    """All but lucas.html, a second copy of the game that is fetched only to be saved."""
    return [path for path in site.rglob("*") if path.is_file() and path.name != "lucas.html"]


def board_files(site, language="en"):
    """The page, and the styles, script, font and messages that its head loads."""
    page = site / "index.html"
    links = r'<link rel="(?:stylesheet|preload)" href="([^"]+)"'
    linked = [site / url for url in re.findall(links, page.read_text("utf-8"))]
    return [page, *linked, *site.glob(f"assets/messages-{language}-??????????.js")]


def first_move_files(site):
    """All that the first move waits for, in the largest language. It does not wait for courts."""
    engine = ("worker-*", "pyodide.*", "*.zip", "*/*.whl")
    found = [path for pattern in engine for path in site.glob(f"assets/{pattern}")]
    return max((board_files(site, language) for language in LANGUAGES), key=download_size) + found
