from datetime import UTC, date, datetime

import pytest

from lucas.catalogue import grade_of, summary
from lucas.daily import daily_deal
from lucas.playing.game import Game
from lucas.playing.origin import numbered
from lucas.rules.deals import deal
from lucas.stored.links import encode_game_link
from support.player import PHONE, places_of


def test_a_first_visit_deals_a_proved_game_with_a_tip(sit):
    player = sit(PHONE).visit()
    assert grade_of(player.saved.origin.number, "two-deck")
    assert player.table == places_of(player.saved.origin.start)
    player.choose("How to play")
    odds = summary("two-deck")
    player.wait_for_text("dialog", f"{odds['winnable'] / odds['deals']:.2%}")
    player.press("Close")
    player.play("d")
    assert "Build down" not in player.reload().page.inner_text("#message")


def test_the_menu_deals_by_variant_grade_and_number(join):
    player = join().visit()
    player.press("Deal options")
    player.page.get_by_label("One deck").check()
    player.page.get_by_label("Hard").check()
    player.press("Deal")
    player.wait_for_text("#deal-name", "Hard")
    player.settle()
    assert grade_of(player.saved.origin.number, "one-deck") == "hard"

    player.press("Deal options")
    player.page.get_by_label("Deal number").fill("<b>12</b>")
    player.press("Play")
    player.wait_for_text("dialog", "“<b>12</b>” is not a deal number")
    player.page.get_by_label("Deal number").fill(" #1,234 ")
    player.page.keyboard.press("Enter")
    player.wait_for_text("#deal-name", "Deal 1234")
    assert player.table == places_of(deal(1234, "one-deck"))

    player.press("Deal options")
    player.page.get_by_label("Winnable").uncheck()
    player.press("Close", "New deal")
    player.settle()
    assert player.saved.origin.number > 100_000


def test_a_new_deal_by_mistake_can_be_taken_back(join):
    player = join().visit("#deal=1")
    player.play("d", "d")
    player.press("New deal", "Back to last game")
    player.wait_for_moves(2)
    assert (player.saved.origin.number, player.saved.facts.latest.given_up) == (1, False)


# Goes back as soon as it is offered, while the new deal's cards are still in the air.
GO_BACK_AT_ONCE = """() => new MutationObserver((_, watcher) => {
  const back = document.querySelector("#message button");
  if (back?.textContent !== "Back to last game") return;
  watcher.disconnect();
  setTimeout(() => back.click(), 100);
}).observe(document.getElementById("message"), { childList: true })"""


def test_going_back_to_fewer_decks_in_mid_deal_leaves_no_card_behind(join):
    player = join(reduced_motion="no-preference").visit("#deal=1&variant=one-deck")
    player.play("d")
    player.press("Deal options")
    player.page.get_by_label("Two decks").check()
    player.page.evaluate(GO_BACK_AT_ONCE)
    player.press("Deal")
    player.wait_for_text("#announcer", "two decks")
    player.wait_for_moves(1)
    player.page.wait_for_timeout(1000)
    assert player.page.locator(".card").count() == 52


def test_replays_with_other_decks_put_every_card_in_its_spot(join):
    player = join(reduced_motion="no-preference").visit("#deal=1")
    player.play("d")
    game = Game(deal(1, "one-deck"))
    game.play("d")
    player.follow(encode_game_link(numbered(1, "one-deck"), game))
    player.page.locator(".card").nth(52).wait_for(state="detached")
    player.press("Close review")
    player.page.locator(".card").nth(103).wait_for(state="attached")
    player.page.wait_for_timeout(1500)
    assert player.page.locator('.card:not([style*="translate"])').count() == 0


def test_links_dialogs_back_and_reload_leave_a_game_alone(sit):
    player = sit().visit("#deal=1")
    player.play("d", "d", "d")
    player.press("Undo")
    player.follow("#deal=<img src=x onerror=alert(1)>1")
    player.wait_for_text(".notice", "is not a deal number")
    assert player.page.locator(".notice img").count() == 0
    player.page.goto("about:blank")
    player.visit("#deal=2")
    player.press("Keep my game", "Settings")
    player.page.go_back()
    player.page.go_forward()
    player.ready().reload()
    game = player.saved.game
    assert (player.saved.origin.number, game.cursor, len(game.steps)) == (1, 2, 3)
    player.follow("#deal=2&utm_source=mail.")
    player.press("Open the link")
    player.wait_for_moves(0)
    assert player.table == places_of(deal(2))


@pytest.mark.parametrize(
    ("zone", "moment", "day"),
    [
        ("Pacific/Kiritimati", datetime(2026, 12, 24, 10, 30), date(2026, 12, 25)),
        ("Pacific/Pago_Pago", datetime(2026, 12, 26, 10, 30), date(2026, 12, 25)),
    ],
)
def test_the_daily_goes_by_the_local_date(sit, zone, moment, day):
    player = sit(timezone_id=zone)
    player.page.clock.set_system_time(moment.replace(tzinfo=UTC))
    player.visit().choose("Daily deal")
    player.press("Play today’s deal")  # noqa: RUF001
    player.wait_for_text("#deal-name", "Daily")
    assert player.table == places_of(deal(daily_deal(day)))


def test_a_daily_begun_before_midnight_counts_for_its_own_day_and_is_shared_without_spoilers(sit):
    player = sit(PHONE, timezone_id="UTC")
    player.page.clock.set_system_time(datetime(2026, 12, 25, 23, 50, tzinfo=UTC))
    player.visit("#daily=2026-12-25&variant=one-deck")
    player.page.clock.set_system_time(datetime(2026, 12, 26, 0, 10, tzinfo=UTC))
    player.win()
    player.page.evaluate("() => { navigator.share = async (data) => { window.shared = data; }; }")
    player.press("Share")
    player.page.get_by_role("button", name="Daily result").tap()
    shared = player.page.wait_for_function("() => window.shared").json_value()
    assert shared["url"].startswith(f"{player.url}#daily=2026-12-25&variant=one-deck&beat=")
    assert f"{player.moves} moves, without help" in shared["text"]
    player.press("Close")
    player.choose("Daily deal")
    player.button("25 December 2026: won").wait_for()
    assert player.page.locator("dialog dd").all_inner_texts() == ["1", "1"]
    assert player.button("27 December 2026: not played").is_disabled()
    player.press("Play today’s deal")  # noqa: RUF001
    player.wait_for_moves(0)
    assert player.saved.origin.day == date(2026, 12, 26)


def test_the_clock_stops_while_the_page_is_hidden(sit):
    player = sit()
    player.page.clock.install()
    player.visit("#deal=1").play("d")
    set_hidden = """(value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    player.page.clock.fast_forward("10:00")
    player.page.evaluate(set_hidden, True)
    player.page.clock.fast_forward("30:00")
    player.page.evaluate(set_hidden, False)
    player.settle()
    assert player.reload().page.inner_text("#clock").startswith("10:")
