"""Caches the output of slow steps, so that a rebuild repeats only those whose inputs changed."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from .folders import Files, read_folder, write_folder
from .paths import BUILDER, LOCK_FILE, NODE_MODULES, WEB
from .toolchain import run_node

CACHE = NODE_MODULES / ".cache" / "lucas"
MAX_RESULTS_PER_STEP = 8


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:16]


def import_graph(*entries: str) -> dict[str, list[str]]:
    """Maps each module that `entries` reach to those that it imports. Paths are relative to web/.

    npm packages are left out.
    """
    graph: dict[str, list[str]] = json.loads(run_node("import-graph.js", *entries))
    return graph


def run_in_node(script: str, inputs: Files, *, bundles: tuple[str, ...] = ()) -> Files:
    """Runs a script from `node/` on a folder of `inputs`, and returns what it writes to `out/`.

    `bundles` names the entry points that the script bundles as it runs, relative to web/.
    """
    modules = import_graph(f"builder/node/{script}", *bundles)
    code = {path: (WEB / path).read_bytes() for path in modules}
    return _run_cached(script, code, inputs, lambda folder: run_node(script, folder))


def run_in_pyodide(script: str, inputs: Files) -> Files:
    """Like `run_in_node`, for `in_pyodide/`. An input named library.zip replaces Pyodide's own."""
    scripts = BUILDER / "in_pyodide"

    def run(folder: Path) -> None:
        library = [folder / "library.zip"] if "library.zip" in inputs else []
        run_node("run-python.js", scripts / script, folder, *library)

    code = read_folder(scripts) | {"run-python.js": (BUILDER / "node/run-python.js").read_bytes()}
    return _run_cached(script, code, inputs, run)


def _run_cached(name: str, code: Files, inputs: Files, run: Callable[[Path], object]) -> Files:
    """Calls `run` unless a result is cached for this code, these inputs and these npm packages."""
    results = CACHE / name
    code = code | {LOCK_FILE.name: LOCK_FILE.read_bytes()}
    result = results / f"{fingerprint(code)}-{fingerprint(inputs)}"
    if not result.is_dir():
        results.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            folder = Path(scratch)
            write_folder(folder, inputs)
            (folder / "out").mkdir()
            run(folder)
            _move_into_cache(folder / "out", result)
        oldest_first = sorted(results.iterdir(), key=lambda path: path.stat().st_mtime)
        for old in oldest_first[:-MAX_RESULTS_PER_STEP]:
            shutil.rmtree(old, ignore_errors=True)
    result.touch()
    return read_folder(result)


def _move_into_cache(folder: Path, result: Path) -> None:
    try:
        folder.rename(result)
    except OSError:
        # A concurrent build may have finished the same step first.
        if not result.is_dir():
            raise
