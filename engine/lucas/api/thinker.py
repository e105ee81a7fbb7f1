"""Background work, done in slices between the page's requests."""

from collections.abc import Callable, Generator, Mapping
from time import perf_counter
from typing import TypeVar

from lucas.coach.verdicts import Verdicts
from lucas.stored.fields import Json

_SECONDS_BETWEEN_REPORTS = 0.15

Progress = TypeVar("Progress")
Report = TypeVar("Report")
Result = TypeVar("Result")

# A job yields its progress, or None, about every millisecond, and returns its result.
Job = Generator[Report | None, None, Result]
_AnyJob = Job[Mapping[str, object], Mapping[str, object]]


class Thinker:
    """Runs one job at a time, and frees finished searches when there is none."""

    def __init__(self, verdicts: Verdicts) -> None:
        self._verdicts = verdicts
        self._job: _AnyJob | None = None
        self._last_report = 0.0
        self._question: object = None
        self.job_name: str | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None or self._verdicts.holds_searches

    def start(self, name: str, job: _AnyJob, question: object = None) -> None:
        """If this job is already at work on the same `question`, it is left to go on."""
        if question is not None and (name, question) == (self.job_name, self._question):
            return
        self.cancel()
        self._job, self.job_name, self._question = job, name, question
        self._last_report = perf_counter()

    def cancel(self) -> None:
        if self._job:
            self._job.close()
        self._job = self.job_name = None

    def think(self, seconds: float) -> Json | None:
        deadline, name = perf_counter() + seconds, self.job_name
        if self._job is None:
            while self._verdicts.release() and perf_counter() < deadline:
                pass
            return None
        try:
            progress = next(self._job)
            while perf_counter() < deadline:
                progress = next(self._job)
        except StopIteration as finished:
            self._job = self.job_name = None
            return {"job": name, "done": True, **finished.value}
        if progress is None or deadline - self._last_report < _SECONDS_BETWEEN_REPORTS:
            return None
        self._last_report = deadline
        return {"job": name, "done": False, **progress}


def reporting(
    work: Generator[Progress, None, Result], describe: Callable[[Progress], Report | None]
) -> Job[Report, Result]:
    """Runs the work, turning what it yields into progress reports."""
    try:
        while True:
            yield describe(next(work))
    except StopIteration as finished:
        result: Result = finished.value
        return result
    finally:
        work.close()


def on_change(
    state: Callable[[], object], describe: Callable[[], Report]
) -> Callable[[object], Report]:
    """For `reporting`, where a report is dear to make: it is remade only as the state changes."""
    made: list[tuple[object, Report]] = []

    def latest(progress: object) -> Report:
        if not made or made[0][0] != state():
            made[:] = [(state(), describe())]
        return made[0][1]

    return latest
