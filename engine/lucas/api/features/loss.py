"""What the panel says after a loss."""

from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.storage import Storage
from lucas.api.protocol import Nothing
from lucas.api.session import Session
from lucas.stored.milestones import Standing, standing


class LossSummary(TypedDict):
    """How the cards home compare with `best`. A game that starts from a position has neither."""

    standing: Standing | None
    best: int


@command("lossSummary", ("playing",), needs=("summaries",))
def summarise_loss(session: Session, request: Nothing) -> LossSummary:
    own, storage = session.own, Storage.of(session)
    # With games missing, a score could be taken for the best when it is not.
    if not own.origin.number or not storage.is_complete:
        return {"standing": None, "best": 0}
    games = storage.library.ledgers[own.variant].games()
    found, best = standing(games, own.id, sum(map(len, own.game.position.foundations)))
    return {"standing": found, "best": best}
