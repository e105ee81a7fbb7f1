"""Gzips each input. Pyodide's zlib is pinned, so the bytes are the same on every machine."""

import gzip
from pathlib import Path


def main() -> None:
    for path in Path().iterdir():
        if path.is_file():
            Path("out", path.name).write_bytes(gzip.compress(path.read_bytes(), 9, mtime=0))
