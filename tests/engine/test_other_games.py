"""Fortune's Favor, Blockade and Josephine: refills, rows, runs, and the moves made unasked."""

from itertools import permutations
from random import Random

import pytest
from hypothesis import given

import lucas
from lucas.cli.main import main
from lucas.playing.automatic import auto_complete_line, safe_line
from lucas.playing.dead_ends import is_back_and_forth
from lucas.playing.game import Game
from lucas.playing.gestures import carry_of, drop_line, drop_targets, tap_line
from lucas.playing.move_letters import count_moves, encode_history, replay_history
from lucas.playing.routine import search_finish
from lucas.rules.cards import RANK_OF
from lucas.rules.deals import deal, shuffled
from lucas.rules.effects import shifts, shows_new_card
from lucas.rules.legality import is_stuck, is_won, legal_moves, play, replay
from lucas.rules.moves import DRAW, HOME, STOCK, WASTE, card_count
from lucas.slices import run_to_end
from support.positions import arrange
from support.strategies import positions, seeded

every_game = pytest.mark.parametrize("name", ["fortunes-favor", "blockade", "josephine"])

# Tops that take nothing and go nowhere.
IDLE = ("KC", "JC", "9C", "7C", "5C", "KD", "JD", "9D", "7D", "5D", "3D", "3C")


def table(name, *piles, **places):
    count, decks = len(deal(1, name).tableau), deal(1, name).variant.decks
    return arrange(*piles, *IDLE[: count - len(piles)], decks=decks, variant=name, **places)


def won_game(number, name):
    game = Game(deal(number, name))
    for move in lucas.solve(game.position, None, max_positions=3000).moves:
        game.play(move)
    return game


def test_a_space_is_refilled_from_the_waste_and_then_from_the_stock():
    position = table("fortunes-favor", "2H", waste="3H", stock="9S")
    assert shifts(position, "1-f") == ((0, HOME, ("2H",)), (WASTE, 0, ("3H",)))
    after = play(position, "1-f")
    assert (shows_new_card(position, "1-f"), shows_new_card(after, "1-f")) == (False, True)
    assert play(after, "1-f").tableau[0] == ("9S",)


def test_blockades_last_row_goes_as_far_as_the_stock():
    before = replay(deal(1, "blockade"), [DRAW] * 7)
    assert [shift.target for shift in shifts(before, DRAW)] == list(range(8))
    assert list(map(len, play(before, DRAW).tableau)) == [9] * 8 + [8] * 4


def test_blockade_has_no_waste_and_is_not_stuck_while_it_has_a_stock():
    with pytest.raises(lucas.FormatError, match="has no waste"):
        table("blockade", waste="5H")
    position = table("blockade")
    assert legal_moves(position) == [DRAW]
    assert not is_stuck(position) and not is_back_and_forth(position)


@seeded(200)
@given(positions)
def test_the_shifts_of_a_move_are_all_that_it_does(position):
    for move in legal_moves(position):
        places = dict(enumerate(position.tableau))
        places |= {WASTE: position.waste, STOCK: position.stock[::-1], HOME: ()}
        for source, target, cards in shifts(position, move):
            assert places[source][-len(cards) :] == cards
            places[source] = places[source][: -len(cards)]
            places[target] += cards
        after = play(position, move)
        assert tuple(places[pile] for pile in position.piles) == after.tableau
        assert (places[WASTE], places[STOCK][::-1]) == (after.waste, after.stock)
        assert shows_new_card(position, move) == (after.stock != position.stock)


def test_a_run_moves_as_one_by_a_tap_or_a_drag_only_where_the_rules_allow():
    piles = "KS 8H 7H 6H", "9H", "8H"
    position = table("josephine", *piles)
    assert drop_targets(position, 0, 3) == [1]
    assert tap_line(position, 0, 3) == drop_line(position, 0, 1, 3) == ("1-2x3",)
    assert tap_line(position, 0, 2) == ("1-3x2",)
    for move, cause in ("1-2x4", "in sequence"), ("1-2x5", "no card"), ("1-2x2", "cannot go"):
        with pytest.raises(lucas.IllegalMoveError, match=cause):
            play(position, move)
    with pytest.raises(lucas.IllegalMoveError, match="only the top card"):
        play(table("forty-thieves", *piles), "1-2x3")


def test_a_run_that_can_move_keeps_josephine_alive_and_may_be_a_dead_end():
    places = {"waste": "KH", "rest": "waste"}
    assert is_stuck(table("forty-thieves", "3H 8H 7H", "9H", **places))
    assert not is_stuck(table("josephine", "3H 8H 7H", "9H", **places))
    assert not is_back_and_forth(table("josephine", "2H 8H 7H", "9H", **places))
    assert is_back_and_forth(table("josephine", "9H 8H 7H", "9H", **places))


def test_a_move_that_brings_a_refill_is_no_dead_end():
    assert not is_back_and_forth(table("fortunes-favor", "8H", "9H", waste="KH", rest="waste"))


def test_no_card_that_could_hold_a_space_is_sent_home_while_there_is_a_stock():
    assert safe_line(table("fortunes-favor", "2H", waste="2S")) == ()
    assert safe_line(table("fortunes-favor", "4H 3H 2H")) == ("1-f", "1-f")
    assert safe_line(table("fortunes-favor", "2H", waste="KH", rest="waste")) == ("1-f",)
    assert safe_line(table("blockade", "2H", "KS 2S")) == ("2-f",)


@every_game
def test_every_move_of_a_win_can_be_tapped_and_written_as_letters(name):
    game = won_game(1, name)
    assert game.won
    for position, move in zip(game.positions, game.moves, strict=False):
        if move != DRAW:
            pointed = carry_of(move)
            assert tap_line(position, pointed.source, pointed.cards, pointed) == (move,)
    text, again = encode_history(game.steps), Game(game.positions[0])
    replay_history(again, text)
    assert (again.steps, count_moves(text)) == (game.steps, len(game.steps))
    assert text.count("x") == sum(move.endswith("f") for move in game.moves)
    assert any(card_count(move) > 1 for move in game.moves) == (name != "fortunes-favor")


def test_a_long_runs_letters_start_with_its_count():
    steps = [("3-7x12", True), ("3-7x4", False), ("3-7", False), (DRAW, True)]
    assert encode_history(steps) == "12CG4cgcgZ"
    assert count_moves("12CG4cgcgZ") == 4


@every_game
def test_finish_wins_and_its_offer_does_not_depend_on_the_order_of_the_stock(name):
    rng, offers = Random(1), set()
    for number in range(1, 4):
        for position in won_game(number, name).positions[:-1:4]:
            stock = list(position.stock)
            orders = [stock, sorted(stock, key=RANK_OF.get), shuffled(stock, rng.randrange(99))]
            answers = set()
            for order in permutations(stock) if len(stock) < 3 else orders:
                reshuffled = position._replace(stock=tuple(order))
                line = run_to_end(search_finish(reshuffled))
                assert line is None or is_won(replay(reshuffled, line))
                answers.add(line is not None)
            assert len(answers) == 1, position
            offers |= answers
    assert offers == {True, False}


@every_game
def test_auto_complete_wins_and_waits_for_the_stock_and_the_waste(name):
    lines = [(each, auto_complete_line(each)) for each in won_game(1, name).positions]
    assert any(line for _, line in lines)
    for position, line in lines:
        if line is not None:
            assert not position.stock and not position.waste and is_won(replay(position, line))


@every_game
def test_the_command_line_takes_the_games_name(name, capsys):
    assert main(["deal", "1", "--variant", name]) == 0
    assert ("Waste" in capsys.readouterr().out) == (name != "blockade")
    assert main(["solve", f"#deal=1&variant={name}", "--variant", name, "--seconds", "600"]) == 0
    assert capsys.readouterr().out.startswith("winnable")
