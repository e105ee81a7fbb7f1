"""Compiles the whole standard library, which stock Pyodide does piecemeal at every start."""

import zipfile

from .archives import LIBRARY, compile_sources, library_code, read_zip, write_zip
from .shortcuts import take_shortcuts


def main() -> None:
    compiled = compile_sources(take_shortcuts(read_zip(LIBRARY)), library_code)
    write_zip("out/library.zip", compiled, zipfile.ZIP_STORED)
