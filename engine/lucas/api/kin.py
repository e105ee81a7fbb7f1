"""Where a card's twin and its neighbours in suit are."""

from lucas.api.protocol.moving import Kin, KinRequest, Relative
from lucas.api.session import Session
from lucas.api.view import places_of
from lucas.rules.cards import Card
from lucas.rules.legality import builds_on


def find_kin(session: Session, request: KinRequest) -> Kin:
    """Those in the stock follow from the cards in sight, and come with no id and in no order."""
    position = session.shown.game.position
    face_up = {
        card[0]: (card[1], place, len(cards) - height)
        for place, cards in places_of(position).items()
        for height, card in enumerate(cards, 1)
        if len(card) != 1
    }
    own = face_up.pop(request["id"], ("", "", 0))[0]
    kin: list[Relative] = [
        {
            "id": key,
            "card": card,
            "place": place,
            "depth": depth,
            "relation": "twin" if card == own else "neighbour",
        }
        for key, (card, place, depth) in face_up.items()
        if _are_kin(card, own)
    ]
    return {"kin": kin, "inStock": sorted(card for card in position.stock if _are_kin(card, own))}


def _are_kin(card: Card, other: Card) -> bool:
    return card == other or builds_on(card, other) or builds_on(other, card)
