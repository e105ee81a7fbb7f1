"""The player's record in every variant, for the dialog that chooses a game."""

from typing import TypedDict

from lucas.api.commands import command
from lucas.api.features.storage import Storage
from lucas.api.protocol import Nothing
from lucas.api.session import Session
from lucas.rules.variants import VARIANTS
from lucas.stored.records import Ledger


class VariantRecord(TypedDict):
    """`inProgress`: `playVariant` would continue a game, and not deal."""

    played: int
    won: int
    inProgress: bool


class VariantRecords(TypedDict):
    variants: dict[str, VariantRecord]


@command("variantRecords", needs=("summaries",))
def list_variant_records(session: Session, request: Nothing) -> VariantRecords:
    ledgers = Storage.of(session).library.ledgers
    return {"variants": {name: _record(ledgers[name]) for name in VARIANTS}}


def _record(ledger: Ledger) -> VariantRecord:
    totals = ledger.figures().totals
    in_progress = any(game.outcome == "open" for game in ledger.games())
    return {"played": totals["played"], "won": totals["won"], "inProgress": in_progress}
