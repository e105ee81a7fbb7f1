"""Writes the engine's wheel as bytecode, and the part of the standard library that it needs."""

from pathlib import Path

from .trimming import keep_modules, load_engine_imports


def main() -> None:
    needed = load_engine_imports("engine")

    # Imported late, so that what they import is not counted as needed.
    from .archives import LIBRARY, read_zip, write_zip
    from .engine_wheel import TAG, wheel_files

    write_zip("out/library.zip", keep_modules(read_zip(LIBRARY), needed))
    write_zip("out/engine.whl", wheel_files(Path("engine")))
    Path("out/wheel-tag").write_text(TAG)
