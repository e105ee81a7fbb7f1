from itertools import combinations, pairwise

from lucas.rules.deals import deal
from lucas.stored.links import encode_position_link
from support.player import PHONE, expected_table
from support.positions import OTHER_TALLEST_RUN, TALLEST_JUMBLE, TALLEST_RUN, arrange, tall_blockade

SIZES = [(390, 664, 50), (320, 568, 41), (667, 375, 44), (1440, 900, 90)]
TALL_PILES = [
    {0: TALLEST_RUN, 12: OTHER_TALLEST_RUN},
    {6: TALLEST_JUMBLE},
    {7: TALLEST_JUMBLE, 3: TALLEST_RUN},
]

MEASURE = """() => ({
  scrolls: [document.scrollingElement, document.getElementById("app")].some(
    (box) => box.scrollHeight > innerHeight || box.scrollWidth > innerWidth),
  table: document.getElementById("table").getBoundingClientRect().toJSON(),
  others: ["[data-pile=stock]", "#waste-button"].map(
    (name) => document.querySelector(name).getBoundingClientRect().toJSON()),
  cards: [...document.querySelectorAll("[data-card]")].map((card) => ({
    ...card.dataset,
    box: card.getBoundingClientRect().toJSON(),
    suit: card.querySelector(".index svg").getBoundingClientRect().toJSON(),
  })),
})"""


# The controls that Tab reaches, in the order of the document. The board counts as one.
TAB_STOPS = """() => [...document.querySelectorAll("#app button:not(#board *), #board")]
  .filter((stop) => stop.checkVisibility({ visibilityProperty: true }))
  .map((stop) => stop.getBoundingClientRect().toJSON())"""

LINES_OF_STATUS = """() => {
  const range = new Range();
  return ["#game-name span", "#deal-name"].map((selector) => {
    range.selectNodeContents(document.querySelector(selector));
    return range.getClientRects().length;
  });
}"""


def overlaps(one, other):
    wide = min(one["right"], other["right"]) - max(one["left"], other["left"])
    high = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return wide > 0.6 and high > 0.6


def check_table(player, min_card_width):
    seen = player.page.evaluate(MEASURE)
    assert not seen["scrolls"]
    table, cards = seen["table"], seen["cards"]
    for card in cards:
        box = card["box"]
        assert table["top"] <= box["top"] and box["bottom"] <= table["bottom"]
        assert table["left"] <= box["left"] and box["right"] <= table["right"]
        assert card["suit"]["bottom"] <= box["bottom"], card
    for one, other in combinations(cards, 2):
        assert one["at"] == other["at"] or not overlaps(one["box"], other["box"]), (one, other)
    at = {(card["at"], int(card["index"])): card for card in cards}
    for (place, index), card in at.items():
        if not place.isdigit():
            continue
        assert card["box"]["width"] >= min_card_width
        assert not any(overlaps(card["box"], other) for other in seen["others"])
        cover, under = at.get((place, index + 1)), at.get((place, index - 1))
        is_inside_run = cover and under and under["card"][1] == card["card"][1] == cover["card"][1]
        if cover and not is_inside_run:
            assert card["suit"]["bottom"] <= cover["box"]["top"] + 0.6, card
            assert card["suit"]["height"] >= 8, card


def test_the_tallest_piles_fit_and_can_be_read_at_every_size(shared_player):
    """The geometry is tested in tests/page. This checks that the styles follow it."""
    player = shared_player(PHONE).visit()
    for tall, left_handed in zip(TALL_PILES, [False, True, False], strict=True):
        player.change_setting("Left-handed", left_handed)
        position = arrange(*(tall.get(pile, "") for pile in range(13)), waste="8C 7C 7S 4C 4S")
        player.follow_link(encode_position_link(position))
        for width, height, min_card_width in SIZES:
            player.resize(width, height)
            check_table(player, min_card_width)
            assert (player.centre_of("stock")[0] < width / 2) == (left_handed or width > 700)
    player.resize(320, 568)
    player.play("8-9")
    player.resize(667, 375)
    player.play("4-f")


def with_a_tall_pile(variant, pile, height):
    """A deal with cards moved from the stock: `pile` is `height` tall, and the waste has five."""
    start = deal(1, variant)
    taken = height - len(start.tableau[pile])
    tableau = tuple(
        cards + start.stock[:taken] * (index == pile) for index, cards in enumerate(start.tableau)
    )
    waste, stock = start.stock[taken : taken + 5], start.stock[taken + 5 :]
    return start._replace(tableau=tableau, waste=waste, stock=stock)


def test_the_harder_games_have_large_cards_and_room_for_sixteen(shared_player):
    player = shared_player(PHONE).visit()
    for variant, pile, tall in [
        ("forty-thieves", 4, 16),
        ("forty-thieves", 9, 16),
        ("limited", 6, 15),
    ]:
        player.follow_position(with_a_tall_pile(variant, pile, tall))
        player.wait_until_idle()
        assert len(player.table[str(pile + 1)]) == tall
        for width, height, min_card_width in [(390, 664, 52), (320, 568, 41)]:
            player.resize(width, height)
            check_table(player, min_card_width)


def test_a_blockade_pile_of_24_can_be_read(shared_player):
    player = shared_player(PHONE).open_position(tall_blockade())
    for width, height, min_card_width in SIZES:
        player.resize(width, height)
        check_table(player, min_card_width)


def test_piles_wrap_into_two_rows_only_on_an_upright_phone(shared_player):
    player = shared_player(PHONE).visit("#deal=1")
    for width, height, min_card_width in [*SIZES, (820, 1180, 56)]:
        player.resize(width, height)
        check_table(player, min_card_width)
        rows = [player.centre_of(str(pile))[1] for pile in range(1, 14)]
        assert rows.count(rows[0]) == (7 if width < 600 else 13)
        if width < 600:
            for name in ("Undo", "Hint"):
                assert player.button(name).bounding_box()["y"] > height * 0.8
            assert min(player.centre_of(place)[1] for place in ("stock", "waste")) > height * 0.6


def test_the_shell_is_whole_and_in_tab_order_at_every_size(shared_player):
    player = shared_player(PHONE).visit("#deal=1999&variant=fortunes-favor")
    home = player.page.locator("[data-home]")
    assert (home.get_attribute("data-home"), home.inner_text()) == ("4", "4 of 52 home")
    for left_handed in (False, True):
        player.change_setting("Left-handed", left_handed)
        for width, height, _ in [*SIZES, (820, 1180, 56)]:
            player.resize(width, height)
            assert home.is_visible() and player.page.is_visible("#game-tools .tool-deal span")
            assert player.page.evaluate(LINES_OF_STATUS) == [1, 1]
            for one, after in pairwise(player.page.evaluate(TAB_STOPS)):
                is_beside = after["left"] >= one["right"] - 1 and after["bottom"] > one["top"]
                assert is_beside or after["top"] >= one["bottom"] - 1, (width, one, after)


def test_a_covered_card_shows_no_edge_of_its_picture(shared_player):
    player = shared_player(PHONE).open_position(arrange("KH QS 5D JC", rest="waste"))
    for width, height in [(390, 664), (390, 844), (820, 1180), (1440, 900), (1920, 1080)]:
        player.resize(width, height)
        cards = [player.page.locator(f'[data-at="1"][data-index="{index}"]') for index in range(4)]
        for card, cover in pairwise(cards):
            picture = card.locator(".court, .pip, .pips path").first.bounding_box()
            assert picture["y"] >= cover.bounding_box()["y"], (width, height)


def test_every_card_of_a_long_waste_keeps_its_hooks(shared_player):
    start = deal(1, "forty-thieves")
    position = start._replace(waste=start.stock[:60], stock=start.stock[60:])
    player = shared_player(PHONE).open_position(position)
    for width, height, min_card_width in SIZES:
        player.resize(width, height)
        assert player.table == expected_table(position)
        check_table(player, min_card_width)


def test_a_folded_run_names_the_cards_inside_it(shared_player):
    position = arrange(TALLEST_JUMBLE, *[""] * 6, "5D 9S JH TH 9H 8H", rest="waste")
    player = shared_player(PHONE).open_position(position)
    card = player.page.locator('[data-at="8"][data-card="9H"]')
    rank = card.locator(".index span")
    assert rank.evaluate("(rank) => getComputedStyle(rank, '::before').content") == '"10\u2013"'
    assert rank.evaluate("(rank) => getComputedStyle(rank).whiteSpace") == "nowrap"
    whole, suit = card.bounding_box(), card.locator(".index svg").bounding_box()
    assert suit["x"] + suit["width"] <= whole["x"] + whole["width"]


def test_the_board_keeps_clear_of_notches(shared_player):
    player = shared_player(PHONE).visit("#deal=1")
    player.resize(844, 390)
    insets = {"left": 47, "right": 47, "bottom": 21}
    player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    player.resize(844, 390)
    table = player.page.locator("#table").bounding_box()
    assert (table["x"], table["width"]) == (47, 750)
    undo = player.button("Undo").bounding_box()
    assert undo["y"] + undo["height"] <= 390 - 21
    check_table(player, 44)
    player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})


def test_cards_follow_their_places_when_only_their_height_changes(shared_player):
    player = shared_player(PHONE).visit("#deal=1")
    heights = []
    for height in (568, 440):
        player.resize(320, height)
        player.wait_until_idle()
        card, place = (
            player.page.locator(f'[{hook}="f1"]').bounding_box()
            for hook in ("data-at", "data-pile")
        )
        assert abs(card["height"] - place["height"]) < 1
        heights.append(card["height"])
    assert heights[1] < heights[0]
