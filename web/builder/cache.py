"""Keeps the results of slow steps, so that a rebuild repeats only what has changed."""

import functools
import hashlib
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from .folders import Files, read_folder, write_folder
from .paths import BUILDER, LOCK_FILE, NODE_MODULES

CACHE = NODE_MODULES / ".cache" / "lucas"
RESULTS_KEPT = 8


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:16]


def cached_step(name: str, inputs: Files, step: Callable[[Path], object]) -> Files:
    """Runs `step` on a folder that holds `inputs`, and returns what it wrote under `out/`."""
    shelf = CACHE / name
    result = shelf / f"{_tools_fingerprint()}-{fingerprint(inputs)}"
    if not result.is_dir():
        shelf.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            folder = Path(scratch)
            write_folder(folder, inputs)
            (folder / "out").mkdir()
            step(folder)
            _publish(folder / "out", result)
        by_age = sorted(shelf.iterdir(), key=lambda path: path.stat().st_mtime)
        for old in by_age[:-RESULTS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
    result.touch()
    return read_folder(result)


def _publish(folder: Path, result: Path) -> None:
    try:
        folder.rename(result)
    except OSError:
        # A build running beside this one may have finished the same step first.
        if not result.is_dir():
            raise


@functools.cache
def _tools_fingerprint() -> str:
    scripts = read_folder(BUILDER / "node") | read_folder(BUILDER / "in_pyodide")
    return fingerprint(scripts | {"lock": LOCK_FILE.read_bytes()})
