"""A file of results that grows a line at a time, so that a long run can stop and resume.

The first line holds the run's settings, and each later one a deal's result, all as JSON.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from lucas.tools.progress import with_progress
from lucas.tools.workers import run_each

# Has the key "deal", and whatever else the job found.
Entry = dict[str, Any]


class JournalError(OSError):
    """The file is not a journal of this run. It is left as it was."""


class Journal:
    """The results so far, by deal number. With no path they are only kept in memory."""

    def __init__(
        self, path: Path | None, settings: Mapping[str, object], is_valid: Callable[[Entry], bool]
    ) -> None:
        self.entries: dict[int, Entry] = {}
        self._path = path
        if path is None:
            return
        if path.exists() and path.stat().st_size:
            self._load(path, settings, is_valid)
        else:
            self._append(settings)

    def complete(
        self, job: Callable[[int], Entry], numbers: Sequence[int], workers: int
    ) -> list[Entry]:
        """The entry of each number, in order, after running the job for those that have none."""
        wanted = numbers if isinstance(numbers, range) else set(numbers)
        done = sum(number in wanted for number in self.entries)
        missing = (number for number in numbers if number not in self.entries)
        with (
            closing(run_each(job, missing, min(workers, len(numbers) - done) or 1)) as results,
            closing(with_progress(results, done, len(numbers))) as entries,
        ):
            for entry in entries:
                self._append(entry)
                self.entries[entry["deal"]] = entry
        return [self.entries[number] for number in numbers]

    def _append(self, line: Mapping[str, object]) -> None:
        if self._path:
            with self._path.open("a", encoding="ascii") as file:
                file.write(json.dumps(line) + "\n")

    def _load(
        self, path: Path, settings: Mapping[str, object], is_valid: Callable[[Entry], bool]
    ) -> None:
        *lines, partial_line = path.read_bytes().split(b"\n")
        found = _parse(lines[0]) if lines else {}
        if found.keys() != settings.keys():
            raise JournalError(f"{path} holds something else: name a new file")
        for key, value in settings.items():
            if found[key] != value:
                was, now = json.dumps(found[key]), json.dumps(value)
                raise JournalError(f"{path} was made with {key} {was}, not {now}")
        for line_number, entry in enumerate(map(_parse, lines[1:]), 2):
            if type(entry.get("deal")) is not int or not is_valid(entry):
                raise JournalError(f"{path} is damaged at line {line_number}")
            self.entries[entry["deal"]] = entry
        if partial_line:
            with path.open("r+b") as file:
                file.truncate(path.stat().st_size - len(partial_line))


def _parse(line: bytes) -> Entry:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
