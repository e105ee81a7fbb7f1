"""Bundles the page's scripts and styles with esbuild."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from .folders import Files, read_folder
from .paths import WEB
from .runtime import empty_lock_file
from .toolchain import run_node
from .words import LANGUAGE, read_catalogue

# The first versions with container query units and dvh, which the preflight script asks for.
BROWSERS = ["chrome108", "firefox110", "safari16"]
ASSET_TYPES = (".woff2", ".svg", ".png")

Job = dict[str, object]


def bundle_page(courts: Mapping[str, str], *, single_file: bool) -> Files:
    """Returns app.js, style.css, preflight.js, worker.js and the files that the styles name."""
    loader = dict.fromkeys(ASSET_TYPES, "dataurl" if single_file else "file")
    startup = {key: words for key, words in read_catalogue().items() if key.startswith("startup.")}
    styles = sorted(path.relative_to(WEB).as_posix() for path in WEB.glob("js/features/*/*.css"))
    modules = {
        "build:courts": f"export default {json.dumps(courts)}",
        "build:startup-words": f"export default {json.dumps(startup)}",
        "build:feature-styles.css": "".join(f'@import "./{path}";' for path in styles),
    }
    return _bundle(
        _job("js/main.js", "app", modules, format="esm", language=LANGUAGE),
        _job("css/main.css", "style", modules, loader=loader),
        _job(
            "js/runtime/preflight.js",
            "preflight",
            modules,
            target="es5",
            supported={"const-and-let": True},
        ),
        _job(
            "js/runtime/worker.js",
            "worker",
            define={"PYODIDE_LOCK": json.dumps(empty_lock_file())},
            external=["node:*", "ws"],
        ),
    )


def bundle_service_worker(version: str, integrities: Mapping[str, str]) -> bytes:
    release = json.dumps({"version": version, "files": integrities}, sort_keys=True)
    return _bundle(_job("js/runtime/service-worker.js", "sw", define={"RELEASE": release}))["sw.js"]


def _job(entry: str, name: str, modules: Mapping[str, str] | None = None, **options: object) -> Job:
    return {"entryPoints": {name: entry}, "target": BROWSERS, "modules": modules or {}, **options}


def _bundle(*jobs: Job) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        run_node("bundle.js", folder, stdin=json.dumps(jobs))
        return read_folder(Path(folder))
