"""What the coach has found out about the deal on the table, which several features share."""

from typing import TYPE_CHECKING, TypedDict

from lucas.api.protocol import Nothing
from lucas.api.scheduler import CLEAN_UP, Job, JobKind
from lucas.api.session import Feature, Session
from lucas.catalogue import verdict_of

if TYPE_CHECKING:
    from lucas.coach.hints import Coach

FREE_SEARCHES = JobKind("freeSearches", CLEAN_UP, uses_solver=True)


class RewindFields(TypedDict, total=False):
    """Once a move has been made: false if the deal is known to have been lost from the start."""

    canRewind: bool


class SolverMemory(Feature):
    # None until a feature has asked for it, so that the first move does not wait for its imports.
    coach: "Coach | None" = None

    def refresh(self) -> None:
        """Frees finished searches in slices, as freeing one at once would hold up a move."""
        scheduler = self.session.scheduler
        has_work = self.coach and self.coach.verdicts.holds_searches
        if has_work and not scheduler.is_running(FREE_SEARCHES):
            scheduler.start(FREE_SEARCHES, self._free_searches())

    def view_fields(self) -> RewindFields:
        own = self.session.own
        if self.session.shown is not own or own.game.cursor == 0:
            return {}
        start, number, _ = own.origin
        in_catalogue = verdict_of(number, start.variant.name) if number else None
        searched = self.coach and self.coach.verdicts.of(start)
        return {"canRewind": "lost" not in (in_catalogue, searched)}

    def _free_searches(self) -> Job[Nothing, None]:
        while coach_of(self.session).verdicts.release():
            yield None


def coach_of(session: Session) -> "Coach":
    from lucas.coach.hints import Coach

    memory = SolverMemory.of(session)
    memory.coach = memory.coach or Coach()
    return memory.coach
