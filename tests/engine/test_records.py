import json
from datetime import date

import pytest

from lucas.daily import daily_deal
from lucas.rules.variants import VARIANTS
from lucas.solver import solve
from support.page import Page


def win(page, ticks=10):
    page.play(*solve(page.game.position).moves, ticks=ticks)


def totals(page, variant="one-deck"):
    return page.summary(variant)["totals"]


def fresh(page, **fields):
    page.ask("daily" if "date" in fields else "deal", variant="one-deck", **fields)
    return page


def test_a_game_counts_from_its_first_move():
    page = fresh(Page())
    assert totals(page)["played"] == 0
    page.play("d")
    page.ask("undo")
    assert (totals(page)["played"], totals(page)["won"], totals(page)["rate"]) == (1, 0, 0)


def test_a_win_counts_once_whatever_happens_next():
    page = fresh(Page())
    win(page)
    first, moves = totals(page), page.view["moves"]
    page.ask("undo")
    page.ask("redo")
    page.ask("restart")
    win(page, ticks=1)
    page.job("review", cursor=5)
    page.ask("playOn")
    win(page)
    page.reload()
    page.ask("restart")
    page.play("d")
    fresh(page)
    assert totals(page) == first
    assert (first["played"], first["won"], first["unaided"]) == (1, 1, 1)
    assert (first["bestTime"], first["fewestMoves"]) == (10 * (moves - 1), moves)


def test_giving_up_ends_a_streak_and_going_back_mends_it():
    page = Page()
    for _ in range(2):
        win(fresh(page))
    fresh(page).play("d")
    abandoned = page.view["id"]
    assert totals(page)["streak"] == 2
    fresh(page)
    assert (totals(page)["streak"], totals(page)["bestStreak"]) == (0, 2)
    page.ask("resume", game=abandoned)
    win(page)
    assert (totals(page)["streak"], totals(page)["played"]) == (3, 3)
    assert sum(grade["won"] for grade in page.summary("one-deck")["grades"].values()) == 3
    assert totals(page, "two-deck")["played"] == 0


def test_the_solvers_win_is_a_helped_win_and_sets_no_best():
    page = fresh(Page())
    while page.view["state"] != "won":
        page.job("hint")
        page.ask("watch")
        assert "error" not in page.ask("solverMove")
    assert [totals(page)[key] for key in ("won", "unaided", "bestTime")] == [1, 0, None]


def test_two_tabs_that_win_one_game_count_one_win():
    one = fresh(Page())
    one.play("d")
    one.ask("undo")
    other = Page(device=one.device)
    win(one)
    win(other)
    assert (totals(one)["played"], totals(one)["won"]) == (1, 1)


@pytest.mark.parametrize(
    ("today", "streak"), [("2027-01-01", 2), ("2027-01-02", 2), ("2027-01-03", 0)]
)
def test_the_daily_streak_runs_by_the_dates_of_the_deals(today, streak):
    page = Page()
    for day in ("2026-12-31", "2027-01-01", "2026-12-20", "2026-12-21", "2026-12-22", "2027-02-01"):
        page.ask("daily", date=day, variant="one-deck")
        win(page)
    page.ask("daily", date="2026-12-30", variant="one-deck")
    page.play("d")
    calendar = page.summary("one-deck", today)["calendar"]
    assert (calendar["streak"], calendar["bestStreak"]) == (streak, 3)
    assert (calendar["days"]["2026-12-30"], calendar["days"]["2026-12-31"]) == ("tried", "won")


def test_an_import_merges_and_is_harmless_to_repeat():
    phone, laptop = Page(), Page()
    laptop.now += 10**9
    win(fresh(phone))
    fresh(phone).play("d")
    win(fresh(laptop))
    phone.device.add_text("aside:1", "?")
    for _ in range(2):
        imported = laptop.import_file(phone.export(felt="blue"))
        assert (totals(laptop)["played"], totals(laptop)["won"]) == (3, 2)
    assert laptop.view["id"] == phone.view["id"]
    assert (imported["settings"]["felt"], json.loads(laptop.export())["aside"]) == ("blue", ["?"])


def test_a_damaged_record_is_counted_and_exported_untouched():
    page = fresh(Page())
    win(page)
    newer = '{"format": "lucas-game", "version": 9}'
    page.device.add_text("x", newer)
    reply = page.summary("one-deck")
    assert (reply["unreadableCount"], reply["totals"]["won"]) == (1, 1)
    assert json.loads(page.export())["aside"] == [newer]


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda text: text[:-20], "file_cut_short"),
        (lambda text: text.replace('"history":"z', '"history":"aa'), "bad_history"),
        (lambda text: text.replace('"version": 3', '"version": 4', 1), "newer_version"),
        (lambda text: text.replace('"turns":1', '"turns":-1'), "damaged"),
        (lambda text: "{}", "wrong_format"),
    ],
)
def test_a_bad_import_gives_its_cause_and_no_records(spoil, code):
    page = Page()
    page.play("d")
    event = page.import_file(spoil(page.export()))
    assert event["error"]["code"] == code and page.ask("merge", games=[])["error"]


def test_a_win_in_any_variant_makes_a_veteran():
    page = fresh(Page(), number="7")
    asked = {"variant": "forty-thieves", "today": "2026-12-25"}
    page.play("d")
    assert not page.ask("dailyResults", **asked)["hasWon"]
    win(page)
    assert page.ask("dailyResults", **asked)["hasWon"]


def test_cards_home_count_in_every_game_and_time_and_moves_in_wins():
    page = fresh(Page(), number="7")
    assert totals(page)["bestHome"] is totals(page)["averageHome"] is None
    page.play(*solve(page.game.position).moves[:30])
    home = sum(map(len, page.game.position.foundations))
    assert 4 < home == totals(page)["bestHome"] == totals(page)["averageHome"]
    assert totals(page)["averageTime"] is totals(page)["averageMoves"] is None
    page.ask("restart")
    page.play("d")
    assert (page.ask("lossSummary")["best"], totals(page)["bestHome"]) == (home, home)
    wins = []
    for number, ticks in (("8", 10), ("9", 30)):
        win(fresh(page, number=number), ticks)
        wins.append(page.view["win"])
    page.reload()
    found = totals(page)
    assert (found["bestHome"], found["averageHome"]) == (52, round((home + 104) / 3))
    assert found["averageMoves"] == pytest.approx(sum(w["moves"] for w in wins) / 2, abs=0.5)
    assert found["averageTime"] == sum(w["elapsed"] for w in wins) / 2


@pytest.mark.parametrize(("undone", "attempts"), [(1, 1), (20, 2)])
def test_the_best_attempt_outlasts_going_back_and_a_slip_does_not(undone, attempts):
    page = fresh(Page(), number="7")
    line = solve(page.game.position).moves
    last = next(at for at in range(25, len(line)) if line[at].endswith("f"))
    page.play(*line[: last + 1])
    home = totals(page)["bestHome"]
    cursor = next(at for at in range(last + 1 - undone, 0, -1) if line[at] != "d")
    page.ask("rewind", cursor=cursor)
    page.play(next(move for move in page.game.legal_moves() if move != line[cursor]))
    assert len(page.reload()["view"]["lines"]) == attempts
    assert undone == 1 or totals(page)["bestHome"] == home


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(
    "ways",
    ["date hint number", "date move hint link", "number hint date", "date move number hint date"],
)
def test_help_on_a_daily_stays_with_its_deal(variant, ways):
    page, number = Page(), daily_deal(date(2026, 12, 25), variant)
    steps = {
        "date": lambda: page.ask("daily", date="2026-12-25", variant=variant),
        "number": lambda: page.ask("deal", number=str(number), variant=variant),
        "link": lambda: page.ask("link", link=f"#deal={number}&variant={variant}", sure=True),
        "move": lambda: page.play("d"),
        "hint": lambda: (page.job("hint"), page.reload()),
    }
    for way in ways.split():
        steps[way]()
    assert (page.view["deal"], page.view["helped"]) == (number, True)
    assert not page.ask("deal", variant=variant)["view"]["helped"]
