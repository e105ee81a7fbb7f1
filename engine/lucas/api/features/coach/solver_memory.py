"""What the coach has found out about the deal on the table, which several features share."""

from typing import TypedDict

from lucas.api.protocol import Nothing
from lucas.api.scheduler import CLEAN_UP, Job, JobKind
from lucas.api.session import Feature, Session
from lucas.catalogue import verdict_of
from lucas.coach.hints import Coach

FREE_SEARCHES = JobKind("freeSearches", CLEAN_UP, uses_solver=True)


class RewindFields(TypedDict, total=False):
    """Once a move has been made: false if the deal is known to have been lost from the start."""

    canRewind: bool


class SolverMemory(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.coach = Coach()

    def refresh(self) -> None:
        """Frees finished searches in slices, as freeing one at once would hold up a move."""
        scheduler = self.session.scheduler
        if self.coach.verdicts.holds_searches and not scheduler.is_running(FREE_SEARCHES):
            scheduler.start(FREE_SEARCHES, self._free_searches())

    def view_fields(self) -> RewindFields:
        own = self.session.own
        if self.session.shown is not own or own.game.cursor == 0:
            return {}
        start, number, _ = own.origin
        in_catalogue = verdict_of(number, start.variant.name) if number else None
        return {"canRewind": "lost" not in (in_catalogue, self.coach.verdicts.of(start))}

    def _free_searches(self) -> Job[Nothing, None]:
        while self.coach.verdicts.release():
            yield None


def coach_of(session: Session) -> Coach:
    return SolverMemory.of(session).coach
