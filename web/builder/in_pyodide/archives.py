"""Bytecode and zip files whose bytes depend on their sources alone."""

import importlib.util
import marshal
import sys
import zipfile

LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
UNCHECKED_HASH = (1).to_bytes(4, "little")


def compile_sources(files: dict[str, bytes], *, optimize: int) -> dict[str, bytes]:
    """Replaces each .py file with its .pyc, and keeps other files as they are."""
    compiled = {}
    for name, content in files.items():
        if not name.endswith(".py"):
            compiled[name] = content
            continue
        code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
        header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(content)
        compiled[f"{name}c"] = header + marshal.dumps(code)
    return compiled


def read_zip(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write_zip(path: str, files: dict[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, method, compresslevel=9)
