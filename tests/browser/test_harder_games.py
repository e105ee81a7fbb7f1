"""Limited and Forty Thieves, from the choice of a game to a win."""

import pytest

from lucas.catalogue import grade_of
from lucas.rules.deals import deal
from lucas.rules.legality import replay
from lucas.solver import solve
from lucas.stored.links import encode_position_link
from support.player import PHONE, expected_table


def foundations_label(player):
    return player.page.get_attribute('[data-stop="f"]', "aria-label")


# The deal has an Ace on top of each of these piles.
@pytest.mark.parametrize(
    ("name", "variant", "number", "aces"),
    [
        ("Limited", "limited", 25, ("4", "7", "8")),
        ("Forty Thieves", "forty-thieves", 769, ("4", "6", "8")),
    ],
)
def test_a_harder_game_is_dealt_begun_and_won(shared_player, name, variant, number, aces):
    player = shared_player(PHONE, {"safeHome": False}).visit()
    player.choose_game(name)
    player.press("Deal options")
    player.page.get_by_label("Easy", exact=True).check()
    player.press("Deal")
    player.wait_for_text("#game-name", name)
    player.wait_until_idle()
    dealt = player.saved.origin.number
    assert grade_of(dealt, variant) == "easy" and player.table == expected_table(
        deal(dealt, variant)
    )

    player.visit(f"#deal={number}&variant={variant}")
    assert foundations_label(player) == "Foundations: empty, for the Aces"
    player.tap(aces[0])
    player.wait_for_moves(1)
    player.drag(aces[1], "f8")
    player.wait_for_moves(2)
    player.page.focus(f'[data-pile="{aces[2]}"]')
    player.page.keyboard.press("f")
    player.wait_for_moves(3)
    start = deal(number, variant)
    assert player.table == expected_table(replay(start, [f"{pile}-f" for pile in aces]))
    assert foundations_label(player).endswith("and 5 empty for Aces")

    player.press("New deal")
    player.wait_until_idle()
    assert player.saved.origin.start.variant.name == variant
    line = solve(start, None).moves
    player.visit(encode_position_link(replay(start, line[:-12]))).play_to_win()
    assert player.saved.game.won
