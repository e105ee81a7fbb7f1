#!/usr/bin/env python3
"""Sets up the pinned tools and runs every check. Any arguments go to pytest instead."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TYPESCRIPT_PROJECTS = ["web", "web/tsconfig.workers.json", "web/builder/node"]


def static_checks(tools):
    python = [tools.PYTHON, "-m"]
    workflows = sorted((ROOT / ".github/workflows").glob("*.yml"))
    return {
        "ruff check": [*python, "ruff", "check"],
        "ruff format": [*python, "ruff", "format", "--check"],
        "biome": [tools.npm_program("biome"), "ci", "--error-on-warnings"],
        "mypy": [*python, "mypy"],
        **{f"tsc {path}": [tools.npm_program("tsc"), "-p", path] for path in TYPESCRIPT_PROJECTS},
        "actionlint": [tools.find_actionlint(), *workflows],
    }


def passes(name, command):
    print(f"== {name}", flush=True)
    return subprocess.run(command, cwd=ROOT).returncode == 0


def main():
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs on whatever Python the user has
        return "tests/run.py: this needs Python 3.11 or newer, and found " + sys.version.split()[0]
    sys.path.insert(0, str(ROOT / "web"))
    from builder.errors import BuildError
    from support import toolbox

    pytest = [toolbox.PYTHON, "-m", "pytest", "-q"]
    try:
        toolbox.set_up()
        if sys.argv[1:]:
            checks = {"pytest": [*pytest, *sys.argv[1:]]}
        else:
            workers = f"--numprocesses={min(os.cpu_count() or 1, 4)}"
            checks = static_checks(toolbox) | {"pytest": [*pytest, workers, "--dist=worksteal"]}
    except BuildError as error:
        return f"tests/run.py: {error}"
    failed = [name for name, command in checks.items() if not passes(name, command)]
    return f"Failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main())
