"""The count of the cards in the stock, which must not give their order away."""

import json
from collections import Counter

from lucas.rules.deals import deal
from support.page import Page


def test_the_count_follows_the_stock_and_hides_its_order():
    start = deal(7)
    page, reversed_page = Page(start), Page(start._replace(stock=start.stock[::-1]))
    assert json.dumps(page.view["unseen"]) == json.dumps(reversed_page.view["unseen"])
    page.play("d", "d")
    assert page.view["unseen"] == Counter(start.stock[2:])
