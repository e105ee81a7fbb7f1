from datetime import UTC, date, datetime

from lucas.catalogue import grade_of, summary
from lucas.daily import daily_deal
from lucas.playing.game import Game
from lucas.playing.origin import numbered
from lucas.rules.deals import deal
from lucas.stored.links import encode_game_link
from support.player import PHONE, expected_table

MINUTE_MS = 60_000


def test_a_first_visit_deals_a_proved_game_with_a_tip(new_player):
    player = new_player(PHONE).visit()
    assert grade_of(player.saved.origin.number, "two-deck")
    assert player.table == expected_table(player.saved.origin.start)
    player.choose_from_more("How to play")
    odds = summary("two-deck")
    player.wait_for_text("dialog", f"{odds['winnable'] / odds['deals']:.2%}")
    player.press("Close")
    player.play("d")
    assert "Build down" not in player.reload().page.inner_text("#message")


def test_the_menu_deals_by_grade_and_number(shared_player):
    player = shared_player().visit()
    player.choose_game("Lucas, one deck")
    player.press("Deal options")
    player.page.get_by_label("Hard").check()
    player.press("Deal")
    player.wait_for_text("#deal-name", "Hard")
    player.wait_until_idle()
    assert grade_of(player.saved.origin.number, "one-deck") == "hard"

    player.press("Deal options")
    player.page.get_by_label("Deal number").fill("<b>12</b>")
    player.press("Play")
    player.wait_for_text("dialog", "“<b>12</b>” is not a deal number")
    player.page.get_by_label("Deal number").fill(" #1,234 ")
    player.page.keyboard.press("Enter")
    player.wait_for_text("#deal-name", "Deal 1234")
    assert player.table == expected_table(deal(1234, "one-deck"))

    player.press("Deal options")
    player.page.get_by_label("Winnable").uncheck()
    player.press("Close", "New deal")
    player.wait_until_idle()
    assert player.saved.origin.number > 100_000


def test_a_new_deal_by_mistake_can_be_taken_back(shared_player):
    player = shared_player().visit("#deal=1")
    player.play("d", "d")
    player.press("New deal", "Back to last game")
    player.wait_for_moves(2)
    assert (player.saved.origin.number, player.saved.record.latest.given_up) == (1, False)


def test_going_back_to_fewer_decks_in_mid_deal_leaves_no_card_behind(shared_player):
    player = shared_player(reduced_motion="no-preference").visit("#deal=1&variant=one-deck")
    player.play("d")
    with player.paused_timers():
        player.page.evaluate("location.hash = '#deal=77'")
        player.page.locator(".card").nth(103).wait_for(state="attached")
        player.advance_time(100)
        player.press("Undo")
        player.finish_timers()
    assert player.page.locator(".card").count() == 52


def test_replays_with_other_decks_position_every_card(shared_player):
    player = shared_player(reduced_motion="no-preference").visit("#deal=1")
    player.play("d")
    game = Game(deal(1, "one-deck"))
    game.play("d")
    player.follow_link(encode_game_link(numbered(1, "one-deck"), game))
    player.page.locator(".card").nth(52).wait_for(state="detached")
    player.press("Close review")
    player.page.locator(".card").nth(103).wait_for(state="attached")
    player.finish_timers()
    assert player.page.locator('.card:not([style*="translate"])').count() == 0


def test_links_dialogs_back_and_reload_leave_a_game_alone(new_player):
    player = new_player().visit("#deal=1")
    player.play("d", "d", "d")
    player.press("Undo")
    player.follow_link("#deal=<img src=x onerror=alert(1)>1")
    player.wait_for_text(".notice", "is not a deal number")
    assert player.page.locator(".notice img").count() == 0
    player.page.goto("about:blank")
    player.visit("#deal=2")
    player.press("Keep my game", "Settings")
    player.page.go_back()
    player.page.go_forward()
    player.wait_until_ready().reload()
    game = player.saved.game
    assert (player.saved.origin.number, game.cursor, len(game.steps)) == (1, 2, 3)
    player.follow_link("#deal=2&utm_source=mail.")
    player.press("Open the link")
    player.wait_for_moves(0)
    assert player.table == expected_table(deal(2))


def test_the_daily_goes_by_the_local_date(new_player):
    player = new_player(fake_clock=False)
    player.page.clock.set_fixed_time(datetime(2026, 12, 25, 10, 30, tzinfo=UTC))
    player.visit()
    for zone, day in [("Pacific/Pago_Pago", 24), ("Pacific/Kiritimati", 26)]:
        player.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        player.choose_from_more("Daily deal")
        player.press("Play today’s deal")  # noqa: RUF001
        player.wait_for_text("#deal-name", "Daily")
        assert player.table == expected_table(deal(daily_deal(date(2026, 12, day))))


def test_a_daily_begun_before_midnight_counts_for_its_day_and_can_be_shared(new_player):
    player = new_player(PHONE, timezone_id="UTC", fake_clock=False)
    player.page.clock.set_fixed_time(datetime(2026, 12, 25, 23, 50, tzinfo=UTC))
    player.visit("#daily=2026-12-25&variant=one-deck")
    player.page.clock.set_fixed_time(datetime(2026, 12, 26, 0, 10, tzinfo=UTC))
    player.play_to_win()
    player.page.evaluate("() => { navigator.share = async (data) => { window.shared = data; }; }")
    player.press("Share")
    player.page.get_by_role("button", name="Daily result").tap()
    shared = player.page.wait_for_function("() => window.shared").json_value()
    assert list(shared) == ["text"]  # Copy in the iOS share sheet can drop a separate `url`.
    assert shared["text"].startswith("Lucas, one deck, daily deal for")
    assert f" {player.url}#daily=2026-12-25&variant=one-deck&beat=" in shared["text"]
    assert f"{player.moves} moves, without help" in shared["text"]
    player.press("Close")
    player.choose_from_more("Daily deal")
    player.button("25 December 2026: won").wait_for()
    assert player.page.locator("dialog dd").all_inner_texts() == ["1", "1"]
    assert player.button("27 December 2026: not played").is_disabled()
    player.press("Play today’s deal")  # noqa: RUF001
    player.wait_for_moves(0)
    assert player.saved.origin.day == date(2026, 12, 26)


def test_the_clock_stops_while_the_page_is_hidden(shared_player):
    player = shared_player().visit("#deal=11")
    player.play("d")
    player.skip_time(10 * MINUTE_MS)
    player.set_hidden(True)
    player.skip_time(30 * MINUTE_MS)
    player.set_hidden(False)
    assert player.page.get_by_role("timer").inner_text().startswith("10:")
    assert player.saved.elapsed // MINUTE_MS == 10
