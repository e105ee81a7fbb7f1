"""Keeps the results of slow steps, so that a rebuild repeats only what has changed."""

import hashlib
import re
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from .folders import Files, read_folder, write_folder
from .paths import BUILDER, LOCK_FILE, NODE_MODULES
from .toolchain import run_node

CACHE = NODE_MODULES / ".cache" / "lucas"
RESULTS_KEPT = 8


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:16]


def cached_step(script: Path, inputs: Files, step: Callable[[Path], object]) -> Files:
    """Has `step` run `script` on a folder that holds `inputs`. Returns what is then in `out/`."""
    shelf = CACHE / script.name
    tools = _with_imports(script) | {"lock": LOCK_FILE.read_bytes()}
    result = shelf / f"{fingerprint(tools)}-{fingerprint(inputs)}"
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


def in_node(script: str, inputs: Files) -> Files:
    """Runs a script from `node/`, which is given the folder of `inputs` and writes under `out/`."""
    return cached_step(BUILDER / "node" / script, inputs, lambda folder: run_node(script, folder))


def _publish(folder: Path, result: Path) -> None:
    try:
        folder.rename(result)
    except OSError:
        # A build running beside this one may have finished the same step first.
        if not result.is_dir():
            raise


def _with_imports(script: Path) -> Files:
    """A script, and those that it imports from its own folder, however indirectly."""
    source = script.read_bytes()
    names = re.findall(r'from (?:"\./|\.)([\w-]+)', source.decode())
    found = {script.name: source}
    for name in names:
        if (neighbour := script.with_stem(name)).exists():
            found |= _with_imports(neighbour)
    return found
