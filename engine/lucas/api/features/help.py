"""The figures that Help quotes."""

from typing import TypedDict

from lucas import catalogue
from lucas.api.commands import command
from lucas.api.protocol import Nothing
from lucas.api.session import Session
from lucas.rules.variants import VARIANTS


class Surveys(TypedDict):
    catalogue: dict[str, catalogue.Summary]


@command("catalogue")
def describe_catalogue(session: Session, request: Nothing) -> Surveys:
    """For each variant, how many of the catalogue's deals can be won."""
    return {"catalogue": {variant: catalogue.summary(variant) for variant in VARIANTS}}
