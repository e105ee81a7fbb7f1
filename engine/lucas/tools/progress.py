"""A progress bar on stderr."""

import sys
from collections.abc import Generator, Iterable
from time import monotonic
from typing import TypeVar

Item = TypeVar("Item")

_WIDTH = 24
_TERMINAL_SECONDS = 0.1
# A log keeps every line, so it gets few.
_LOG_SECONDS = 30.0


def with_progress(items: Iterable[Item], done: int, total: int) -> Generator[Item, None, None]:
    """Passes the items on. ``done`` of the total were finished by an earlier run."""
    on_terminal = sys.stderr.isatty()
    interval = _TERMINAL_SECONDS if on_terminal else _LOG_SECONDS
    start = shown = monotonic()
    try:
        if on_terminal and done < total:
            _show(progress_bar(done, total, None), on_terminal)
        for count, item in enumerate(items, 1):
            yield item
            if (now := monotonic()) - shown >= interval:
                shown, seconds_left = now, (now - start) / count * (total - done - count)
                _show(progress_bar(done + count, total, seconds_left), on_terminal)
    finally:
        if on_terminal:
            _show("", on_terminal)


def progress_bar(done: int, total: int, seconds_left: float | None) -> str:
    bar = f"[{'#' * (_WIDTH * done // total):.<{_WIDTH}}] {done:,} of {total:,}"
    if seconds_left is None:
        return bar
    minutes, seconds = divmod(round(seconds_left), 60)
    return f"{bar}, {minutes // 60}:{minutes % 60:02}:{seconds:02} left"


def _show(text: str, on_terminal: bool) -> None:
    sys.stderr.write(f"\r\x1b[K{text}" if on_terminal else f"{text}\n")
    sys.stderr.flush()
