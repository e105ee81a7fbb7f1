import random

import pytest

from lucas.coach import verdicts
from lucas.coach.hints import Coach
from lucas.coach.natural import is_natural, natural_first, natural_moves
from lucas.coach.reasons import VAGUE, reason_for
from lucas.playing.game import Game
from lucas.playing.gestures import run_length
from lucas.rules.cards import NEXT_DOWN, NEXT_UP
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, play, replay
from lucas.rules.moves import DRAW, ENDS_OF, HOME, WASTE
from lucas.solver import solve
from lucas.solver.slices import finish
from support.coaching import careless_positions, follow_hints
from support.page import Page
from support.positions import shuttling, with_idle


@pytest.mark.parametrize("variant", ["two-deck", "one-deck"])
def test_hints_alone_win_a_winnable_deal_without_repeating_a_position(variant):
    starts = [deal(n, variant) for n in range(1, 13)]
    for start in (start for start in starts if solve(start, None, max_positions=20_000).moves):
        game, _ = follow_hints(start)
        assert game.won and len(set(game.positions)) == len(game.positions)


def test_hints_win_from_where_careless_play_has_led():
    winnable = [p for p in careless_positions(25) if solve(p, None, max_positions=5000).moves]
    assert len(winnable) > 10
    assert all(follow_hints(position)[0].won for position in winnable)


def test_hints_keep_to_the_line_of_the_first_one_with_no_more_searching(monkeypatch):
    coach = Coach()
    finish(coach.winning_hint(Game(deal(5))))
    monkeypatch.delattr(verdicts, "Search")
    assert follow_hints(deal(5), coach)[0].won


def test_hints_win_when_safe_cards_go_home_by_themselves():
    page = Page(safeHome=True, autoComplete=True)
    while page.view["state"] != "won":
        assert page.job("hint")["outlook"] == "winnable" and page.view["moves"] < 600
        page.ask("watch")
        assert "error" not in page.ask("follow")


def test_hints_in_a_lost_game_end_without_circling():
    lost = [
        p for p in careless_positions(60) if solve(p, None, max_positions=300).verdict == "lost"
    ]
    assert lost
    for position in lost[:6]:
        game, hints = follow_hints(position)
        assert {hint.outlook for hint in hints} <= {"lost", "blocked"}
        assert len(set(game.positions)) == len(game.positions)


def test_a_shuttling_card_gets_no_hint():
    assert Page(shuttling()).job("hint")["outlook"] == "blocked"
    assert Page(shuttling()).job("hint", fair=True)["move"] is None


def test_a_hint_to_draw_does_not_name_the_card():
    position = with_idle("8H", waste="KH", stock="7H", rest="waste")
    move = Page(position).job("hint")["move"]
    assert (move["from"], move.get("card")) == ("stock", None)


def test_a_fair_hint_is_the_same_for_any_order_of_the_stock():
    for position in careless_positions(12):
        stock = random.Random(1).sample(position.stock, len(position.stock))
        games = Game(position), Game(position._replace(stock=tuple(stock)))
        assert len({finish(Coach().fair_hint(game)) for game in games}) == 1


def test_a_natural_move_comes_before_a_draw_that_it_need_not_wait_for():
    position = with_idle("5D 7H", "8H")
    assert finish(natural_first(position, ("d", "d", "1-2"))) == ("1-2", "d", "d")


def test_a_card_that_would_wait_to_go_home_builds_meanwhile():
    position = with_idle("5D 3H", "4H", stock="2H")
    line = ("d", "w-f", "1-f")
    assert finish(natural_first(position, line)) == ("1-2", "d", "w-f", "2-f")


def test_a_circle_is_cut_out_of_a_line():
    assert finish(natural_first(with_idle("8H 7H", "8H"), ("1-2", "2-1", "d"))) == ("d",)


def test_an_odd_first_hint_means_that_the_natural_move_was_not_seen_to_win():
    for position in careless_positions(40):
        coach = Coach()
        if solve(position, None, max_positions=2000).moves and (natural := natural_moves(position)):
            hint = finish(coach.winning_hint(Game(position)))
            assert is_natural(position, hint.move) or not (
                solve(play(position, natural[0]), None, max_positions=400).moves
            )


def check_reason(position, line, reason):
    """Checks each claim by playing the line, without the code that made the claim."""
    code, card, amount = reason
    if line[0] == DRAW:
        return code == ("draw_anyway" if natural_moves(position) else "draw")
    source, target = ENDS_OF[line[0]]
    moved, later = (
        position.cards_at(source)[-1],
        replay(position, line[: amount if code != "builds_run" else 1]),
    )
    before_draw = line[: line.index(DRAW)] if DRAW in line else line
    steps = [(replay(position, line[:n]), *ENDS_OF[m]) for n, m in enumerate(before_draw[:12])]
    plays = [(table.cards_at(s)[-1], s, t) for table, s, t in steps][1:]
    is_freed = card in position.cards_at(source)[:-1] and later.cards_at(source)[-1:] == (card,)
    return {
        "empties_pile": lambda: source != WASTE and later.tableau[source] == (),
        "uncovers": lambda: amount == 1 and is_freed,
        "frees": lambda: is_freed,
        "frees_for_waste": lambda: is_freed and (NEXT_DOWN[card], WASTE, source) in plays,
        "goes_home": lambda: (moved, target) == (card, HOME),
        "lets_follow": lambda: (
            NEXT_UP[moved] == card and any(p[::2] == (card, HOME) for p in plays)
        ),
        "gives_a_place": lambda: (
            NEXT_UP[card] == moved and any(p[::2] == (card, target) for p in plays)
        ),
        "saves_from_waste": lambda: (moved, source) == (card, WASTE),
        "builds_run": lambda: run_length(later.tableau[target]) == amount,
        "lets_move": lambda: is_freed and any(p[:2] == (card, source) for p in plays),
        VAGUE: lambda: True,
    }[code]()


def test_reasons_are_true_of_the_line_and_nine_in_ten_are_specific():
    codes = []
    for number in range(1, 16):
        game, hints = follow_hints(deal(number))
        assert is_won(game.position)
        for index, hint in enumerate(hints):
            position, line = game.positions[index], game.moves[index:]
            assert check_reason(position, line, hint.reason), (number, index, hint)
            codes += [hint.reason.code] * (hint.move != DRAW)
    assert codes.count(VAGUE) < len(codes) / 10


@pytest.mark.parametrize(
    ("piles", "line", "reason"),
    [
        (["9H 4S 7D", "8D", "5S"], ("1-2", "1-3", "w-1"), ("frees_for_waste", "9H", 2)),
        (["4S 7D", "8D", "5S"], ("1-2", "1-3", "d"), ("empties_pile", None, 2)),
        (["4S 7D", "8D", "5S"], ("1-2", "d", "1-3"), ("uncovers", "4S", 1)),
        (["8D 7D", "9D 8D"], ("1-2", "d"), ("builds_run", "7D", 3)),
        (["9D 8D 7D", "9D"], ("1-13", "1-2", "d"), ("lets_move", "8D", 1)),
    ],
)
def test_a_reason_looks_ahead_as_far_as_the_next_draw(piles, line, reason):
    assert reason_for(with_idle(*piles, waste="8H", empty=1), line) == reason
