import random
from itertools import islice

import pytest

from lucas.catalogue import pick_deal
from lucas.coach.hints import Coach
from lucas.coach.line_cache import LineCache, canonical
from lucas.coach.natural import natural_first
from lucas.coach.twins import refer_to_moved_card
from lucas.playing.game import Game
from lucas.rules.deals import deal
from lucas.rules.legality import play
from lucas.rules.moves import WASTE
from lucas.rules.position import Position
from lucas.rules.variants import VARIANTS
from lucas.slices import run_to_end
from lucas.solver import solve
from support.coaching import careless_positions, follow_hints, tap_hints
from support.page import Page
from support.positions import back_and_forth, with_idle


@pytest.mark.parametrize("variant", ["two-deck", "one-deck"])
def test_hints_alone_win_a_winnable_deal_without_repeating_a_position(variant):
    starts = [deal(n, variant) for n in range(1, 5)]
    for start in (start for start in starts if solve(start, None, max_positions=20_000).moves):
        game, _ = follow_hints(start)
        assert game.won and len(set(game.positions)) == len(game.positions)


def test_hints_win_from_where_careless_play_has_led():
    winnable = [p for p in careless_positions(10) if solve(p, None, max_positions=5000).moves]
    assert len(winnable) > 5
    assert all(follow_hints(position)[0].won for position in winnable)


@pytest.mark.parametrize("variant", ["two-deck", "josephine"])
def test_a_hint_needs_no_second_search_with_the_piles_in_another_order(variant):
    """A search yields its count of positions, and other work yields 0."""
    coach, start = Coach(), deal(pick_deal(variant, "easy", (), 1), variant)
    assert max(coach.winning_hint(Game(start))) > 0
    assert not any(coach.winning_hint(Game(start._replace(tableau=start.tableau[::-1]))))


def test_hints_in_a_lost_game_end_without_looping():
    lost = [
        p for p in careless_positions(60) if solve(p, None, max_positions=300).verdict == "lost"
    ]
    assert lost
    for position in lost[:6]:
        game, hints = follow_hints(position)
        assert {hint.outlook for hint in hints} <= {"lost", "blocked"}
        assert len(set(game.positions)) == len(game.positions)


def test_a_dead_end_gets_no_hint():
    assert Page(back_and_forth()).job("hint")["outlook"] == "blocked"
    assert Page(back_and_forth()).job("hint", fair=True)["move"] is None


def test_a_hint_to_draw_does_not_name_the_card():
    position = with_idle("8H", waste="KH", stock="7H", rest="waste")
    move = Page(position).job("hint")["move"]
    assert (move["from"], move.get("card")) == ("stock", None)


def test_a_fair_hint_is_the_same_for_any_order_of_the_stock():
    for position in careless_positions(12):
        stock = random.Random(1).sample(position.stock, len(position.stock))
        games = Game(position), Game(position._replace(stock=tuple(stock)))
        assert len({run_to_end(Coach().fair_hint(game)) for game in games}) == 1


def test_a_natural_move_comes_before_a_draw_that_it_need_not_wait_for():
    position = with_idle("5D 7H", "8H")
    assert run_to_end(natural_first(position, ("d", "d", "1-2"))) == ("1-2", "d", "d")


def test_a_card_that_would_wait_to_go_home_builds_meanwhile():
    position = with_idle("5D 3H", "4H", stock="2H")
    line = ("d", "w-f", "1-f")
    assert run_to_end(natural_first(position, line)) == ("1-2", "d", "w-f", "2-f")


def test_a_loop_is_cut_out_of_a_line():
    assert run_to_end(natural_first(with_idle("8H 7H", "8H"), ("1-2", "2-1", "d"))) == ("d",)


def test_hints_followed_by_taps_do_not_loop_where_a_tap_prefers_another_empty_pile():
    page = Page(deal(2466, "one-deck"))
    tap_hints(page)
    assert page.game.won and len(set(map(canonical, page.game.positions))) == page.game.cursor + 1


@pytest.mark.parametrize(
    ("variant", "automatic"), [("one-deck", False), *((variant, True) for variant in VARIANTS)]
)
def test_hints_followed_by_taps_win(variant, automatic):
    start = deal(pick_deal(variant, "easy", (), 1), variant)
    page = Page(start, runs=automatic, safeHome=automatic, autoComplete=automatic)
    tap_hints(page)
    assert page.game.won


def test_a_line_survives_a_safe_card_sent_home_early():
    position = with_idle("9S 2H", "3H", waste="2H", empty=1)
    lines = LineCache()
    lines[position] = ("1-2", "d", "w-13", "w-f", "2-f", "2-f")
    assert lines.follow(position, "1-f", after := play(position, "1-f"))
    assert lines[after] == ("d", "w-13", "w-f", "2-f")


def test_an_interrupted_search_resumes_where_it_stopped():
    game = Game(deal(pick_deal("limited", "easy", (), 1), "limited"))
    whole, coach = list(Coach().verdicts.decide(game.position)), Coach()
    first = coach.verdicts.decide(game.position)
    begun = list(islice(first, 3))
    first.close()
    assert begun + list(coach.verdicts.decide(game.position)) == whole != begun


@pytest.mark.parametrize("fair", [False, True])
def test_a_second_press_gives_the_hint_that_one_press_does(fair):
    page = Page(deal(7))
    page.ask("hint", fair=fair)
    assert page.job("hint", fair=fair)["move"] == Page(deal(7)).job("hint", fair=fair)["move"]
    page.ask("hint", fair=fair)
    assert page.job("hint", fair=not fair)["outlook"] == ("winnable" if fair else "fair")


def test_the_coach_keeps_the_same_cards_apart_in_two_variants():
    start, lines = deal(1), LineCache()
    lines[start] = ("d",)
    other = Position(*start, variant=start.variant._replace(name="other"))
    assert start in lines and other not in lines


@pytest.mark.parametrize(
    ("piles", "waste", "source", "named"),
    [
        (["9S 5H", "8D"], "", 0, ("only", None)),
        (["9S 5H"], "5H", WASTE, ("waste", None)),
        (["9S 5H"], "5H", 0, ("over", "9S")),
        (["5H", "9S 5H"], "", 0, ("alone", None)),
        (["4D 6H 5H", "9S 6H 5H"], "", 0, ("over", "4D")),
        (["6H 5H", "9S 6H 5H"], "", 0, ("shorter", None)),
        (["9S 5H"], "9S 4D 5H", 0, ("over", "9S")),
    ],
)
def test_a_card_is_told_from_its_twin(piles, waste, source, named):
    assert refer_to_moved_card(with_idle(*piles, waste=waste), source) == ("5H", *named)


def test_a_run_is_told_from_a_longer_one_that_its_twin_heads():
    position = with_idle("9S 5H 4H", "4D 5H 4H 3H")
    assert refer_to_moved_card(position, 0, 2) == ("5H", "over", "9S")
    assert refer_to_moved_card(position, 1, 3) == ("5H", "over", "4D")
