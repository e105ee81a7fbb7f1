"""Finding the move that lost the game, and going back to just before it."""

from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.features.coach.advice import HintView, Step, describe_hint, describe_step, gesture_of
from lucas.api.features.coach.solver_memory import coach_of
from lucas.api.features.storage import Storage
from lucas.api.modes import OWN_GAME_MODES
from lucas.api.protocol import Nothing
from lucas.api.scheduler import REQUESTED, Job, JobKind, cached_until_change, with_progress
from lucas.api.session import Session
from lucas.coach.plans import carry_of
from lucas.coach.turning_point import TurningPoint
from lucas.solver.slices import finish


class CursorRequest(TypedDict):
    """The position after this many moves."""

    cursor: int


class Findings(TypedDict):
    """What the search for the losing move has found so far, as counts of moves made.

    `lastWinnable` is -1, and `firstLost` is past `length`, while no such position is known.
    `played` and `better` start from the last winnable position. `share` is the progress, 0 to 1.
    """

    length: int
    lastWinnable: int
    firstLost: int
    exact: bool
    final: bool
    share: float
    badLuck: bool
    played: NotRequired[Step]
    better: NotRequired[HintView]


# A rewind does not cancel it: the page goes back to the best answer so far while it goes on.
LOSING_MOVE_SEARCH = JobKind(
    "back",
    REQUESTED,
    ("move", "mode", "cancel"),
    uses_solver=True,
    progress=Findings,
    result=Findings,
)


@command("back", OWN_GAME_MODES, job=LOSING_MOVE_SEARCH)
def find_losing_move(session: Session, request: Nothing) -> Nothing:
    game = session.own.game
    session.return_to_play()
    Storage.of(session).note_help()
    search = TurningPoint(coach_of(session), game, game.cursor)
    session.scheduler.start(LOSING_MOVE_SEARCH, _search_job(session, search))
    return {}


@command("goBack", ("playing",))
def rewind(session: Session, request: CursorRequest) -> Nothing:
    """Like several Undos, so Redo keeps every move."""
    session.scheduler.cancel("rewind")
    session.own.game.seek(request["cursor"])
    session.own.touch(session.now)
    point_at_better_move(session)
    return {}


def point_at_better_move(session: Session) -> None:
    """Makes a tap follow the advice for this position, if the search has worked that out."""
    coach, position = coach_of(session), session.own.game.position
    session.mode.pointed = None
    if coach.has_advised(position):
        advice = finish(coach.advice(position))
        session.mode.pointed = gesture_of(position, advice, session.moves_runs)


def describe_findings(search: TurningPoint, runs: bool) -> Findings:
    findings: Findings = {
        "length": search.length,
        "lastWinnable": search.last_winnable,
        "firstLost": search.first_lost,
        "exact": search.is_exact,
        "final": search.is_final,
        "share": search.share,
        "badLuck": search.bad_luck,
    }
    if search.suspect and search.advice:
        position = search.position
        findings["played"] = describe_step(position, carry_of(position, (search.suspect,)))
        findings["better"] = describe_hint(position, search.advice, runs)
    return findings


def _search_job(session: Session, search: TurningPoint) -> Job[Findings, Findings]:
    def describe() -> Findings:
        return describe_findings(search, session.moves_runs)

    yield from with_progress(search.run(), cached_until_change(lambda: search.progress, describe))
    return describe()
