import json

import pytest

from lucas.coach import review, verdicts
from lucas.coach.hints import Coach, fair_plan
from lucas.coach.review import Review
from lucas.playing.game import Game
from lucas.rules.deals import deal
from lucas.rules.legality import play
from lucas.solver import solve
from lucas.solver.slices import finish
from support.coaching import careless_game
from support.page import Page
from support.positions import SLIP, one_slip, stuck


def reviewed(game):
    findings = Review(Coach(), game, game.cursor)
    finish(findings.run())
    return findings


def test_the_losing_move_is_the_one_that_solving_every_position_finds():
    found = 0
    for number in range(1, 60):
        game = careless_game(number, "one-deck")
        winnable = [solve(position, None).verdict == "winnable" for position in game.positions]
        findings = reviewed(game)
        assert findings.is_exact and findings.last_winnable == sum(winnable) - 1
        if findings.suspect:
            before = game.positions[findings.last_winnable]
            assert solve(play(before, findings.better), None).verdict == "winnable"
            found += 1
    assert found >= 5


def test_a_won_game_has_no_losing_move():
    game = Game(deal(7))
    game.play(*solve(deal(7)).moves)
    assert (reviewed(game).last_winnable, reviewed(game).suspect) == (game.cursor, None)


def test_a_game_lost_from_the_start_blames_no_move():
    findings = reviewed(Game(stuck()))
    assert (findings.last_winnable, findings.first_lost, findings.suspect) == (-1, 0, None)


def test_undecided_positions_make_the_review_inexact(monkeypatch):
    monkeypatch.setattr(review, "_BUDGETS", (2,))
    game = Game(deal(3))
    game.play("d", "d")
    findings = reviewed(game)
    assert not findings.is_exact and not findings.bad_luck


def test_the_fair_players_own_loss_is_bad_luck():
    for number in range(1, 400):
        game = Game(deal(number, "one-deck"))
        while not game.won and (plan := finish(fair_plan(game.position))):
            game.play(plan[0])
            if game.cursor > 300:
                break
        if not game.won and reviewed(game).suspect:
            assert reviewed(game).bad_luck
            return
    pytest.fail("the fair player lost no winnable deal")


def test_going_back_shows_both_moves_and_keeps_redo():
    page = Page(one_slip())
    page.play(SLIP)
    assert page.job("hint")["outlook"] in ("lost", "blocked")
    found = page.job("back")
    assert (found["lastWinnable"], found["exact"], found["badLuck"]) == (0, True, False)
    assert found["played"]["from"] == "10" and found["better"] != found["played"]
    view = page.ask("goBack", cursor=0)["view"]
    assert (view["moves"], view["length"], view["helped"]) == (0, 1, True)


def test_a_review_changes_nothing_until_play_on():
    page = Page()
    page.play("d", "d", "d")
    page.job("review")
    assert page.ask("peek", cursor=1)["view"]["plays"] == {}
    assert json.loads(page.save)["cursor"] == 3
    view = page.ask("playOn")["view"]
    assert (view["moves"], view["length"], view["mode"]) == (1, 3, "playing")


def test_the_live_verdict_is_kept_for_each_position():
    page = Page(one_slip(), verdict=True)
    assert page.view["verdict"] == "thinking" and page.view["helped"]
    assert page.think()["verdict"] == "winnable"
    assert page.move(*SLIP.split("-"))["view"]["verdict"] == "thinking"
    assert page.think()["verdict"] == "lost"
    assert page.ask("undo")["view"]["verdict"] == "winnable"
    assert not page.api.busy()


@pytest.mark.parametrize("job", ["ahead", "back", "hint"])
def test_the_live_verdict_is_told_whichever_job_finds_it(job):
    page = Page(one_slip())
    page.ask(job)
    page.options["verdict"] = True
    assert page.ask("look")["view"]["verdict"] == "thinking"
    assert page.think()["verdict"] == "winnable"


def test_the_live_verdict_rests_while_the_page_is_hidden():
    page = Page(verdict=True, hidden=True)
    assert not page.api.busy()
    page.options["hidden"] = False
    assert page.job("look")["verdict"] == "winnable"


def test_a_search_that_runs_out_could_not_tell(monkeypatch):
    monkeypatch.setattr(verdicts, "FULL_BUDGET", 3)
    known = verdicts.Verdicts()
    assert finish(known.decide(deal(7), 3)) == known.of(deal(7)) == "unknown"


def test_thinking_ahead_tells_nothing_and_is_not_help():
    page = Page()
    assert page.job("ahead") == {"job": "ahead", "done": True}
    assert page.api.session.verdict() == "winnable"
    assert not page.ask("look")["view"]["helped"] and "verdict" not in page.view


def test_a_move_stops_the_thinking_about_the_position_before_it():
    page = Page()
    page.ask("hint")
    page.api.think(0)
    assert page.ask("draw")["job"] is None
    assert page.think() is None
