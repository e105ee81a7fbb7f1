"""Finding the move that lost the game, and going back to just before it."""

from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.features.coach.advice import HintView, Step, describe_hint, describe_step, gesture_of
from lucas.api.features.coach.solver_memory import coach_of
from lucas.api.modes import OWN_GAME_MODES
from lucas.api.protocol import Nothing
from lucas.api.scheduler import REQUESTED, Job, JobKind, cached_until_change, with_progress
from lucas.api.session import Session
from lucas.coach.losing_move import LosingMoveSearch
from lucas.coach.plans import carry_of
from lucas.slices import run_to_end


class CursorRequest(TypedDict):
    """The position after this many moves."""

    cursor: int


class LosingMove(TypedDict):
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
    "findLosingMove",
    REQUESTED,
    ("move", "mode", "cancel"),
    uses_solver=True,
    progress=LosingMove,
    result=LosingMove,
)


@command("findLosingMove", OWN_GAME_MODES, job=LOSING_MOVE_SEARCH)
def find_losing_move(session: Session, request: Nothing) -> Nothing:
    game = session.own.game
    session.return_to_play()
    search = LosingMoveSearch(coach_of(session), game, game.cursor)
    session.scheduler.start(LOSING_MOVE_SEARCH, _search_job(session, search))
    return {}


@command("rewind", ("playing",))
def rewind(session: Session, request: CursorRequest) -> Nothing:
    """Like several Undos, so Redo keeps every move."""
    session.scheduler.cancel("rewind")
    session.own.game.seek(request["cursor"])
    session.own.note_help(session.now)
    session.own.record_cursor(session.now)
    point_at_better_move(session)
    return {}


def point_at_better_move(session: Session) -> None:
    """Makes a tap follow the advice for this position, if the search has worked that out."""
    coach, position = coach_of(session), session.own.game.position
    session.mode.pointed = None
    if coach.has_advised(position):
        advice = run_to_end(coach.advice(position))
        session.mode.pointed = gesture_of(position, advice, session.moves_runs)


def describe_findings(search: LosingMoveSearch, runs: bool) -> LosingMove:
    findings: LosingMove = {
        "length": search.length,
        "lastWinnable": search.last_winnable,
        "firstLost": search.first_lost,
        "exact": search.is_exact,
        "final": search.is_final,
        "share": search.share,
        "badLuck": search.bad_luck,
    }
    if search.candidate_move and search.advice:
        position = search.position
        findings["played"] = describe_step(position, carry_of(position, (search.candidate_move,)))
        findings["better"] = describe_hint(position, search.advice, runs)
    return findings


def _search_job(session: Session, search: LosingMoveSearch) -> Job[LosingMove, LosingMove]:
    def describe() -> LosingMove:
        return describe_findings(search, session.moves_runs)

    yield from with_progress(search.run(), cached_until_change(lambda: search.progress, describe))
    session.own.note_help(session.now)
    return describe()
