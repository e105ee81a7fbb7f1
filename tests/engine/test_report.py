import json
import random
from functools import cache

import pytest

from lucas.cli.main import main
from lucas.coach.habits import habits
from lucas.coach.hints import Coach
from lucas.coach.losing_move import Budgets, LosingMoveSearch
from lucas.coach.report import Report
from lucas.coach.score_estimate import estimated_score
from lucas.coach.themes import theme_of
from lucas.players.fair import play_fair
from lucas.playing.game import Game
from lucas.playing.origin import numbered
from lucas.rules.deals import deal
from lucas.rules.legality import legal_moves, replay
from lucas.rules.moves import DRAW
from lucas.rules.variants import VARIANTS, Variant
from lucas.slices import run_to_end
from lucas.stored.links import encode_game_link
from support.coaching import careless_game
from support.page import Page

# A one-deck game with a plain mistake in it.
CARELESS = 2


def report_on(start, moves):
    game = Game(start)
    game.play(*moves)
    report = Report(game.positions, game.moves)
    run_to_end(report.run())
    return report


@cache
def careless_report(number, variant):
    return report_on(deal(number, variant), careless_game(number, variant).moves)


# test_coach_family.py has the games with other moves.
@pytest.mark.parametrize("variant", [name for name, row in VARIANTS.items() if row.has_lucas_moves])
def test_a_beginners_mistakes_have_short_better_lines_and_true_themes(variant):
    report = careless_report(CARELESS, variant)
    assert 1 <= len(report.mistakes) <= 3
    for at, played, better, theme, *_ in report.mistakes:
        position = report.positions[at]
        assert report.moves[at : at + len(played)] == played
        assert DRAW not in (*played[:-1], *better[:-1]) and len(better) - better.count(DRAW) <= 6
        assert replay(position, better) != replay(position, played)
        assert theme_of(position, played, better) == theme


def test_reshuffling_the_unseen_cards_changes_no_judgement():
    start, moves = deal(CARELESS), careless_game(CARELESS).moves[:30]
    seen = moves.count(DRAW)
    unseen = random.Random(1).sample(start.stock[seen:], len(start.stock) - seen)
    other = start._replace(stock=(*start.stock[:seen], *unseen))
    one, two = report_on(start, moves), report_on(other, moves)
    assert one.mistakes and other != start
    assert (one.mistakes, one.graph, one.strengths) == (two.mistakes, two.graph, two.strengths)


def test_the_card_that_a_draw_turned_up_does_not_change_its_judgement():
    at, played, *_ = next(m for m in careless_report(CARELESS, "two-deck").mistakes if DRAW in m[1])
    start = careless_game(CARELESS).positions[at]
    other = start._replace(stock=start.stock[::-1])
    assert report_on(start, played).mistakes == report_on(other, played).mistakes != []


@pytest.mark.parametrize("variant", ["two-deck", "one-deck"])
def test_a_well_played_game_gets_no_mistake_and_is_praised(variant):
    report = report_on(deal(7, variant), play_fair(deal(7, variant)).moves)
    assert report.mistakes == [] and report.strengths
    assert report.graph[0][0] == 0 and report.graph[-1] == (len(report.moves), 1.0)


@pytest.mark.parametrize(("decks", "piles", "aces_home"), [(1, 8, False), (3, 16, True)])
def test_a_new_variant_gets_hints_a_losing_move_and_a_report(decks, piles, aces_home, monkeypatch):
    monkeypatch.setitem(VARIANTS, "new", Variant("new", decks, piles, 2, aces_home))
    game = Game(start := deal(1, "new"))
    coach = Coach()
    assert run_to_end(coach.winning_hint(game)).outlook == "winnable"
    assert run_to_end(coach.fair_hint(game)).move in legal_moves(start)
    game.play(*"d" * len(start.stock))
    search = LosingMoveSearch(coach, game, game.cursor, Budgets(100, 100, 100, 100))
    run_to_end(search.run())
    assert 0 <= search.last_winnable < game.cursor and search.advice.move != DRAW
    report = Report(game.positions, game.moves[:6])
    next(_ for _ in report.run() if report.share > 0)  # One candidate has been played out.
    assert all(0 < value < 1 for _, value in report.graph)


def test_a_game_with_no_moves_has_an_empty_report():
    report = report_on(deal(7), ())
    assert (report.mistakes, report.strengths) == ([], [])


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_estimated_score_falls_as_cards_are_turned_and_left(variant):
    position = start = deal(7, variant)
    while position.stock:
        position = replay(position, (DRAW,))
    assert 0 < estimated_score(position) < estimated_score(start) < 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_graph_of_a_stuck_game_ends_at_zero(variant):
    game = next(game for n in range(3, 99) if (game := careless_game(n, variant)).stuck)
    report = Report(game.positions, game.moves)
    next(_ for _ in report.run() if report.graph)
    assert report.graph[0][1] > 0 == report.graph[-1][1]


def test_the_command_prints_the_report(capsys):
    link = encode_game_link(numbered(CARELESS, "one-deck"), careless_game(CARELESS, "one-deck"))
    at, played, better, theme, card, *_ = careless_report(CARELESS, "one-deck").mistakes[0]
    assert main(["review", f"https://example.org/{link}", "--json"]) == 0
    first = json.loads(capsys.readouterr().out)["mistakes"][0]
    assert list(first.values()) == [at, list(played), list(better), theme, card]
    assert main(["review", link]) == 0
    assert f"better: {' '.join(better)}" in capsys.readouterr().out


@pytest.mark.parametrize(("link", "cause"), [("#deal=7", "no moves"), ("nonsense", "link")])
def test_the_command_says_why_it_cannot_review(link, cause, capsys):
    assert main(["review", link]) == 2
    assert cause in capsys.readouterr().err


def test_habits_are_the_themes_that_recur_with_their_trend():
    early = [["wasted_space", "wasted_space", "missed_home"], ["wasted_space"], ["wasted_space"]]
    late = [["early_draw"], ["early_draw"], []]
    found = [(theme, sum(games), trend) for theme, games, trend in habits(early + late)]
    assert found == [("wasted_space", 3, "rarer"), ("early_draw", 2, "commoner")]
    assert [habit.trend for habit in habits(early)] == ["too_soon"]
    assert habits(early + [[]] * 20) == []


def read_games(page):
    """The reply to `habits` for one deck, once the coach has read every game that it means to."""
    while (reply := page.ask("habits", variant="one-deck"))["next"]:
        page.job("habits", variant="one-deck", game=reply["next"])
    return reply


def test_habits_come_from_past_games_which_are_each_read_once():
    page, numbers = Page(), (2, 3, 4, 5)
    for number in numbers:
        page.ask("deal", number=str(number), variant="one-deck")
        page.play(*careless_game(number, "one-deck").moves)
    page.ask("deal", number="7", variant="one-deck")
    page.play("d")
    totals = page.summary("one-deck")["totals"]
    page.reload()
    read_games(page)
    page.reload()
    found = page.ask("habits", variant="one-deck")
    games = [n for n in numbers if careless_game(n, "one-deck").cursor >= 15]
    themes = [[m.theme for m in careless_report(n, "one-deck").mistakes] for n in games]
    assert (found["read"], found["unread"], found["jobs"]) == (len(games), 0, [])
    assert [tuple(habit.values()) for habit in found["habits"]] == habits(themes) != []
    assert page.summary("one-deck")["totals"] == totals and not page.view["helped"]


def test_a_game_that_is_played_on_is_read_again_and_a_won_one_is_read_as_it_was_won():
    page, careless = Page(), careless_game(7, "one-deck").moves
    for _ in range(2):  # A habit takes two games.
        page.ask("deal", number="7", variant="one-deck")
        name = page.view["id"]
        page.play(*careless)
        page.ask("deal", number="8", variant="one-deck")
    assert read_games(page)["habits"]
    page.ask("resume", game=name)
    page.ask("restart")
    page.play(*play_fair(deal(7, "one-deck")).moves)
    while page.view["moves"]:
        page.ask("undo")
    page.play(*careless)
    found = read_games(page)
    assert (found["read"], found["habits"]) == (2, [])
