import re

from playwright.sync_api import expect

from lucas.rules.deals import deal
from support.player import PHONE, ends_of, places_of
from support.positions import SLIP, one_slip, shuttling, slow_to_decide, stuck, with_idle

BACK = "Back to the last winnable move"


def test_a_hint_to_draw_shows_the_stock(join):
    player = join().lay(with_idle("8H", waste="KH", stock="7H", rest="waste"))
    assert player.hint() == "d"
    assert player.page.locator("[data-hint]").count() == 1
    player.play("d")
    assert player.page.locator("[data-hint]").count() == 0


def test_a_second_press_shows_the_plan_and_taps_follow_it(join):
    player = join(PHONE).visit("#deal=7")
    while player.hint() and not player.button("Plan").count():
        player.play(player.hinted_move())
    steps = int(re.search(r"in (\d) (moves|steps)", player.page.inner_text("#message"))[1])
    assert player.page.locator(".plan-step").count() == 0
    player.press("Hint")
    expect(player.page.locator(".plan-step text")).to_have_count(steps)
    player.settle()
    source, target = ends_of(player.hinted_move())
    card, moves = player.table[source][-1], player.moves
    player.tap(source)
    player.wait_for_more_moves(moves)
    assert target == "f1" or player.table[target][-1] == card
    player.page.locator('[data-hint="from"]').wait_for()


def test_a_fair_hint_is_labelled_and_help_is_remembered(join):
    player = join().visit("#deal=7")
    player.set("Fair")
    player.hint()
    player.wait_for_text("#message", "Fair hint")
    player.play("d")
    player.press("Undo")
    assert player.reload().saved.helped


def test_a_hint_that_is_overtaken_takes_away_only_its_own_words(join):
    player = join().lay(slow_to_decide())
    player.play("d")
    player.press("Hint")
    player.wait_for_text("#message", "Thinking")
    player.press("New deal", "Back to last game")
    player.wait_for_moves(1)


def test_a_lost_game_leads_back_to_the_move_that_lost_it(join):
    player = join(PHONE).lay(one_slip())
    player.play(SLIP, "d")
    player.hint()
    player.wait_for_text(".notice", "No winning line")
    player.press(BACK)
    player.wait_for_text(".notice", "Move 1 lost the game")
    assert player.table == places_of(one_slip())
    assert player.page.locator("#arrows .bad").count() == 1
    assert player.page.locator('[data-hint="from"]').count() == 1
    player.press("Redo", "Redo")
    player.wait_for_moves(2)


def test_dead_ends_say_so_and_offer_ways_out(join):
    player = join().lay(shuttling())
    player.wait_for_text(".notice", "no way forward")
    player.follow_position(stuck())
    assert player.state == "stuck"
    assert player.button(BACK).count() == 0
    player.follow_position(stuck()._replace(stock=stuck().stock[::-1]))
    player.play("d")
    player.wait_for_text(".notice", "could not be won from the start")
    assert player.button(BACK).count() == 0
    player.press("New deal")
    player.wait_for_state("playing")


def test_the_live_verdict_follows_the_position(join):
    player = join().lay(one_slip())
    assert player.page.is_hidden("#verdict")
    player.set("Live verdict")
    player.wait_for_text("#verdict", "Still winnable")
    player.play(SLIP)
    assert player.page.inner_text("#verdict") != "Still winnable"
    player.wait_for_text("#verdict", "No longer winnable")
    player.press("Undo")
    player.wait_for_moves(0)
    assert player.page.inner_text("#verdict") == "Still winnable"


def test_long_thought_shows_progress_and_gives_way(join):
    player = join().lay(slow_to_decide())
    player.press("Hint")
    player.wait_for_text("#message", "positions")
    player.press("Cancel")
    player.page.locator("#message:empty").wait_for(state="attached")
    player.press("Hint")
    player.wait_for_text("#message", "Thinking")
    player.play("d")
    player.settle()
    assert player.page.inner_text("#message") == ""


def test_a_review_scrubs_marks_the_losing_move_and_plays_on(join):
    player = join(PHONE).lay(one_slip())
    player.play(SLIP, "d", "d")
    player.choose("Review this game")
    player.wait_for_text(".review", "Move 1 lost the game")
    player.page.get_by_role("slider").fill("2")
    player.wait_for_text(".review", "Move 2 of 3: no longer winnable")
    assert player.page.locator("#arrows path").count() == 0
    player.tap("stock")
    player.press("Previous move", "Previous move", "Play")
    player.page.evaluate('document.dispatchEvent(new Event("visibilitychange"))')
    assert player.button("Play").is_visible(), "a replay pauses as the page is hidden"
    player.press("Turning point")
    player.wait_for_text(".review", "wins")
    assert player.page.locator("#arrows .bad").count() == 1
    assert player.page.locator('[data-hint="from"]').count() == 1
    assert player.page.get_by_role("slider").input_value() == "0"
    assert player.saved.game.cursor == 3
    player.press("Play on from here")
    player.page.locator(".review").wait_for(state="detached")
    assert (player.saved.game.cursor, len(player.saved.game.steps)) == (0, 3)
    player.wait_for_text(".notice", "Move 1 lost the game")
    assert player.hinted_move() != SLIP


def test_the_solver_can_be_watched_paused_stepped_and_taken_over(join):
    player = join().visit("#deal=7&variant=one-deck")
    player.choose("Watch the solver finish")
    player.press("Pause")
    player.page.wait_for_timeout(1000)
    paused_at = player.moves
    player.press("Step")
    player.wait_for_moves(paused_at + 1)
    player.press("Take over")
    player.page.locator(".watch").wait_for(state="detached")
    assert player.page.inner_text("#message") == "", "it would read as advice for the next move"
    assert player.table != places_of(deal(7, "one-deck"))
    player.choose("Watch the solver finish")
    player.press("Speed 1×", "Speed 2×", "Speed 4×")  # noqa: RUF001
    player.wait_for_text("#ending", "with help")
