"""Runs all background work, in slices between the page's requests."""

from collections.abc import Callable, Generator, Mapping
from time import perf_counter
from typing import Literal, NamedTuple, TypeVar

from lucas.api.protocol import Nothing

Step = TypeVar("Step")
Progress = TypeVar("Progress")
Result = TypeVar("Result")

# A job yields its progress, or None, about every millisecond, and returns its result. The page is
# sent no event for a result of None.
Job = Generator[Progress | None, None, Result]
_AnyJob = Job[Mapping[str, object], Mapping[str, object] | None]

# What can cancel a job: a move, Undo or Restart; a rewind; a change of mode or of game; and the
# player's Cancel button.
Cause = Literal["move", "rewind", "mode", "cancel"]
TABLE_CHANGES: tuple[Cause, ...] = ("move", "rewind", "mode")

# Priorities, lowest first.
CLEAN_UP, BACKGROUND, SOON, REQUESTED, URGENT = range(5)

_SECONDS_BETWEEN_PROGRESS_EVENTS = 0.15


class JobKind(NamedTuple):
    """One job of each kind runs at a time, and the one of highest priority gets every slice.

    Two large searches must never be in memory at once. So a job that `uses_solver` cancels any
    other that does, or does not start if that one has a higher priority.
    """

    name: str
    priority: int
    cancelled_by: tuple[Cause, ...] = ()
    uses_solver: bool = False
    # The types that it yields and returns, from which the page's are generated.
    progress: type = Nothing
    result: type = Nothing


class _Running(NamedTuple):
    job: _AnyJob
    question: object


class Scheduler:
    def __init__(self) -> None:
        self._running: dict[JobKind, _Running] = {}
        self._last_event_at = 0.0

    @property
    def running(self) -> list[str]:
        """The names of the unfinished jobs."""
        return [kind.name for kind in self._running]

    def is_running(self, kind: JobKind) -> bool:
        return kind in self._running

    def start(self, kind: JobKind, job: _AnyJob, question: object = None) -> None:
        """Replaces any job of this kind, unless that one is at work on the same `question`."""
        running = self._running.get(kind)
        if running and question is not None and running.question == question:
            return
        rivals = [other for other in self._running if other.uses_solver and kind.uses_solver]
        if any(rival.priority > kind.priority for rival in rivals):
            return
        for other in (kind, *rivals):
            self.stop(other)
        self._running[kind] = _Running(job, question)
        self._last_event_at = perf_counter()

    def stop(self, kind: JobKind) -> None:
        if running := self._running.pop(kind, None):
            running.job.close()

    def cancel(self, cause: Cause) -> None:
        """Stops every job that declares this cause."""
        for kind in [kind for kind in self._running if cause in kind.cancelled_by]:
            self.stop(kind)

    def run(self, seconds: float) -> Mapping[str, object] | None:
        """Runs one job for about this long. Returns its result or its progress, as an event."""
        if not self._running:
            return None
        kind = max(self._running, key=lambda kind: kind.priority)
        job, deadline = self._running[kind].job, perf_counter() + seconds
        try:
            progress = next(job)
            while perf_counter() < deadline:
                progress = next(job)
        except StopIteration as finished:
            del self._running[kind]
            return None if finished.value is None else {"job": kind.name, "result": finished.value}
        if progress is None or deadline - self._last_event_at < _SECONDS_BETWEEN_PROGRESS_EVENTS:
            return None
        self._last_event_at = deadline
        return {"job": kind.name, "progress": progress}


def with_progress(
    work: Generator[Step, None, Result], describe: Callable[[Step], Progress | None]
) -> Job[Progress, Result]:
    """Runs the work, turning each value that it yields into a progress report."""
    try:
        while True:
            yield describe(next(work))
    except StopIteration as finished:
        result: Result = finished.value
        return result
    finally:
        work.close()


def without_progress(work: Generator[object, None, Result]) -> Generator[None, None, Result]:
    return with_progress(work, lambda _: None)


def cached_until_change(
    state: Callable[[], object], describe: Callable[[], Progress]
) -> Callable[[object], Progress]:
    """For `with_progress`, where a report is slow to make: remakes it only when `state` changes."""
    cache: list[tuple[object, Progress]] = []

    def latest(step: object) -> Progress:
        if not cache or cache[0][0] != state():
            cache[:] = [(state(), describe())]
        return cache[0][1]

    return latest
