"""The lesson and the puzzles, played at the page."""

from datetime import UTC, datetime

import pytest

from lucas.puzzles.collection import find_puzzle
from lucas.puzzles.lessons import LESSONS
from support.player import PHONE, expected_table

TODAYS_PUZZLE = "Today’s puzzle"  # noqa: RUF001


def test_a_newcomer_is_dealt_an_easy_game_and_taps_through_the_lesson(new_player):
    player = new_player(PHONE).visit()
    assert "Easy" in player.page.text_content("#deal-name")
    own = player.table
    player.press("Learn to play")
    for number, lesson in enumerate(LESSONS, 1):
        player.wait_for_text(".exercise-bar", f"Lesson {number} of 5")
        if lesson.name == "digging":
            player.reload().finish_timers()
        if lesson.name == "stock":
            player.tap("stock")
            player.wait_for_text("#announcer p:last-child", "does not come round again")
            player.play("d")
            player.press("Take it back")
            player.wait_for_moves(0)
        for made, move in enumerate(lesson.solution, 1):
            player.tap({"d": "stock", "w": "waste"}.get(move[0]) or move.split("-")[0])
            player.wait_for_moves(made)
        player.press("Next" if number < len(LESSONS) else "Play a game")
    player.page.locator(".exercise").wait_for(state="detached")
    assert player.table == own
    player.button(TODAYS_PUZZLE).wait_for()
    assert player.open_records()["Played"] == "0"


def test_a_puzzle_link_is_solved_by_keyboard_beside_the_game_and_remembered(new_player):
    player = new_player(settings={"safeHome": True}).visit("#deal=1")
    player.play("d")
    own, moves, puzzle = player.table, player.moves, find_puzzle(1)
    player.follow_link("#puzzle=1")
    player.wait_for_text(".exercise-bar", "Puzzle 1 · Easy")
    assert player.table == expected_table(puzzle.position())
    assert not player.page.get_by_role("timer").is_visible()
    player.page.keyboard.press("h")
    player.page.locator("[data-clue]").first.wait_for()
    assert player.page.locator(".exercise .clue").is_visible()
    assert player.page.get_by_role("heading", name="Empty a pile").is_visible()
    for made in range(1, len(puzzle.solution) + 1):
        player.page.keyboard.type("hh")
        player.page.locator('[data-hint="from"]').focus()
        player.page.keyboard.press("Enter")
        player.wait_for_moves(made)
    player.wait_for_text(".exercise", "★★☆Solved with a hint")
    player.wait_for_text(".exercise", "The idea: move the J♥ first")
    player.page.keyboard.press("Enter")
    player.wait_for_text(".exercise-bar", "Puzzle 5 · Easy")
    player.press("Leave")
    player.wait_for_moves(moves)
    player.wait_for_text("#announcer p:last-child", "Deal 1,")
    assert player.reload().table == own
    player.choose_from_more("Puzzles")
    player.wait_for_text("dialog", "1 of 1,200 solved · 2 stars")
    player.page.get_by_label("Hard").check()
    player.wait_for_text("dialog", "0 of 300 solved")
    player.page.get_by_label("Easy").check()
    player.page.get_by_role("button", name="Puzzle 1 · Easy 2 stars").click()
    player.wait_for_text(".exercise-bar", "Puzzle 1 · Easy")
    player.press("New deal")
    player.wait_for_text("#message", "Your last game is kept")
    player.press("Back to last game")
    assert player.table == own


def test_a_challenge_is_shown_survives_a_reload_and_is_judged_on_a_win(new_player):
    player = new_player(PHONE, {"seenRule.one-deck": True})
    player.visit("#deal=7&variant=one-deck&beat=900m3600s")
    player.wait_for_text(".notice", "A friend won this deal in 1:00:00 and 900 moves")
    player.reload().wait_for_text("#idle-offers", "To beat: 900 moves in 1:00:00")
    player.button("Learn to play").wait_for()
    player.play_to_win()
    for words in ("Your first win", "never used Undo", "You win the challenge", "took"):
        player.wait_for_text("#end-panel", words)
    player.page.get_by_role("button", name="Step up").tap()
    player.wait_for_moves(0)
    player.press(TODAYS_PUZZLE)
    player.wait_for_text(".exercise-bar", "Puzzle for")
    player.follow_link("#daily=2999-01-01")
    player.wait_for_text(".notice", "You are early")


def test_todays_offers_appear_in_a_background_tab_and_change_at_midnight(new_player):
    player = new_player(PHONE, {"seenTip": True}, timezone_id="UTC", fake_clock=False)
    player.page.clock.install(time=datetime(2026, 12, 25, 23, 0, tzinfo=UTC))
    player.page.add_init_script(
        "Object.defineProperty(document, 'hidden', { get: () => !window.isInView })"
    )
    player.visit().page.clock.run_for(3000)
    player.wait_until_idle()
    player.page.evaluate("isInView = true; document.dispatchEvent(new Event('visibilitychange'))")
    player.press(TODAYS_PUZZLE)
    player.wait_for_text(".exercise-bar", "Puzzle for")
    player.play(*find_puzzle(1199).solution)
    player.tap("stock")
    assert player.button("Next").is_visible()
    player.press("Leave")
    player.button("Learn to play").wait_for()
    player.button(TODAYS_PUZZLE).wait_for(state="detached")
    player.wait_until_idle()
    player.page.clock.fast_forward("01:00:00")
    player.button(TODAYS_PUZZLE).wait_for()


def test_presses_made_while_python_starts_are_acknowledged(new_player):
    player = new_player(PHONE)
    with player.visit_without_engine():
        player.press("New deal")
        player.wait_for_text("#message", "Setting out the cards")
        player.choose_from_more("Share")
        player.wait_for_text("dialog", "Starting")
        player.press("Close")
        player.choose_from_more("How to play")
        player.page.locator("dialog .primary").tap()
    player.wait_for_text(".exercise-bar", "Lesson 1")
    assert player.page.locator("dialog").count() == 0
    player.press("More")
    assert player.button("Share").count() == 0


@pytest.mark.parametrize(
    ("item", "opened"),
    [("Watch the coach finish", "Take over"), ("Review this game", "Close review")],
)
def test_the_coach_says_that_it_is_starting_for_a_watch_or_a_review(new_player, item, opened):
    player = new_player(PHONE).visit("#deal=7")
    player.play("d")
    player.visit_blank_page()
    with player.visit_without_engine():
        player.choose_from_more(item)
        player.wait_for_text("#message", "The coach is starting")
    player.button(opened).wait_for()
    assert "starting" not in player.page.inner_text("#message")
