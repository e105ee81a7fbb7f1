"""Finds Node, installs the pinned npm packages, and runs the build's Node scripts."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from .errors import BuildError
from .paths import BUILDER, LOCK_FILE, NODE_MODULES, WEB

MIN_NODE_VERSION = 20
INSTALL_NODE_ADVICE = (
    f"Install Node.js {MIN_NODE_VERSION} or newer, with npm, from https://nodejs.org/."
)


def find_program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise BuildError(f"{name} is not on PATH. {INSTALL_NODE_ADVICE}")
    return path


def check_node() -> None:
    version = _run([find_program("node"), "--version"], "node --version").strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdigit() or int(major) < MIN_NODE_VERSION:
        raise BuildError(f"Node.js {version} is too old. {INSTALL_NODE_ADVICE}")


def install_packages(*, with_dev_tools: bool = False) -> None:
    """Runs `npm ci`, but only if the installed packages differ from the lock file."""
    check_node()
    installed = _read_lock(NODE_MODULES / ".package-lock.json")
    needed = {
        name: package
        for name, package in _read_lock(LOCK_FILE).items()
        if name and not package.get("optional") and (with_dev_tools or not package.get("dev"))
    }
    if all(
        installed.get(name, {}).get("version") == package["version"] and (WEB / name).is_dir()
        for name, package in needed.items()
    ):
        return
    npm = find_program("npm")
    print("Installing the pinned npm packages...", file=sys.stderr)
    dev_option = "--include=dev" if with_dev_tools else "--omit=dev"
    _run([npm, "ci", "--prefer-offline", dev_option], "npm ci, which needs the network once,")


def run_node(script: str, *arguments: str | Path, stdin: str = "") -> str:
    command = [find_program("node"), str(BUILDER / "node" / script), *map(str, arguments)]
    return _run(command, script, stdin)


def _read_lock(path: Path) -> dict[str, dict[str, object]]:
    if not path.exists():
        return {}
    packages: dict[str, dict[str, object]] = json.loads(path.read_bytes())["packages"]
    return packages


def _run(command: list[str], title: str, stdin: str = "") -> str:
    done = subprocess.run(command, cwd=WEB, input=stdin, capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise BuildError(f"{title} failed:\n{done.stderr.strip()}")
    sys.stderr.write(done.stderr)
    return done.stdout
