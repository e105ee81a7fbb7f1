"""Writes reproducible bytecode and zip files: their bytes depend on their sources alone."""

import ast
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Callable
from types import CodeType

LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
UNCHECKED_HASH = (1).to_bytes(4, "little")
# An entry of a line table: the next 16 bytes of code stay on the same line.
SAME_LINE = b"\xef\x00"


def library_code(source: bytes, name: str) -> CodeType:
    """Compiles without line tables, to save space. Tracebacks show each function's first line."""
    return _drop_line_numbers(compile(source, name, "exec", dont_inherit=True, optimize=2))


def engine_code(source: bytes, name: str) -> CodeType:
    """Like `library_code`, and also without function annotations, which nothing reads."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return _drop_line_numbers(compile(tree, name, "exec", dont_inherit=True, optimize=2))


def _drop_line_numbers(code: CodeType) -> CodeType:
    inner = (
        _drop_line_numbers(one) if isinstance(one, CodeType) else one for one in code.co_consts
    )
    table = SAME_LINE * (len(code.co_code) // 16 + 1)
    return code.replace(co_consts=tuple(inner), co_linetable=table)


def compile_sources(
    files: dict[str, bytes], to_code: Callable[[bytes, str], CodeType]
) -> dict[str, bytes]:
    """Replaces each .py file with its .pyc, and keeps other files as they are."""
    compiled = {}
    for name, content in files.items():
        if not name.endswith(".py"):
            compiled[name] = content
            continue
        code = to_code(content, name)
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
