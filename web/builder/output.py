"""Writes the site into a folder, touching no file that an earlier build did not write."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from .errors import BuildError
from .folders import Files, write_folder

# Lists the files that the build wrote, so that the next one knows which it may replace or remove.
FILE_LIST = ".lucas-files"


def write_site(folder: Path, site: Files) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a folder with --out.")
    earlier = _read_file_list(folder)
    for name, content in site.items():
        path = folder / name
        if name not in earlier and path.exists() and not _has_content(path, content):
            raise BuildError(
                f"{path} was not written by this build, so it is left alone. "
                "Move it, or name another folder with --out."
            )
    # Listed first, so that an interrupted build still knows its own files.
    _write_file_list(folder, earlier | site.keys())
    write_folder(folder, site)
    for name in earlier - site.keys():
        (folder / name).unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            (folder / name).parent.rmdir()
    _write_file_list(folder, site)


def _has_content(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _read_file_list(folder: Path) -> set[str]:
    file_list = folder / FILE_LIST
    names = file_list.read_text("utf-8").splitlines() if file_list.exists() else []
    return {name for name in names if folder.resolve() in (folder / name).resolve().parents}


def _write_file_list(folder: Path, names: Iterable[str]) -> None:
    write_folder(folder, {FILE_LIST: "".join(f"{name}\n" for name in sorted(names)).encode()})
