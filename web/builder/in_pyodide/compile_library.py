"""Patches and compiles the standard library, which stock Pyodide compiles at every start."""

import zipfile

from .archives import LIBRARY, compile_sources, library_code, read_zip, write_zip
from .library_patches import apply_patches


def main() -> None:
    compiled = compile_sources(apply_patches(read_zip(LIBRARY)), library_code)
    write_zip("out/library.zip", compiled, zipfile.ZIP_STORED)
