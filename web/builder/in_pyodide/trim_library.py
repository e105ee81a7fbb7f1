"""Cuts the standard library down to what Pyodide's start-up and the engine's imports load."""

import importlib
import sys

ENCODINGS = """ascii latin_1 unicode_escape utf_8_sig
utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"""

# Imports that a standard module makes inside a function, which importing it does not reveal.
LAZY_IMPORTS = {
    "builtins": ["_pylong"],
    "codecs": [f"encodings.{name}" for name in ENCODINGS.split()],
    "importlib.resources": ["importlib.readers", "importlib.resources._adapters"],
    "linecache": ["tokenize"],
    "random": ["hashlib"],
}


def main() -> None:
    with open("imports.txt") as imports:  # noqa: PTH123 - importing pathlib would keep it
        for name in imports.read().split():
            _load(name)
    for importer, modules in LAZY_IMPORTS.items():
        if importer in sys.modules:
            for name in modules:
                _load(name)
    # Frozen modules are inside the interpreter already.
    needed = {
        spec.origin
        for module in list(sys.modules.values())
        if (spec := getattr(module, "__spec__", None))
    }

    # Imported only now, so that its own imports do not count as needed.
    from .archives import LIBRARY, read_zip, write_zip

    library = read_zip(LIBRARY)
    kept = {name: library[name] for name in library if f"{LIBRARY}/{name}" in needed}
    write_zip("out/library.zip", kept)


def _load(name: str) -> None:
    """Imports `name`, which is a module or a member of one."""
    module, _, member = name.rpartition(".")
    if not (module and hasattr(importlib.import_module(module), member)):
        importlib.import_module(name)
