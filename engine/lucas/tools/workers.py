"""Runs a job for each deal on several cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import TypeVar

Result = TypeVar("Result")

_QUEUED_PER_WORKER = 4


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_each(
    job: Callable[[int], Result], numbers: Iterable[int], workers: int
) -> Generator[Result, None, None]:
    """The results in the order they finish. Closing the generator stops the workers at once."""
    if workers == 1:
        yield from map(job, numbers)
        return
    waiting, others = iter(numbers), set(multiprocessing.active_children())
    running: set[Future[Result]] = set()
    with ProcessPoolExecutor(workers, initializer=_init_worker) as pool:
        try:
            while True:
                free_slots = workers * _QUEUED_PER_WORKER - len(running)
                running |= {pool.submit(job, number) for number in islice(waiting, free_slots)}
                if not running:
                    return
                finished, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in finished)
        except BrokenProcessPool:
            raise ChildProcessError("a worker was killed, perhaps for lack of memory") from None
        finally:
            if running:
                for worker in set(multiprocessing.active_children()) - others:
                    worker.terminate()


def _init_worker() -> None:
    """Makes a worker ignore Ctrl-C, which the parent handles, and exit when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
