"""Limited and Forty Thieves, from the deal menu to a win."""

import pytest

from lucas.catalogue import grade_of
from lucas.rules.deals import deal
from lucas.rules.legality import replay
from lucas.solver import solve
from lucas.stored.links import encode_position_link
from support.player import PHONE, places_of


def foundations(player):
    return player.page.get_attribute('[data-stop="f"]', "aria-label")


# The deal has an Ace on top of each of these piles.
@pytest.mark.parametrize(
    ("name", "variant", "number", "aces"),
    [
        ("Limited", "limited", 25, ("4", "7", "8")),
        ("Forty Thieves", "forty-thieves", 769, ("4", "6", "8")),
    ],
)
def test_a_harder_game_is_dealt_begun_and_won(join, name, variant, number, aces):
    player = join(PHONE, {"safeHome": False}).visit()
    player.press("Deal options")
    player.page.get_by_label(name, exact=True).check()
    player.page.get_by_label("Easy", exact=True).check()
    player.press("Deal")
    player.wait_for_text("#deal-name", name)
    player.settle()
    dealt = player.saved.origin.number
    assert grade_of(dealt, variant) == "easy" and player.table == places_of(deal(dealt, variant))

    player.visit(f"#deal={number}&variant={variant}")
    assert foundations(player) == "Foundations: empty, for the Aces"
    player.tap(aces[0])
    player.wait_for_moves(1)
    player.drag(aces[1], "f8")
    player.wait_for_moves(2)
    player.page.focus(f'[data-pile="{aces[2]}"]')
    player.page.keyboard.press("f")
    player.wait_for_moves(3)
    start = deal(number, variant)
    assert player.table == places_of(replay(start, [f"{pile}-f" for pile in aces]))
    assert foundations(player).endswith("and 5 empty for Aces")

    player.press("New deal")
    player.settle()
    assert player.saved.origin.start.variant.name == variant
    line = solve(start, None).moves
    player.visit(encode_position_link(replay(start, line[:-12]))).win()
    assert player.saved.game.won
