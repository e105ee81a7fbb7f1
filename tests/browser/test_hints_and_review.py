import re

import pytest

from lucas.rules.deals import deal
from support.player import PHONE, expected_table, move_places
from support.positions import (
    SLIP,
    back_and_forth,
    nearly_won,
    one_slip,
    slow_to_decide,
    stuck,
    with_idle,
)

REWIND = "Back to the last winnable move"


def test_a_hint_to_draw_shows_the_stock(shared_player):
    player = shared_player().open_position(with_idle("8H", waste="KH", stock="7H", rest="waste"))
    assert player.ask_for_hint() == "d"
    assert player.page.locator("[data-hint]").count() == 1
    player.play("d")
    assert player.page.locator("[data-hint]").count() == 0


def test_a_second_press_acts_the_plan_out_and_a_tap_ends_that_and_counts(shared_player):
    player = shared_player(PHONE).visit("#deal=7")
    while player.ask_for_hint() and not player.button("Plan").count():
        player.play(player.hinted_move())
    steps = re.search(r"In (\d+) moves", player.page.inner_text("#message"))[1]
    source, target = move_places(player.hinted_move())
    table, moves = player.table, player.moves
    card = player.page.locator(f'[data-at="{source}"][data-index="{len(table[source]) - 1}"]')
    spot = card.evaluate("card => card.style.transform")
    with player.paused_timers():
        player.press("Hint")
        player.wait_for_text("#message", f"1 of {steps}")
        player.advance_time(1300)
        player.wait_for_text("#message", f"2 of {steps}")
        assert card.evaluate("card => card.style.transform") != spot
        assert player.page.locator("#arrows .arrow").count() == 1
        assert (player.table, player.moves) == (table, moves)
        player.advance_time(60_000)
        assert card.evaluate("card => card.style.transform") == spot
        player.press("Plan")
        player.advance_time(1300)
        player.tap(source)
    player.wait_for_more_moves(moves)
    assert player.page.locator("[data-acting]").count() == 0
    assert target == "f1" or player.table[target][-1] == table[source][-1]
    player.page.locator('[data-hint="from"]').wait_for()


def test_a_fair_hint_is_labelled_and_help_is_remembered(shared_player):
    player = shared_player().visit("#deal=7")
    player.change_setting("Hints may peek at the stock", False)
    player.ask_for_hint()
    player.wait_for_text("#message", "From the cards you can see")
    player.play("d")
    player.press("Undo")
    assert player.saved.helped


def test_a_hint_that_a_new_deal_cancels_leaves_the_new_deals_message(shared_player):
    player = shared_player().open_position(slow_to_decide())
    player.play("d")
    player.interrupt_hint("""document.querySelector('[aria-label="New deal"]').click()""")
    player.press("Back to last game")
    assert player.moves == 1


def test_a_lost_game_rewinds_to_the_losing_move(shared_player):
    player = shared_player(PHONE).open_position(one_slip())
    player.play(SLIP, "d")
    player.ask_for_hint()
    player.wait_for_text(".notice", "No way to win")
    player.press(REWIND)
    player.wait_for_text(".notice", "Move 1 lost the game")
    assert player.table == expected_table(one_slip())
    assert player.page.locator("#arrows .bad").count() == 1
    assert player.page.locator('[data-hint="from"]').count() == 1
    player.press("Redo", "Redo")
    player.wait_for_moves(2)
    player.choose_from_more("Watch the coach finish")
    player.button(REWIND).wait_for()


def test_dead_ends_say_so_and_offer_ways_out(shared_player):
    player = shared_player().open_position(back_and_forth())
    player.press("See the cards", "More")
    assert player.button("Watch the coach finish").count() == 0
    player.press("Close", "Hint")
    player.wait_for_text("#end-panel", "No useful moves left")
    player.follow_position(stuck())
    assert player.state == "stuck"
    assert player.button(REWIND).count() == 0
    player.follow_position(stuck()._replace(stock=stuck().stock[::-1]))
    player.play("d")
    player.wait_for_text("#end-panel", "could not be won from the start")
    assert player.button(REWIND).count() == 0
    player.press("New deal")
    player.wait_for_state("playing")


def test_the_live_verdict_follows_the_position(shared_player):
    player = shared_player().open_position(one_slip())
    assert player.page.is_hidden("#verdict")
    player.change_setting("Show if I can still win")
    player.wait_for_text("#verdict", "Can still be won")
    player.play(SLIP)
    assert player.page.inner_text("#verdict") != "Can still be won"
    player.wait_for_text("#verdict", "Cannot be won")
    player.press("Undo")
    player.wait_for_moves(0)
    assert player.page.inner_text("#verdict") == "Can still be won"


def test_a_long_search_shows_progress_and_is_stopped_by_cancel_or_a_move(shared_player):
    player = shared_player().open_position(slow_to_decide())
    progress = player.interrupt_hint('document.querySelector("#message button").click()')
    assert progress.startswith("Thinking") and progress.endswith("Cancel")
    assert player.page.inner_text("#message") == ""
    player.interrupt_hint('document.dispatchEvent(new KeyboardEvent("keydown", { key: "d" }))')
    assert (player.moves, player.page.inner_text("#message")) == (1, "")


@pytest.mark.parametrize("asker", ["Hint", "Watch the coach finish"])
def test_a_long_search_advises_by_the_visible_cards_meanwhile(shared_player, asker):
    player = shared_player().open_position(slow_to_decide())
    player.press(asker) if asker == "Hint" else player.choose_from_more(asker)
    player.wait_for_text("#message", "Still looking")
    assert player.page.inner_text("#message").startswith("From the cards you can see")
    player.play(player.hinted_move())
    assert player.saved.helped


def test_a_review_scrubs_marks_the_losing_move_and_plays_on(shared_player):
    player = shared_player(PHONE).open_position(one_slip())
    player.play(SLIP, "d", "d")
    player.choose_from_more("Review this game")
    player.wait_for_text(".review", "Move 1 lost the game")
    player.page.get_by_role("slider").fill("2")
    player.wait_for_text(".review", "After move 2 of 3: cannot be won")
    assert player.page.locator("#arrows path").count() == 0
    assert len(set(player.page.locator(".review-stepper small").all_inner_texts())) == 2
    with player.paused_timers():
        player.tap("stock")
        player.wait_for_text(".review-text", "To move cards, choose “Play on from here”.")
        assert player.page.inner_text("#message") == "", "it would cover the panel"
        player.press("Previous move", "Previous move", "Replay")
        player.set_hidden(True)
        assert player.button("Replay").is_visible(), "a replay pauses as the page is hidden"
        player.set_hidden(False)
    player.press("Next")
    with player.paused_timers():
        player.tap("1")
        player.wait_for_text(".review-text", "To move cards, choose “Try again”.")
        player.advance_time(6000)
    player.wait_for_text(".review", "can still be won")
    assert player.page.locator("#arrows .bad").count() == 1
    assert player.page.locator('[data-hint="from"]').count() == 1
    assert (player.moves, player.saved.game.cursor) == (0, 3)
    player.press("Back", "Play on from here")
    player.page.locator(".review").wait_for(state="detached")
    assert (player.saved.game.cursor, len(player.saved.game.steps)) == (0, 3)
    player.wait_for_text(".notice", "Move 1 lost the game")
    assert player.hinted_move() != SLIP


def test_the_solver_can_be_watched_paused_stepped_and_taken_over(shared_player):
    player = shared_player().visit("#deal=7&variant=one-deck")
    with player.paused_timers():
        player.choose_from_more("Watch the coach finish")
        player.wait_for_moves(1)
        player.press("Pause")
        assert not player.advance_time(2000), "a paused solver asks for no move"
        player.press("Step")
        player.wait_for_moves(2)
        player.wait_for_text("#message", "Next:")
        assert player.page.locator("#arrows .arrow").count() == 0
    player.press("Take over")
    player.page.locator(".watch").wait_for(state="detached")
    assert player.page.inner_text("#message") == "", "it would read as advice for the next move"
    assert player.table != expected_table(deal(7, "one-deck"))
    player.follow_position(nearly_won())
    player.choose_from_more("Watch the coach finish")
    player.wait_for_text("#end-panel", "with help")


PAUSE_AS_THE_BAR_OPENS = """() => new MutationObserver((_, observer) => {
  const pause = document.querySelector(".watch .tool-pause");
  if (pause) observer.disconnect();
  pause?.click();
}).observe(document.getElementById("message-area"), { childList: true })"""


def test_a_pause_during_the_search_holds_the_move_that_it_finds(shared_player):
    player = shared_player().visit("#deal=7&variant=one-deck")
    player.page.evaluate(PAUSE_AS_THE_BAR_OPENS)
    player.choose_from_more("Watch the coach finish")
    player.wait_for_text("#message", "Next:")
    player.wait_for_engine()
    assert player.moves == 0
    player.press("Step")
    player.wait_for_moves(1)
    player.press("Take over")
