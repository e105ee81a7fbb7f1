#!/usr/bin/env python3
"""Sets up the pinned tools, then runs checks with them.

python3 tests/run.py                       every linter, type checker and test
python3 tests/run.py quick                 the same, without the tests that need a browser
python3 tests/run.py ARGUMENT ...          pytest alone, with these arguments
python3 tests/run.py bench NAME ...        the benchmark tests/bench/NAME.py
python3 tests/run.py browsers [NAME ...]   a short game in real Chromium, Firefox and WebKit
"""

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
        "biome": [tools.find_npm_program("biome"), "ci", "--error-on-warnings"],
        "mypy": [*python, "mypy"],
        **{
            f"tsc {path}": [tools.find_npm_program("tsc"), "-p", path]
            for path in TYPESCRIPT_PROJECTS
        },
        "actionlint": [tools.find_actionlint(), *workflows],
    }


def choose_checks(tools, arguments):
    pytest = [tools.PYTHON, "-m", "pytest", "-q"]
    if arguments in ([], ["quick"]):
        pytest += [f"--numprocesses={min(os.cpu_count() or 1, 4)}", "--dist=worksteal"]
        return static_checks(tools) | {"pytest": [*pytest, "--quick"] if arguments else pytest}
    first, *rest = arguments
    if first == "browsers":
        return {first: [tools.PYTHON, "tests/cross_browser.py", *rest]}
    if first == "bench":
        scripts = {path.stem: path for path in sorted(ROOT.glob("tests/bench/*.py"))}
        names = [name for name, path in scripts.items() if "__main__" in path.read_text("utf-8")]
        if not rest or rest[0] not in names:
            sys.exit(f"tests/run.py: name one of these benchmarks: {', '.join(names)}")
        return {rest[0]: [tools.PYTHON, scripts[rest[0]], *rest[1:]]}
    return {"pytest": [*pytest, *arguments]}


def passes(name, command):
    print(f"== {name}", flush=True)
    sources = os.pathsep.join(str(ROOT / folder) for folder in ("engine", "tests", "web"))
    # Only scripts get PYTHONPATH. Under pytest it would hide a broken `pip install`.
    environment = os.environ | ({} if "-m" in command else {"PYTHONPATH": sources})
    return subprocess.run(command, cwd=ROOT, env=environment).returncode == 0


def main():
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs on whatever Python the user has
        return "tests/run.py: this needs Python 3.11 or newer, and found " + sys.version.split()[0]
    if sys.argv[1:] in (["-h"], ["--help"]):
        return print(__doc__)
    sys.path.insert(0, str(ROOT / "web"))
    from builder.errors import BuildError
    from support import dev_tools

    try:
        dev_tools.set_up(with_browser=sys.argv[1:] != ["quick"])
        checks = choose_checks(dev_tools, sys.argv[1:])
    except BuildError as error:
        return f"tests/run.py: {error}"
    failed = [name for name, command in checks.items() if not passes(name, command)]
    return f"Failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main())
