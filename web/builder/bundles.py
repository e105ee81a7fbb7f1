"""Bundles the page's scripts and styles with esbuild."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .folders import Files, read_folder
from .paths import WEB
from .runtime import empty_lock_file
from .toolchain import run_node

# The first versions with container query units and dvh, which the preflight script requires.
BROWSERS = ["chrome108", "firefox110", "safari16"]
ASSET_TYPES = (".woff2", ".svg", ".png")

Job = dict[str, object]
# The inline scripts must also run in old browsers, to tell the user that the browser is too old.
FOR_OLD_BROWSERS: dict[str, Any] = {"target": "es5", "supported": {"const-and-let": True}}
# Has Chromium compile the whole app in the background, and not each function on its first call.
COMPILE_HINT = "//# allFunctionsCalledOnLoad"


def bundle_page(courts: Mapping[str, str], *, single_file: bool) -> Files:
    """Returns each job's bundle, such as app.js, and the fonts and images that the styles use."""
    loader = dict.fromkeys(ASSET_TYPES, "dataurl" if single_file else "file")
    styles = sorted(path.relative_to(WEB).as_posix() for path in WEB.glob("js/features/*/*.css"))
    modules = {
        "build:courts": f"export default {json.dumps(courts)}",
        "build:feature-styles.css": "".join(f'@import "./{path}";' for path in styles),
    }
    hosted_only = [
        _job("css/rules.css", "rules", loader=loader),
        _job("js/runtime/early-worker.js", "early-worker", **FOR_OLD_BROWSERS),
    ]
    return _bundle(
        *([] if single_file else hosted_only),
        # Not a module: Chromium keeps a classic script compiled in the service worker's cache.
        _job("js/main.js", "app", modules, banner={"js": COMPILE_HINT}),
        _job("css/main.css", "style", modules, loader=loader),
        _job("js/features/language/early-language.js", "early-language", target="es2015"),
        _job("js/runtime/preflight.js", "preflight", **FOR_OLD_BROWSERS),
        _job(
            "js/runtime/worker.js",
            "worker",
            define={"PYODIDE_LOCK": json.dumps(empty_lock_file())},
            external=["node:*", "ws"],
        ),
        # Pyodide's JavaScript half, minified only. It ships with long names for its variables.
        _job("node_modules/pyodide/pyodide.asm.js", "glue", bundle=False, target="esnext"),
    )


def bundle_service_worker(version: str, integrities: Mapping[str, str], pages: list[str]) -> bytes:
    release = json.dumps({"version": version, "files": integrities, "pages": pages}, sort_keys=True)
    return _bundle(_job("js/runtime/service-worker.js", "sw", define={"RELEASE": release}))["sw.js"]


def _job(entry: str, name: str, modules: Mapping[str, str] | None = None, **options: object) -> Job:
    return {"entryPoints": {name: entry}, "target": BROWSERS, "modules": modules or {}, **options}


def _bundle(*jobs: Job) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        run_node("bundle.js", folder, stdin=json.dumps(jobs))
        return read_folder(Path(folder))
