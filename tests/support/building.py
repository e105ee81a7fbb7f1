"""Builds the site as a user would."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run_build(*arguments, root=ROOT, **options):
    command = [sys.executable, str(root / "build.py"), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def build_site(out, root=ROOT):
    done = run_build("--out", out, root=root)
    if done.returncode != 0:
        raise RuntimeError(done.stderr)
    return Path(out)


def prebuilt_site():
    """The build that LUCAS_SITE names, if any."""
    named = os.environ.get("LUCAS_SITE")
    return Path(named).resolve() if named else None


@contextmanager
def built_site():
    """Yields the prebuilt site, or a new build in a temporary folder."""
    with tempfile.TemporaryDirectory() as folder:
        yield prebuilt_site() or build_site(folder)


def copy_checkout(to, *, with_packages=True):
    """Copies the sources. `with_packages` links to node_modules, and so to the build's cache."""
    generated = shutil.ignore_patterns("node_modules", "__pycache__")
    for name in ("engine", "web"):
        shutil.copytree(ROOT / name, to / name, ignore=generated)
    for name in ("build.py", "pyproject.toml", "README.md", "LICENSE", "NOTICE", ".gitignore"):
        shutil.copy(ROOT / name, to / name)
    if with_packages:
        (to / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    return to
