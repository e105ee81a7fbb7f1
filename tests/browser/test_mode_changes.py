"""When the mode changes, a command still acts on the game that is on screen."""

from lucas.playing.game import Game
from lucas.playing.origin import numbered
from lucas.rules.deals import deal
from lucas.stored.links import encode_game_link
from support.player import PHONE, expected_table


def test_a_tap_while_python_starts_does_not_end_a_linked_replay(new_player):
    own = new_player(PHONE).visit("#deal=1")
    own.play("d")
    shared = Game(deal(2))
    shared.play("d")
    shared.play("d")

    player = own.second_tab()
    with player.visit_without_engine(encode_game_link(numbered(2, "two-deck"), shared)):
        player.page.locator("[data-card]").first.wait_for()
        player.tap("stock")
        player.page.locator(".queued-tap").wait_for()

    player.wait_for_text(".review", "winnable throughout")
    assert player.table == expected_table(deal(2))
    assert player.page.text_content("#message") == ""
    player.press("Close review")
    player.wait_for_moves(1)
    assert (player.saved.origin.number, player.saved.helped, player.console_errors) == (
        1,
        False,
        [],
    )


def test_watching_from_a_review_asks_and_then_plays_what_is_on_screen(new_player):
    player = new_player(PHONE).visit("#deal=7")
    player.play("d")
    player.follow_link("#deal=1")
    player.press("Open the link")
    player.wait_for_moves(0)
    player.play("d", "d")
    player.press("Undo")
    player.open_records()
    past = player.page.locator(".past-games li", has_text="Deal 7")
    past.get_by_role("button", name="Review").tap()
    player.page.locator(".review").wait_for()

    player.choose_from_more("Watch the coach finish")
    player.press("Keep my game")
    player.wait_until_idle()
    assert player.page.locator(".review").count() == 1 > player.page.locator(".watch").count()
    player.choose_from_more("Watch the coach finish")
    with player.paused_timers():
        player.press("Play this game")
        player.page.locator(".watch").wait_for()
        player.wait_for_more_moves(0)
        assert (player.saved.origin.number, player.page.locator(".review").count()) == (7, 0)
        player.press("Take over")
    player.page.locator(".watch").wait_for(state="detached")
    player.open_records()
    left = player.page.locator(".past-games li", has_text="Deal 1")
    left.get_by_role("button", name="Continue").tap()
    player.wait_for_text("#deal-name", "Deal 1")
    game = player.saved.game
    assert (game.cursor, game.moves, player.saved.helped) == (1, ("d",), False)
    assert len(game.steps) == 2
