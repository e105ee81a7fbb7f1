"""A progress bar on stderr, when that is a terminal."""

from collections.abc import Generator, Iterable
from typing import TypeVar

Item = TypeVar("Item")


def with_progress(items: Iterable[Item], done: int, total: int) -> Generator[Item, None, None]:
    """Yields the items and shows the bar. ``done`` of the total were finished by an earlier run."""
    # Imported late, since most commands show no progress and should start at once.
    from tqdm import tqdm

    yield from tqdm(items, initial=done, total=total, leave=False, disable=None)
