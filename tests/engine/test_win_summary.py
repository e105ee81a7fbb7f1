"""What is said about a win or a loss, and sending it to a friend."""

import json
from datetime import date

import pytest

from lucas import solve
from lucas.catalogue import grade_of
from lucas.puzzles.collection import find_puzzle
from lucas.rules.variants import VARIANTS
from lucas.stored.milestones import compare_with_best, milestones, step_up
from lucas.stored.summaries import Summary
from support.page import Page

TODAY = date(2026, 12, 25)
FIRST_OF = {grade_of(number, "two-deck"): number for number in range(99, 0, -1)}
WIN = Summary(0, "", "two-deck", FIRST_OF["easy"], None, "won", 200, 600_000, undone=True)


def history(*changes):
    """Games that are each a plain win but for their changes."""
    return [WIN._replace(at=at, id=str(at), **change) for at, change in enumerate(changes)]


def feats(*changes):
    """Those of the last of these games."""
    games = history(*changes)
    return [(feat, n) if n else feat for feat, n in milestones(games, games[-1].id, TODAY)]


LOST = {"outcome": "givenUp"}
HELPED_ELSEWHERE = {"helped": True, "number": FIRST_OF["medium"]}


@pytest.mark.parametrize(
    ("games", "notable"),
    [
        ([LOST, {"undone": False}], ["first_win", "no_undo"]),
        ([{}, LOST, {}], []),
        ([{}, LOST, {"number": FIRST_OF["hard"]}], ["first_of_grade"]),
        ([HELPED_ELSEWHERE, LOST, {}], ["first_unaided"]),
        ([{"helped": True, "undone": False}], []),
        ([{}, {"helped": True, "number": FIRST_OF["hard"]}], []),
        ([{}, HELPED_ELSEWHERE, {}], []),
        ([{}, HELPED_ELSEWHERE, {}, {}], [("best_streak", 2)]),
        ([{}, HELPED_ELSEWHERE | {"day": "2026-12-24"}, {"day": "2026-12-25"}], []),
        ([{}, LOST | {"helped": True}, {"moves": 199, "elapsed": 1}], []),
        ([{}, LOST, {"elapsed": 1}], ["best_time"]),
        ([{}, LOST, {"moves": 199}], ["fewest_moves"]),
        ([{}, LOST, {"moves": 199, "elapsed": 1, "helped": True}], []),
        ([{}, {}], [("streak", 2)]),
        ([{}, {}, LOST, {}, {}], [("streak", 2)]),
        ([{}, LOST, {}, {}], [("best_streak", 2)]),
        ([{"day": "2026-12-24"}, LOST, {"day": "2026-12-25"}], [("day_streak", 2)]),
        ([{"day": "2026-12-25"}, LOST, {"day": "2026-12-24"}], []),
        ([{"number": None, "undone": False}], []),
    ],
)
def test_only_what_is_true_of_a_win_is_notable(games, notable):
    assert feats(*games) == notable


@pytest.mark.parametrize(
    ("earlier", "last", "expected"),
    [
        ([], {}, ("first", 0)),
        ([{"home": 50, "number": None}], {}, ("first", 0)),
        ([{"home": 29}], {}, ("above", 29)),
        ([{"home": 30}], {}, ("level", 30)),
        ([{"home": 8, "peak": 31}], {}, ("below", 31)),
        ([{"home": 29}], {"peak": 40}, ("below", 40)),
        ([{"home": 29}], {"helped": True}, ("helped", 29)),
        ([{"home": 29, "helped": True}], {}, ("helped", 29)),
        ([{"home": 104, "outcome": "won"}], {}, ("won", 104)),
    ],
)
def test_a_loss_with_30_cards_home_is_compared_with_the_best(earlier, last, expected):
    games = history(*(LOST | game for game in earlier), {"outcome": "open", "home": 30} | last)
    assert compare_with_best(games, games[-1].id, 30) == expected


def test_the_steps_up_lead_through_every_game_and_end():
    steps, step = [], ("fortunes-favor", "hard")
    while step := step_up(*step):
        steps.append(step)
    assert steps[:2] == [("fortunes-favor", "expert"), ("two-deck", "easy")]
    assert {variant for variant, _ in steps} == set(VARIANTS)
    assert (len(steps), steps[-1]) == (25, ("forty-thieves", "expert"))


def won(page, link):
    page.ask("link", link=link, sure=True, today=str(TODAY))
    line = solve(page.game.position).moves
    page.play(*line, ticks=1500)
    return line


def test_a_win_is_debriefed_and_sent_and_the_friend_has_it_to_beat():
    page = Page()
    line = won(page, "#daily=today&variant=one-deck")
    told, number = page.ask("winSummary"), page.view["deal"]
    assert told["earned"]
    assert [note["feat"] for note in told["notable"]] == ["first_win", "no_undo"]
    assert tuple(told["stepUp"].values()) == step_up("one-deck", grade_of(number, "one-deck"))
    assert page.job("par")["par"] == len(line)
    win = page.view["win"]
    assert page.summary("one-deck")["calendar"]["results"] == {str(TODAY): win}

    friend = Page()
    assert friend.ask("link", link=page.ask("share")["links"]["challenge"])["challenged"]
    assert (friend.view["daily"], friend.view["moves"]) == (str(TODAY), 0)
    whole_seconds = {"elapsed": win["elapsed"] // 1000 * 1000}
    assert friend.ask("progress")["rivals"] == {f"one-deck/{number}": win | whole_seconds}


def take_a_hint(page):
    page.job("hint")


def rewind(page):
    page.play("d")
    page.ask("rewind", cursor=0)


def review(page):
    page.play("d")
    page.job("review")
    page.ask("endReview")
    page.ask("undo")


def take_a_hint_in_an_earlier_game(page):
    take_a_hint(page)
    page.play(*solve(page.game.position).moves)
    page.ask("playAgain", game=page.view["id"])


@pytest.mark.parametrize("get_help", [take_a_hint, rewind, review, take_a_hint_in_an_earlier_game])
def test_a_win_with_help_earns_no_praise_par_or_step_up(get_help):
    page = Page()
    page.ask("deal", number="7", variant="one-deck")
    get_help(page)
    page.play(*solve(page.game.position).moves)
    told = page.ask("winSummary")
    assert page.view["state"] == "won"
    assert (told["earned"], told["notable"], told["stepUp"]) == (False, [], None)


def test_a_win_by_the_solver_is_neither_praised_nor_a_challenge():
    page = Page()
    page.ask("deal", number="7", variant="one-deck")
    page.ask("watch")
    while page.view["mode"] == "watching":
        page.job("hint")
        page.ask("solverMove")
    assert page.view["state"] == "won"
    assert page.view["win"]["borrowed"]
    assert page.ask("winSummary")["notable"] == []
    assert "challenge" not in page.ask("share")["links"]


@pytest.mark.parametrize("kind", ["daily", "puzzle"])
def test_a_link_to_a_date_still_to_come_opens_and_says_so(kind):
    page = Page()
    assert page.ask("link", link=f"#{kind}=2026-12-26", today=str(TODAY))["early"] == "2026-12-26"
    assert "early" not in page.ask("link", link=f"#{kind}=2026-12-25")


@pytest.mark.parametrize("link", ["#puzzle=12", "#puzzle=2026-12-01", "#lesson=2"])
def test_a_reload_finds_the_puzzle_or_lesson_until_it_is_left(link):
    page = Page()
    shown = page.ask("link", link=link)["view"]["exercise"]
    assert page.reload()["view"]["exercise"] == shown
    page.ask("endPuzzle")
    assert page.reload()["view"]["mode"] == "playing"


def solved(number):
    page = Page()
    page.ask("puzzle", number=number)
    page.play(*find_puzzle(number).solution)
    return page


def test_progress_is_exported_and_merged_and_a_damaged_one_stops_the_import():
    text, other = solved(1).export(), solved(2)
    assert other.import_file(text)["hadProgress"]
    assert list(json.loads(other.ask("progress")["progress"])["puzzles"]) == ["1", "2"]
    damaged = other.import_file(text.replace('"stars": 3', '"stars": 9'))
    assert damaged["error"]["values"] == {"what": "progress", "key": "stars"}


def test_progress_from_a_newer_version_goes_into_an_export_as_it_is():
    newer = '{"format":"lucas-progress","version":2}'
    text = Page().export_file(aside=[], progress=newer)["text"]
    assert (json.loads(text)["aside"], json.loads(text)["progress"]) == ([newer], None)
