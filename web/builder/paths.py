"""Where the build finds its sources."""

from pathlib import Path

BUILDER = Path(__file__).resolve().parent
WEB = BUILDER.parent
ROOT = WEB.parent
ENGINE = ROOT / "engine"
NODE_MODULES = WEB / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
LOCK_FILE = WEB / "package-lock.json"
