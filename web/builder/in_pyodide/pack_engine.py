"""Writes the wheel that the page loads: the engine as bytecode."""

import base64
import hashlib
import sys
from pathlib import Path

from .archives import compile_sources, engine_code, write_zip

TAG = f"cp{sys.version_info.major}{sys.version_info.minor}-none-any"


def main() -> None:
    folder = Path("engine")
    name = next(folder.glob("*.dist-info")).stem
    write_zip(f"out/{name}-{TAG}.whl", _wheel_files(folder))


def _wheel_files(folder: Path) -> dict[str, bytes]:
    """Returns the wheel's files. `folder` holds the package and its .dist-info/METADATA."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    sources = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    files = compile_sources(sources, engine_code)
    info = next(folder.glob("*.dist-info")).name
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: lucas\nRoot-Is-Purelib: true\nTag: {TAG}\n".encode()
    )
    rows = [f"{name},sha256={_digest(content)},{len(content)}\n" for name, content in files.items()]
    files[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()
    return files


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
