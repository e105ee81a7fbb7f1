"""The rules stated a second time, as plainly as possible, on the JSON form of a position."""

from copy import deepcopy


def value(card):
    return "A23456789TJQK".index(card[0]) + 1


def one_above(high, low):
    return high[1] == low[1] and value(high) == value(low) + 1


def stack(table, name):
    return table["waste"] if name == "w" else table["tableau"][int(name) - 1]


def fits(table, card, target):
    if target == "f":
        return value(card) == 1 or any(one_above(card, top) for top in table["foundations"])
    return stack(table, target) == [] or one_above(stack(table, target)[-1], card)


def piles(table):
    return [str(number) for number in range(1, len(table["tableau"]) + 1)]


def moves(table):
    found = {"d"} if table["stock"] else set()
    for source in [*piles(table), "w"]:
        for target in [*piles(table), "f"]:
            if stack(table, source) and fits(table, stack(table, source)[-1], target):
                found.add(f"{source}-{target}")
    return found


def after(table, move):
    table = deepcopy(table)
    if move == "d":
        table["waste"].append(table["stock"].pop(0))
        return table
    source, target = move.split("-")
    card = stack(table, source).pop()
    if target == "f":
        if value(card) > 1:
            table["foundations"].remove(next(t for t in table["foundations"] if one_above(card, t)))
        table["foundations"].append(card)
    else:
        stack(table, target).append(card)
    return table


def won(table):
    return not any([*table["tableau"], table["waste"], table["stock"]])


def stuck(table):
    cards = [pile[-1] for pile in [*table["tableau"], table["waste"]] if pile] + table["stock"]
    has_place = any(fits(table, card, target) for card in cards for target in [*piles(table), "f"])
    return not won(table) and not has_place


def tap(table, source):
    if not stack(table, source):
        return None
    card = stack(table, source)[-1]
    occupied = [pile for pile in piles(table) if stack(table, pile)]
    alone = source != "w" and len(stack(table, source)) == 1
    empty = [] if alone else [pile for pile in piles(table) if not stack(table, pile)]
    return next((place for place in ["f", *occupied, *empty] if fits(table, card, place)), None)
