"""The player's progress in puzzles and lessons. The page stores it, and the engine merges it."""

import json

from lucas.api.protocol.puzzles import Achievements, ProgressRequest
from lucas.api.session import Session
from lucas.api.view import refusal
from lucas.catalogue import GRADES
from lucas.errors import LucasError
from lucas.playing.origin import Origin
from lucas.puzzles.lessons import LESSONS
from lucas.puzzles.progress import Progress, level_of, merge_progress
from lucas.stored.fields import Json
from lucas.stored.invitations import decode_rival
from lucas.stored.progress import encode_progress, parse_progress


def note_progress(session: Session, news: Progress) -> Progress:
    session.progress = merge_progress(session.progress or Progress(), news)
    return session.progress


def note_challenge(session: Session, origin: Origin, result: str) -> bool:
    """Whether the result could be read."""
    rival = decode_rival(result, session.now) if origin.number else None
    if rival:
        key = f"{origin.start.variant.name}/{origin.number}"
        note_progress(session, Progress(rivals={key: rival}))
    return rival is not None


def progress_to_export(session: Session, request: ProgressRequest) -> tuple[Json | None, list[str]]:
    """The progress, if there is any, and the stored text if it has to go as it is."""
    progress = progress_of(session, request)
    aside = [request["progress"]] if _fault_in(request) else []
    return encode_progress(progress) if any(progress) else None, aside


def progress_of(session: Session, request: ProgressRequest) -> Progress:
    """All that is known. Stored text that cannot be read is for `tell_progress` to report."""
    try:
        return note_progress(session, parse_progress(request.get("progress")))
    except LucasError:
        return note_progress(session, Progress())


def tell_progress(session: Session, request: ProgressRequest) -> Achievements:
    progress = progress_of(session, request)
    stars = [result.stars for result in progress.puzzles.values()]
    waiting = (n for n, lesson in enumerate(LESSONS, 1) if lesson.name not in progress.lessons)
    told: Achievements = {
        "progress": json.dumps(encode_progress(progress), separators=(",", ":")),
        "solved": sum(map(bool, stars)),
        "stars": sum(stars),
        "level": GRADES[level_of(progress)],
        "solvedToday": session.today in progress.days,
        "lesson": next(waiting, None),
        "rivals": {
            key: {"moves": rival.moves, "elapsed": rival.seconds * 1000, "helped": rival.helped}
            for key, rival in progress.rivals.items()
        },
    }
    if fault := _fault_in(request):
        told["unreadableProgress"] = refusal(fault)
    return told


def _fault_in(request: ProgressRequest) -> LucasError | None:
    try:
        parse_progress(request.get("progress"))
    except LucasError as error:
        return error
    return None
