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
# The first byte of an entry with a line alone, or with none. Its low bits hold the entry's length.
LINE_ENTRY, NO_LINE_ENTRY = 0xE8, 0xF8
MAX_ENTRY_BYTES = 16


def library_code(source: bytes, name: str) -> CodeType:
    """Compiles without line tables, to save space. Tracebacks show each function's first line."""
    return _drop_line_numbers(compile(source, name, "exec", dont_inherit=True, optimize=2))


def engine_code(source: bytes, name: str) -> CodeType:
    """Compiles without docstrings, assertions or function annotations, which nothing reads.

    Tracebacks keep their line numbers and lose their columns, which take much of the space.
    """
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return _drop_columns(compile(tree, name, "exec", dont_inherit=True, optimize=2))


def _drop_columns(code: CodeType) -> CodeType:
    """Rewrites the line table with entries that hold only a line, in CPython's format."""
    inner = (_drop_columns(one) if isinstance(one, CodeType) else one for one in code.co_consts)
    table, previous = bytearray(), code.co_firstlineno
    for start, end, line in code.co_lines():
        for offset in range(start, end, MAX_ENTRY_BYTES):
            length = min(MAX_ENTRY_BYTES, end - offset) // 2 - 1
            if line is None:
                table.append(NO_LINE_ENTRY | length)
                continue
            table.append(LINE_ENTRY | length)
            table += _signed_varint(line - previous)
            previous = line
    return code.replace(co_consts=tuple(inner), co_linetable=bytes(table))


def _signed_varint(number: int) -> bytes:
    """Six bits to a byte, lowest first, with the sign in the first bit."""
    value, encoded = abs(number) << 1 | (number < 0), bytearray()
    while value >= 64:
        encoded.append(64 | value & 63)
        value >>= 6
    return bytes([*encoded, value])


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
