"""The rules stated a second time, as plainly as possible, on the JSON form of a position."""

from copy import deepcopy
from itertools import pairwise

RUNS_MOVE = ("josephine", "blockade")
SPACES_REFILL = ("fortunes-favor", "blockade")


def value(card):
    return "A23456789TJQK".index(card[0]) + 1


def one_above(high, low):
    return high[1] == low[1] and value(high) == value(low) + 1


def stack(data, name):
    return data["waste"] if name == "w" else data["tableau"][int(name) - 1]


def fits(data, card, target):
    if target == "f":
        return value(card) == 1 or any(one_above(card, top) for top in data["foundations"])
    return stack(data, target) == [] or one_above(stack(data, target)[-1], card)


def piles(data):
    return [str(number) for number in range(1, len(data["tableau"]) + 1)]


def moves(data):
    found = {"d"} if data["stock"] else set()
    for source in [*piles(data), "w"]:
        for target in [*piles(data), "f"]:
            if stack(data, source) and fits(data, stack(data, source)[-1], target):
                found.add(f"{source}-{target}")
    return found | run_moves(data)


def run_moves(data):
    found = set()
    for source in piles(data) if data.get("variant") in RUNS_MOVE else []:
        for count in range(2, len(stack(data, source)) + 1):
            cards = stack(data, source)[-count:]
            if all(one_above(high, low) for high, low in pairwise(cards)):
                found |= {f"{source}-{t}x{count}" for t in piles(data) if fits(data, cards[0], t)}
    return found


def after(data, move):
    data = deepcopy(data)
    if move == "d":
        for place in data["tableau"] if data.get("variant") == "blockade" else [data["waste"]]:
            if data["stock"]:
                place.append(data["stock"].pop(0))
        return data
    places, _, count = move.partition("x")
    source, target = places.split("-")
    cards = [stack(data, source).pop() for _ in range(int(count or 1))][::-1]
    if target == "f":
        (card,) = cards
        if value(card) > 1:
            data["foundations"].remove(next(t for t in data["foundations"] if one_above(card, t)))
        data["foundations"].append(card)
    else:
        stack(data, target).extend(cards)
    if data.get("variant") in SPACES_REFILL and source != "w" and not stack(data, source):
        if data["waste"]:
            stack(data, source).append(data["waste"].pop())
        elif data["stock"]:
            stack(data, source).append(data["stock"].pop(0))
    return data


def won(data):
    return not any([*data["tableau"], data["waste"], data["stock"]])


def stuck(data):
    if run_moves(data) or (data.get("variant") == "blockade" and data["stock"]):
        return False
    cards = [pile[-1] for pile in [*data["tableau"], data["waste"]] if pile] + data["stock"]
    has_place = any(fits(data, card, target) for card in cards for target in [*piles(data), "f"])
    return not won(data) and not has_place


def tap(data, source):
    if not stack(data, source):
        return None
    card = stack(data, source)[-1]
    occupied = [pile for pile in piles(data) if stack(data, pile)]
    alone = source != "w" and len(stack(data, source)) == 1
    empty = [] if alone else [pile for pile in piles(data) if not stack(data, pile)]
    return next((place for place in ["f", *occupied, *empty] if fits(data, card, place)), None)
