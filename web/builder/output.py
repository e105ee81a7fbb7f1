"""Writes the site into a folder, touching no file that an earlier build did not write."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from .errors import BuildError
from .folders import Files, write_folder

RECORD = ".lucas-files"


def write_site(folder: Path, site: Files) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a folder with --out.")
    earlier = _read_record(folder)
    for name, content in site.items():
        path = folder / name
        if name not in earlier and path.exists() and not _holds(path, content):
            raise BuildError(
                f"{path} was not written by this build, so it is left alone. "
                "Move it, or name another folder with --out."
            )
    # Recorded first, so that an interrupted build still knows its own files.
    _write_record(folder, earlier | site.keys())
    write_folder(folder, site)
    for name in earlier - site.keys():
        (folder / name).unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            (folder / name).parent.rmdir()
    _write_record(folder, site)


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _read_record(folder: Path) -> set[str]:
    record = folder / RECORD
    names = record.read_text("utf-8").splitlines() if record.exists() else []
    return {name for name in names if folder.resolve() in (folder / name).resolve().parents}


def _write_record(folder: Path, names: Iterable[str]) -> None:
    write_folder(folder, {RECORD: "".join(f"{name}\n" for name in sorted(names)).encode()})
