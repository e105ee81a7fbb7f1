"""Where a card's twin, parents and children are."""

from typing import Literal, TypedDict

from lucas.api.commands import command
from lucas.api.session import Session
from lucas.api.view import Place, places_of
from lucas.rules.cards import RANK_OF, Card
from lucas.rules.legality import builds_on


class CardRequest(TypedDict):
    id: int


class RelatedCard(TypedDict):
    """A face-up card, with `depth` cards lying on it."""

    id: int
    card: Card
    place: Place
    depth: int
    relation: Literal["twin", "neighbour"]


class RelatedCards(TypedDict):
    """Those `inStock` follow from the cards in sight. They have no ids, and are sorted by rank."""

    related: list[RelatedCard]
    inStock: list[Card]


@command("relatedCards")
def find_related_cards(session: Session, request: CardRequest) -> RelatedCards:
    position = session.shown.game.position
    face_up = {
        card[0]: (card[1], place, len(cards) - height)
        for place, cards in places_of(position).items()
        for height, card in enumerate(cards, 1)
        if len(card) != 1
    }
    chosen = face_up.pop(request["id"], ("", "", 0))[0]
    related: list[RelatedCard] = [
        {
            "id": card_id,
            "card": card,
            "place": place,
            "depth": depth,
            "relation": "twin" if card == chosen else "neighbour",
        }
        for card_id, (card, place, depth) in face_up.items()
        if _are_related(card, chosen)
    ]
    in_stock = sorted(
        (card for card in position.stock if _are_related(card, chosen)), key=RANK_OF.__getitem__
    )
    return {"related": related, "inStock": in_stock}


def _are_related(card: Card, other: Card) -> bool:
    return card == other or builds_on(card, other) or builds_on(other, card)
