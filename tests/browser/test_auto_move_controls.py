"""Finish, Send home, and the offers to turn on an auto move's setting."""

from support.player import PHONE
from support.positions import nearly_won, with_idle


def test_finish_is_offered_wins_without_help_and_is_undone_at_once(shared_player):
    player = shared_player(PHONE).open_position(nearly_won())
    player.press("Finish")
    player.wait_for_state("won")
    assert not player.saved.helped and player.button("Finish").count() == 0
    player.press("Undo")
    player.wait_for_moves(0)
    player.button("Finish").wait_for()
    player.page.keyboard.press("n")
    player.button("Finish").wait_for(state="detached")


def test_safe_cards_and_runs_go_home_at_once_and_settings_are_offered_once(shared_player):
    player = shared_player(PHONE).open_position(
        with_idle("2H", "2H", "3H", "2S", "5D 4D 3D 2D", "9H 8H", "TH", empty=1)
    )
    sends = (lambda: player.tap("f1"), lambda: player.press("Send home"))
    for send in (*sends, lambda: player.page.keyboard.press("s")):
        send()
        player.wait_for_moves(5)
        player.press("Undo")
        player.wait_for_moves(0)
    player.page.locator('[data-card="5D"]').tap(position={"x": 15, "y": 5})
    player.wait_for_moves(4)

    notice = player.page.locator(".notice")
    for is_first in (True, False):
        player.page.locator('[data-card="9H"]').tap(position={"x": 15, "y": 5})
        if is_first:
            player.wait_for_text(".notice", "runs")
            player.press("Dismiss")
    player.wait_until_idle()
    player.advance_time(0)
    assert notice.count() == 0
    # The run was the first of the four sent home by hand.
    for pile in "123":
        assert notice.count() == 0
        player.play(f"{pile}-f")
    player.press("Turn on")
    player.press("Settings")
    assert player.page.get_by_label("Send safe cards home").is_checked()
    assert not player.page.get_by_label("Move runs").is_checked()
