"""What the win panel says."""

from typing import TypedDict

from lucas.api.protocol.envelope import Nothing
from lucas.catalogue import Grade
from lucas.stored.milestones import Feat


class Notable(TypedDict):
    feat: Feat
    length: int


class StepUp(TypedDict):
    variant: str
    grade: Grade


class Debrief(TypedDict):
    notable: list[Notable]
    stepUp: StepUp | None


class Par(TypedDict):
    """The length of the solver's win from the start, if it finds one."""

    par: int | None


JOBS = {"par": (Nothing, Par)}
