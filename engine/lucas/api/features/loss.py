"""What the panel says after a loss."""

from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.storage import Storage
from lucas.api.protocol import Nothing
from lucas.api.session import Session
from lucas.stored.milestones import AgainstBest, compare_with_best


class LossSummary(TypedDict):
    """How the cards home compare with `best`. A game that starts from a position has neither."""

    againstBest: AgainstBest | None
    best: int


@command("lossSummary", ("playing",), needs=("summaries",))
def summarise_loss(session: Session, request: Nothing) -> LossSummary:
    own, storage = session.own, Storage.of(session)
    # With games missing, a score could be taken for the best when it is not.
    if not own.origin.number or not storage.is_complete:
        return {"againstBest": None, "best": 0}
    games = storage.library.ledgers[own.variant].games()
    home = sum(map(len, own.game.position.foundations))
    against_best, best = compare_with_best(games, own.id, home)
    return {"againstBest": against_best, "best": best}
