"""A friend's result in a link, which is kept with the player's progress."""

from lucas.api.features.learn.progress import StoredProgress
from lucas.api.session import Session
from lucas.playing.origin import Origin
from lucas.puzzles.progress import Progress
from lucas.stored.invitations import decode_rival


def note_challenge(session: Session, origin: Origin, result: str) -> bool:
    """Keeps the result. Returns whether it could be read."""
    rival = decode_rival(result, session.now) if origin.number else None
    if rival:
        key = f"{origin.start.variant.name}/{origin.number}"
        StoredProgress.of(session).merge(Progress(rivals={key: rival}))
    return rival is not None
