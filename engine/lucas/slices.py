"""Long work is a generator that yields about every millisecond, and returns its result."""

from collections.abc import Generator
from typing import Any, TypeVar

Result = TypeVar("Result")
# A large container of a search, which is emptied in slices so that freeing it causes no pause.
Store = list[Any] | set[Any] | dict[Any, Any]

_FREED_PER_SLICE = 2500


def run_to_end(work: Generator[object, None, Result]) -> Result:
    """Runs the generator to its end, and returns its result."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def free_some(stores: list[Store]) -> bool:
    """Empties the stores by a slice's worth, last first, and returns whether all are gone."""
    allowance = _FREED_PER_SLICE
    while stores and allowance:
        store = stores[-1]
        count = min(len(store), allowance)
        allowance -= count
        if count == len(store):
            stores.pop().clear()
        elif isinstance(store, list):
            del store[-count:]
        else:
            drop = store.popitem if isinstance(store, dict) else store.pop
            for _ in range(count):
                drop()
    return not stores
