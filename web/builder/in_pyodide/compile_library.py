"""Compiles the whole standard library, which stock Pyodide does piecemeal at every start."""

import zipfile

from .archives import LIBRARY, compile_sources, read_zip, write_zip
from .shortcuts import take_shortcuts


def main() -> None:
    sources = take_shortcuts(read_zip(LIBRARY))
    # Pyodide's own modules read their docstrings; the rest can do without.
    pyodide = {name: sources.pop(name) for name in list(sources) if "pyodide/" in name}
    compiled = compile_sources(sources, optimize=2) | compile_sources(pyodide, optimize=0)
    write_zip("out/library.zip", compiled, zipfile.ZIP_STORED)
