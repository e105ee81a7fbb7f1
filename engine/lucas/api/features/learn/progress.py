"""The player's progress in puzzles and lessons. The page stores it, and the engine merges it."""

import json
from typing import NotRequired, TypedDict

from lucas.api.commands import command
from lucas.api.protocol import Refusal, refusal
from lucas.api.session import Feature, Session
from lucas.catalogue import GRADES, Grade
from lucas.errors import LucasError
from lucas.puzzles.lessons import LESSONS
from lucas.puzzles.progress import Progress, level_of, merge_progress
from lucas.stored.fields import Json
from lucas.stored.progress import encode_progress, parse_progress


class ProgressRequest(TypedDict):
    """`progress` is the stored text."""

    progress: NotRequired[str]


class RivalView(TypedDict):
    """A friend's result on a deal. `elapsed` is in milliseconds."""

    moves: int
    elapsed: int
    helped: bool


class ProgressSummary(TypedDict):
    # The text to store, and why the text that was stored is not part of it.
    progress: str
    unreadableProgress: NotRequired[Refusal]
    solved: int
    stars: int
    level: Grade
    solvedToday: bool
    # The first lesson not yet done.
    lesson: int | None
    # By `variant/deal`.
    rivals: dict[str, RivalView]


class StoredProgress(Feature):
    progress = Progress()

    def merge(self, news: Progress) -> None:
        self.progress = merge_progress(self.progress, news)

    def merge_stored(self, request: ProgressRequest) -> LucasError | None:
        """Takes in the page's text. Returns what is wrong with it, if it cannot be read."""
        try:
            self.merge(parse_progress(request.get("progress")))
        except LucasError as error:
            return error
        return None


@command("progress")
def sync_progress(session: Session, request: ProgressRequest) -> ProgressSummary:
    fault = StoredProgress.of(session).merge_stored(request)
    progress = StoredProgress.of(session).progress
    stars = [result.stars for result in progress.puzzles.values()]
    not_done = (n for n, lesson in enumerate(LESSONS, 1) if lesson.name not in progress.lessons)
    answer: ProgressSummary = {
        "progress": json.dumps(encode_progress(progress), separators=(",", ":")),
        "solved": sum(map(bool, stars)),
        "stars": sum(stars),
        "level": GRADES[level_of(progress)],
        "solvedToday": session.today in progress.days,
        "lesson": next(not_done, None),
        "rivals": {
            key: {"moves": rival.moves, "elapsed": rival.seconds * 1000, "helped": rival.helped}
            for key, rival in progress.rivals.items()
        },
    }
    if fault:
        answer["unreadableProgress"] = refusal(fault)
    return answer


def progress_to_export(session: Session, request: ProgressRequest) -> tuple[Json | None, list[str]]:
    """The progress, if there is any, and the stored text if it is unreadable and goes as it is."""
    unreadable = [request["progress"]] if StoredProgress.of(session).merge_stored(request) else []
    progress = StoredProgress.of(session).progress
    return encode_progress(progress) if any(progress) else None, unreadable
