"""The choice of a game, and the moves that Fortune's Favor, Blockade and Josephine add."""

from lucas.rules.deals import deal
from lucas.rules.legality import replay
from support.player import PHONE, expected_table
from support.positions import TALL_BLOCKADE_PILE, tall_blockade


def strip_of(player, place, index):
    """A point on the visible part of a covered card."""
    box = player.page.locator(f'[data-at="{place}"][data-index="{index}"]').bounding_box()
    return box["x"] + 12, box["y"] + 6


def test_looking_changes_nothing_and_each_game_keeps_its_place(new_player):
    player = new_player(PHONE).visit("#deal=1")
    player.choose_game("Lucas")
    player.play("d")
    player.press("Lucas")
    player.wait_for_text('[data-variant="two-deck"][aria-current]', "Game in progress")
    player.press("Close")
    assert player.moves == 1 and player.page.title().startswith("Lucas")

    player.choose_game("Blockade")
    assert player.page.title() == "Blockade"
    assert "a card onto every pile" in player.page.inner_text("#message")
    player.play("d")
    player.press("New deal")
    assert player.saved.origin.start.variant.name == "blockade"
    player.choose_game("Lucas")
    assert player.table == expected_table(replay(deal(1), ["d"]))
    player.choose_game("Blockade")
    assert "a card onto every pile" not in player.page.inner_text("#message")


def test_refills_and_rows_are_played_and_announced(shared_player):
    player = shared_player(PHONE, reduced_motion="no-preference")
    player.visit("#deal=1&variant=fortunes-favor").tap("8")
    player.wait_for_text("#announcer", "to a foundation. The 8 of clubs fills the empty pile.")
    player.visit("#deal=1&variant=blockade")
    player.page.focus('[data-pile="12"]')
    for key in ("ArrowRight", "Enter"):
        player.page.keyboard.press(key)
    player.wait_for_text("#announcer", "Dealt a row: King of diamonds, Jack of hearts")
    assert player.table == expected_table(replay(deal(1, "blockade"), ["d"]))
    assert player.page.locator('[data-pile="waste"]').count() == 0
    player.press("80 unseen cards")
    player.wait_for_text("dialog", "80 cards")


def test_a_run_moves_from_any_card_of_a_tall_pile_by_tap_drag_and_keys(shared_player):
    start, pile = tall_blockade(), TALL_BLOCKADE_PILE
    player = shared_player(PHONE).open_position(start)

    def check_and_undo(move):
        player.wait_for_moves(1)
        assert player.table == expected_table(replay(start, [move]))
        player.press("Undo")

    player.tap_at(*strip_of(player, pile, 17))
    player.wait_for_text("#announcer", "The run from the Queen of hearts onto the King of hearts.")
    check_and_undo(f"{pile}-1x7")
    player.start_drag(strip_of(player, pile, 21), player.centre_of("2"))
    player.pointer_up()
    check_and_undo(f"{pile}-2x3")
    player.page.focus(f'[data-pile="{pile}"]')
    for key in ("Space", "ArrowUp", "ArrowUp", "ArrowLeft", "Space"):
        player.page.keyboard.press(key)
    check_and_undo(f"{pile}-2x3")


def test_a_small_phone_shows_a_long_deal_number_and_says_whose_rules_a_lesson_has(shared_player):
    player = shared_player(PHONE).visit("#deal=8888644331549532&variant=blockade")
    player.resize(320, 568)
    assert player.page.is_visible("#deal-name")
    player.follow_link("#lesson=1")
    player.wait_for_text(".exercise", "This uses the rules of Lucas.")
