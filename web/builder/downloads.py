"""The two packages that a published site offers: the Python wheel, and a zip of the site."""

import subprocess
import sys
import tempfile
from pathlib import Path

from .errors import BuildError
from .folders import Files, read_folder
from .in_pyodide.archives import write_zip
from .paths import ROOT

Downloads = dict[str, tuple[str, bytes]]
"""Each package's URL, relative to the page, and its content, by the name that the page uses."""


def build_downloads(site: Files) -> Downloads:
    """Packs `site`, which must not link to the packages, since neither holds them."""
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder]
        if subprocess.run([*pip, str(ROOT)]).returncode != 0:
            raise BuildError("`pip wheel` failed. --downloads needs pip and the network.")
        [(wheel_name, wheel)] = read_folder(Path(folder)).items()
        archive = Path(folder, "lucas-site.zip")
        write_zip(str(archive), {f"lucas/{name}": content for name, content in site.items()})
        return {
            "wheel": (f"downloads/{wheel_name}", wheel),
            "site": (f"downloads/{archive.name}", archive.read_bytes()),
        }
