"""Folders as dictionaries, which is how the build's steps pass files to each other."""

from pathlib import Path

Files = dict[str, bytes]
"""Contents by relative path, written with forward slashes."""


def read_folder(folder: Path) -> Files:
    """Reads a folder recursively, skipping hidden files and __pycache__."""
    names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))
    return {
        name: (folder / name).read_bytes()
        for name in names
        if not any(part.startswith((".", "__pycache__")) for part in name.split("/"))
        and (folder / name).is_file()
    }


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
