import json
from itertools import permutations

import pytest

from lucas.catalogue import verdict_of
from lucas.coach.hints import Coach
from lucas.coach.losing_move import Budgets, LosingMoveSearch
from lucas.coach.luck import was_bad_luck, wins_with_most_orders
from lucas.coach.verdicts import Verdicts
from lucas.players.fair import fair_plan
from lucas.playing.game import Game
from lucas.rules.deals import deal
from lucas.rules.legality import play
from lucas.slices import run_to_end
from lucas.solver import solve
from lucas.stored.links import decode_link
from support.coaching import careless_game, follow_hints
from support.page import Page
from support.positions import SLIP, nearly_won, one_slip, stuck


def reviewed(game):
    findings = LosingMoveSearch(Coach(), game, game.cursor)
    run_to_end(findings.run())
    return findings


def test_the_losing_move_is_the_one_that_solving_every_position_finds():
    found = 0
    for number in range(1, 30):
        game = careless_game(number, "one-deck")
        winnable = [solve(position, None).verdict == "winnable" for position in game.positions]
        findings = reviewed(game)
        assert findings.is_exact and findings.last_winnable == sum(winnable) - 1
        if findings.candidate_move:
            before = game.positions[findings.last_winnable]
            assert solve(play(before, findings.advice.move), None).verdict == "winnable"
            found += 1
    assert found >= 3


def test_a_won_game_has_no_losing_move():
    game = Game(deal(7))
    game.play(*solve(deal(7)).moves)
    assert (reviewed(game).last_winnable, reviewed(game).candidate_move) == (game.cursor, None)


def test_a_game_lost_from_the_start_blames_no_move():
    findings = reviewed(Game(stuck()))
    assert (findings.last_winnable, findings.first_lost, findings.candidate_move) == (-1, 0, None)


def test_undecided_positions_make_the_review_inexact():
    game = Game(deal(3))
    game.play("d", "d")
    findings = LosingMoveSearch(Coach(), game, game.cursor, Budgets(2, 2, 2, 2))
    run_to_end(findings.run())
    assert not findings.is_exact and not findings.bad_luck


LOST_BY_THE_FAIR_PLAYER = 2
LOSES_IN_ANY_ORDER = "#deal=228&variant=one-deck&game=hihdkmzzzelaxzhizemjhebfezzfkzgf&v=1"


def test_a_move_that_loses_whatever_the_stock_holds_is_not_bad_luck():
    findings = reviewed(decode_link(LOSES_IN_ANY_ORDER).game)
    assert findings.is_exact and findings.candidate_move and not findings.bad_luck
    assert not run_to_end(
        wins_with_most_orders(Verdicts(), findings.position, findings.candidate_move)
    )


def test_bad_luck_is_a_losing_move_that_wins_with_most_orders_of_the_stock():
    said = set()
    for number in range(1, 250):
        findings = reviewed(careless_game(number, "one-deck"))
        position, played = findings.position, findings.candidate_move
        if played and 0 < len(position.stock) <= 4:
            orders = [position._replace(stock=order) for order in permutations(position.stock)]
            wins = sum(solve(play(order, played), None).verdict == "winnable" for order in orders)
            said.add(mostly_wins := run_to_end(wins_with_most_orders(Verdicts(), position, played)))
            assert mostly_wins == (2 * wins > len(orders)), number
        if len(said) == 2:
            return
    pytest.fail(f"only met {said}")


def test_only_the_fair_players_own_move_can_be_bad_luck():
    position = deal(7)
    own = run_to_end(fair_plan(position))[0]
    assert own != "d" and run_to_end(was_bad_luck(Verdicts(), position, own))
    assert not run_to_end(was_bad_luck(Verdicts(), position, "d"))


def test_a_fair_hint_does_not_recommend_the_move_just_shown_to_lose():
    coach = Coach()
    game, hints = follow_hints(deal(LOST_BY_THE_FAIR_PLAYER, "one-deck"), coach, fair=True)
    search = LosingMoveSearch(coach, game, game.cursor)
    run_to_end(search.run())
    assert search.is_exact and hints[search.last_winnable].move == search.candidate_move
    hint = run_to_end(coach.fair_hint(Game(search.position)))
    assert hint.outlook == "winnable" and hint.move != search.candidate_move


def test_every_answer_so_far_is_true_and_progress_only_rises():
    for number in (500_019, 500_034):
        game = careless_game(number)
        coach, seen = Coach(), []
        search = LosingMoveSearch(coach, game, game.cursor)
        for _ in search.run():
            seen.append((search.share, search.last_winnable, -search.first_lost))
            if search.candidate_move:
                assert search.advice.move == coach.verdicts.lines[search.position][0]
        assert all(sorted(column) == list(column) for column in zip(*seen, strict=True))
        assert search.is_exact and search.share == 1 and len({row[1] for row in seen}) > 2


def test_rewinding_early_lets_the_search_go_on():
    page = Page(deal(500_034))
    page.play(*careless_game(500_034).moves)
    page.ask("findLosingMove")
    assert "findLosingMove" in page.ask("rewind", cursor=3)["jobs"]
    assert page.finish_jobs()["exact"]


@pytest.mark.parametrize("way", ["findLosingMove", "review"])
def test_a_tap_at_the_losing_move_makes_the_better_move(way):
    page = Page(one_slip())
    page.play(SLIP)
    if way == "findLosingMove":
        found = page.job("findLosingMove")
        page.ask("rewind", cursor=0)
    else:
        found = page.job("review", cursor=0)["findings"]
        page.ask("playOn")
    move = found["better"]["move"]
    assert page.view["plays"][move["from"]][0]["tap"] == move["to"]


def test_a_deal_lost_from_the_start_offers_no_rewind():
    number = next(n for n in range(1, 999) if verdict_of(n, "one-deck") == "lost")
    page = Page(deal(number, "one-deck"))
    page.play("d")
    assert page.view["canRewind"]
    page.job("hint")
    assert not page.view["canRewind"]
    page.ask("deal", number=str(number), variant="one-deck")
    assert not page.ask("draw")["view"]["canRewind"]
    page = Page(one_slip())
    page.play(SLIP)
    page.job("hint")
    assert page.view["canRewind"]


def test_a_dead_end_learns_that_there_is_no_rewind_while_the_live_verdict_is_busy():
    page = Page(stuck(), verdict=True)
    assert "verdict" in page.ask("draw")["jobs"]
    assert page.ask("preSolve")["started"] == "preSolve"
    page.finish_jobs()
    assert page.view["canRewind"] is False


def test_rewinding_shows_both_moves_and_keeps_redo():
    page = Page(one_slip())
    page.play(SLIP)
    assert page.job("hint")["outlook"] in ("lost", "blocked")
    found = page.job("findLosingMove")
    assert (found["lastWinnable"], found["exact"], found["badLuck"]) == (0, True, False)
    assert found["played"]["from"] == "10" and found["better"]["move"] != found["played"]
    view = page.ask("rewind", cursor=0)["view"]
    assert (view["moves"], view["length"], view["helped"]) == (0, 1, True)


def test_a_review_changes_nothing_until_play_on():
    page = Page()
    page.play("d", "d", "d")
    page.job("review")
    assert page.ask("seek", cursor=1)["view"]["plays"] == {}
    assert json.loads(page.save)["branches"][0]["cursor"] == 3
    view = page.ask("playOn")["view"]
    assert (view["moves"], view["length"], view["mode"]) == (1, 3, "playing")


def test_the_live_verdict_is_kept_for_each_position():
    page = Page(one_slip(), verdict=True)
    assert page.view["verdict"] == "thinking" and not page.view["helped"]
    assert page.events()[-1]["view"]["verdict"] == "winnable"
    assert page.move(*SLIP.split("-"))["view"]["verdict"] == "thinking"
    assert page.events()[-1]["view"]["verdict"] == "lost"
    assert page.ask("undo")["view"]["verdict"] == "winnable"
    assert page.finish_jobs() is None


@pytest.mark.parametrize("job", ["preSolve", "findLosingMove", "hint"])
def test_the_live_verdict_is_shown_whichever_job_finds_it(job):
    page = Page(one_slip())
    page.ask(job)
    page.options["verdict"] = True
    assert page.ask("refresh")["view"]["verdict"] == "thinking"
    assert page.events()[-1]["view"]["verdict"] == "winnable"


def test_a_won_game_is_not_still_winnable():
    page = Page(nearly_won(), verdict=True, autoComplete=True)
    page.play("d", "w-f")
    assert page.view["state"] == "won" and "verdict" not in page.view
    assert page.job("review")["won"]


def test_the_live_verdict_rests_while_the_page_is_hidden():
    page = Page(verdict=True, hidden=True)
    assert page.finish_jobs() is None
    page.options["hidden"] = False
    page.job("refresh")
    assert page.view["verdict"] == "winnable"


def test_a_search_that_runs_out_gives_unknown():
    known = Verdicts(full_budget=3)
    assert run_to_end(known.decide(deal(7))) == known.of(deal(7)) == "unknown"


def test_searching_ahead_shows_nothing_and_is_not_help():
    page = Page()
    assert page.job("preSolve") == {}
    assert not page.ask("refresh")["view"]["helped"] and "verdict" not in page.view
    page.options["verdict"] = True
    assert page.ask("refresh")["view"]["verdict"] == "winnable"


def test_a_move_stops_the_search_about_the_position_before_it():
    page = Page()
    page.ask("hint")
    assert "hint" not in page.ask("draw")["jobs"]
    assert page.finish_jobs() is None
