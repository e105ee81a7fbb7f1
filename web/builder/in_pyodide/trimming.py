"""Works out which standard modules the engine needs.

This imports only what Pyodide has loaded anyway, so that it does not count itself.
"""

import ast
import contextlib
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path

# What C code or the standard library imports only when a call first needs it.
ON_DEMAND = {
    "builtins": ["_pylong"],
    "codecs": [
        f"encodings.{name}"
        for name in (
            *("ascii", "cp437", "cp1252", "latin_1", "unicode_escape", "raw_unicode_escape"),
            *("utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
        )
    ],
    "datetime": ["_strptime"],
    "importlib.resources": ["importlib.readers", "importlib.resources._adapters"],
    "random": ["hashlib"],
    "traceback": ["_colorize", "tokenize"],
}


def load_engine_imports(folder: str) -> set[str]:
    """Imports each standard module named anywhere in the engine. Returns all that is loaded."""
    for path in sorted(Path(folder).rglob("*.py")):
        for module, members in _absolute_imports(ast.parse(path.read_bytes(), path)):
            if module.partition(".")[0] == "lucas":
                continue
            importlib.import_module(module)
            for member in members:
                # A member is usually not a module.
                with contextlib.suppress(ModuleNotFoundError):
                    importlib.import_module(f"{module}.{member}")
    for user, modules in ON_DEMAND.items():
        if user in sys.modules:
            for module in modules:
                importlib.import_module(module)
    return set(sys.modules)


def keep_modules(library: dict[str, bytes], modules: set[str]) -> dict[str, bytes]:
    return {
        name: content
        for name, content in library.items()
        if name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") in modules
    }


def _absolute_imports(tree: ast.AST) -> Iterator[tuple[str, list[str]]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
            yield node.module, [alias.name for alias in node.names]
