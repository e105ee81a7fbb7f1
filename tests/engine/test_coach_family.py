"""The coach where piles refill, rows are dealt, and runs move as one."""

import random
from collections import Counter
from functools import cache

import pytest

from lucas.coach.exercise import judge_try
from lucas.coach.hints import Coach
from lucas.coach.line_cache import LineCache
from lucas.coach.losing_move import Budgets, LosingMoveSearch
from lucas.coach.mistakes import find_mistakes
from lucas.coach.moments import Moment
from lucas.coach.natural import natural_first
from lucas.coach.plans import carry_of, gather_plan, plan_of
from lucas.coach.report import Report
from lucas.coach.themes import findings
from lucas.coach.verdicts import Verdicts
from lucas.playing.game import Game
from lucas.rules.cards import DECK, RANK_OF, RANKS
from lucas.rules.deals import deal
from lucas.rules.effects import shows_new_card
from lucas.rules.legality import is_safe_move, is_won, legal_moves, play, replay
from lucas.rules.moves import DRAW
from lucas.rules.notation import decode_position
from lucas.rules.variants import VARIANTS
from lucas.slices import run_to_end
from lucas.solver import solve
from lucas.tools.beginner import careless_line
from support.plan_checks import is_true

GAMES = ["fortunes-favor", "blockade", "josephine"]
# Cards that take nothing and go nowhere in the positions below.
IDLE = ["KC", "KD", "KH", "KS", "JC", "JD", "JH", "JS", "9C", "9D", "9H", "9S"]


def arranged(variant, *piles, waste="", homes="AC AD AH AS"):
    """Piles from 1, filled out with idle cards. The cards that are not named are the stock."""
    row = VARIANTS[variant]
    tableau = [pile.split() for pile in (*piles, *IDLE)][: row.piles]
    used = Counter(card for place in (*tableau, waste.split()) for card in place)
    used.update(rank + top[1] for top in homes.split() for rank in RANKS[: RANK_OF[top]])
    stock = list((Counter(DECK * row.decks) - used).elements())
    places = {"tableau": tableau, "waste": waste.split(), "stock": stock}
    return decode_position(places | {"foundations": homes.split(), "variant": variant})


def moves(text):
    return tuple(text.split())


def game_of(start, line):
    game = Game(start)
    game.play(*line)
    return game


@cache
def lost_game(variant):
    starts = (deal(number, variant) for number in range(1, 100))
    games = (game_of(start, careless_line(start, 1, 100)) for start in starts)
    return next(game for game in games if not game.won)


def report_on(game):
    report = Report(game.positions, game.moves)
    run_to_end(report.run())
    return report


def reshuffled(position, kept=0):
    unseen = random.Random(1).sample(position.stock[kept:], len(position.stock) - kept)
    return position._replace(stock=(*position.stock[:kept], *unseen))


@pytest.mark.parametrize(
    ("variant", "piles", "waste", "line", "aim", "planned"),
    [
        ("fortunes-favor", ["6H", "7H"], "", "1-2 1-f", ("can_wait", None), "d"),
        ("fortunes-favor", ["6H", "7H"], "4C 5D", "1-2 d", ("gain", None), "1-2"),
        ("blockade", ["6H 5H", "7H"], "", "1-2x2 d", ("new_card", None), "1-2x2"),
        ("josephine", ["6H 5H", "7H"], "", "1-2x2 d", ("gain", None), "1-2x2"),
        ("blockade", ["2C 6H 5H", "7H"], "", "1-2x2 d", ("gain", None), "1-2x2"),
        ("josephine", ["2C 6H 5H", "7H"], "", "1-2x2 1-f d", ("free", "2C"), "1-2x2 1-f"),
    ],
)
def test_a_plan_says_what_really_happens(variant, piles, waste, line, aim, planned):
    position = arranged(variant, *piles, waste=waste)
    plan = plan_of(position, run_to_end(gather_plan(position, moves(line)))[0])
    assert (plan.aim[:2], plan.moves) == (aim, moves(planned)) and is_true(position, plan)


def test_a_run_is_carried_by_one_move():
    assert carry_of(arranged("josephine", "6H 5H", "7H"), ("1-2x2",)) == (0, 1, 2)


@pytest.mark.parametrize("variant", GAMES)
def test_reordering_a_line_never_changes_where_it_ends(variant):
    for number in range(1, 4):
        start = deal(number, variant)
        game = game_of(start, careless_line(start, number))
        for at in range(0, game.cursor, 3):
            position, line = game.positions[at], game.moves[at:]
            plan, rest = run_to_end(gather_plan(position, line))
            assert not plan or is_true(position, plan_of(position, plan)), (number, at)
            assert replay(position, plan + rest) == game.position
            assert replay(position, run_to_end(natural_first(position, line))) == game.position


def test_a_line_is_not_lent_to_another_order_of_the_piles_while_rows_are_to_come():
    start, lines = deal(1, "blockade"), LineCache()
    end = replay(start, [DRAW] * 8)
    lines[start], lines[end] = (DRAW,), ("1-2x3",)
    assert start._replace(tableau=start.tableau[::-1]) not in lines
    assert lines[end._replace(tableau=end.tableau[::-1])] == ("12-11x3",)


@pytest.mark.parametrize("variant", GAMES)
def test_a_winning_line_that_is_kept_after_a_safe_card_still_wins(variant):
    starts = (deal(number, variant) for number in range(1, 300))
    games = (game_of(start, careless_line(start, 1, 10)) for start in starts)
    kept = 0
    for game in (game for game in games if game.won):
        for at, position in enumerate(game.positions[:-1]):
            for move in legal_moves(position):
                if move != game.moves[at] and is_safe_move(position, move):
                    lines, after = LineCache(), play(position, move)
                    lines[position] = game.moves[at:]
                    if lines.follow(position, move, after):
                        assert is_won(replay(after, lines[after]))
                        kept += 1
        if kept > 200:
            break
    assert kept > 200


@pytest.mark.parametrize("variant", GAMES)
def test_a_fair_hint_is_the_same_for_any_order_of_the_stock(variant):
    positions = [position for position in lost_game(variant).positions if len(position.stock) > 1]
    for position in positions[:: len(positions) // 10]:
        one, two = (
            run_to_end(Coach().fair_hint(Game(p))) for p in (position, reshuffled(position))
        )
        assert one == two


@pytest.mark.parametrize("variant", GAMES)
def test_the_report_is_the_same_for_any_order_of_the_unseen_cards(variant):
    game = lost_game(variant)
    start = game.positions[0]
    length = next(at for at, each in enumerate(game.positions) if len(each.stock) < 15) - 1
    seen = len(start.stock) - len(game.positions[length].stock)
    one, two = (
        report_on(game_of(p, game.moves[:length])) for p in (start, reshuffled(start, seen))
    )
    candidates = [run_to_end(find_mistakes(each.positions, each.moves)) for each in (one, two)]
    assert candidates[0] and one.positions != two.positions
    assert (one.mistakes, candidates[0]) == (two.mistakes, candidates[1])
    assert (one.graph, one.strengths) == (two.graph, two.strengths)


@pytest.mark.parametrize("variant", GAMES)
def test_only_the_last_move_of_a_mistakes_lines_shows_a_card(variant):
    report = report_on(lost_game(variant))
    assert report.mistakes
    for mistake in run_to_end(find_mistakes(report.positions, report.moves)):
        position = report.positions[mistake.at]
        for line in (mistake.played, mistake.better):
            assert replay(position, line[:-1]).stock == position.stock


@pytest.mark.parametrize(
    ("variant", "waste", "themes"),
    [
        ("fortunes-favor", "", ["missed_build"]),
        ("fortunes-favor", "QC", ["early_draw", "missed_build"]),
        ("blockade", "", ["missed_build"]),
        ("josephine", "", ["missed_space"]),
    ],
)
def test_a_pile_that_refills_is_never_called_empty(variant, waste, themes):
    position = arranged(variant, "6H", "7H", waste=waste)
    assert [found.theme for found in findings(position, (DRAW,), ("1-2",))] == themes
    assert findings(position, ("1-2",), (DRAW,)) == []


def test_a_card_inside_a_run_that_moves_is_not_dug_out():
    position = arranged("josephine", "QC 3H 2H", "4H", homes="")
    assert "buried_low_card" not in dict(findings(position, (DRAW,), ("1-2x2",)))


def test_a_try_may_make_its_refill_first():
    position = arranged("blockade", "6H", "7H", "QC 4D", "5D")
    better = ("3-4", "1-2")
    moment = Moment("mistake", 0, position, (DRAW,), better)
    outcomes = [
        run_to_end(judge_try(Verdicts(), moment, line)) for line in (("1-2",), better[::-1])
    ]
    assert shows_new_card(position, "1-2") and outcomes == ["open", "solved"]


@pytest.mark.parametrize("variant", ["fortunes-favor", "blockade"])
def test_the_losing_move_has_a_win_before_it_and_none_after(variant):
    game, coach = lost_game(variant), Coach()
    search = LosingMoveSearch(coach, game, game.cursor, Budgets(500, 1500, 3000, 3000))
    run_to_end(search.run())
    assert is_won(replay(search.position, coach.verdicts.lines[search.position]))
    assert search.advice.move != search.candidate_move
    assert solve(game.positions[search.first_lost], None, max_positions=20_000).verdict == "lost"
