import naive_rules as naive
import pytest
from hypothesis import given

from lucas.errors import FormatError, IllegalMoveError
from lucas.playing.dead_ends import is_back_and_forth
from lucas.playing.gestures import tap_target
from lucas.rules.legality import is_stuck, is_won, legal_moves, play
from lucas.rules.moves import DRAW, ENDS_OF, MAX_PILES, PLACE_NAMES, card_count
from lucas.rules.notation import encode_position
from lucas.solver import solve
from support.positions import back_and_forth, stuck, with_idle
from support.strategies import positions, seeded

SMALL_MOVES = [move for move in ENDS_OF if card_count(move) <= 2]


def comparable(data):
    return data | {"foundations": sorted(data["foundations"])}


@seeded(300)
@given(positions)
def test_every_move_agrees_with_the_naive_rules(position):
    data = encode_position(position)
    legal = naive.moves(data)
    assert sorted(legal_moves(position)) == sorted(legal)
    for move in sorted({DRAW, *legal, *SMALL_MOVES}):
        if move in legal:
            played = encode_position(play(position, move))
            assert comparable(played) == comparable(naive.after(data, move))
        else:
            exists = max(end for end in (*ENDS_OF.get(move, ()), 0) if end < MAX_PILES) < 13
            with pytest.raises(IllegalMoveError if exists else FormatError):
                play(position, move)


@seeded(600)
@given(positions)
def test_won_stuck_and_taps_agree_with_the_naive_rules(position):
    data = encode_position(position)
    assert (is_won(position), is_stuck(position)) == (naive.won(data), naive.stuck(data))
    for source in position.sources:
        target = tap_target(position, source)
        named = None if target is None else PLACE_NAMES[target]
        assert named == naive.tap(data, PLACE_NAMES[source])


@pytest.mark.parametrize(
    "move",
    [
        "",
        "0-1",
        "14-f",
        "f-1",
        "1-w",
        "3-F",
        "dd",
        "3-7x1",
        "3-7x0",
        "3-7x14",
        "3-7x",
        "3-fx2",
        "w-7x2",
    ],
)
def test_a_malformed_move_is_not_called_illegal(move):
    with pytest.raises(FormatError, match="not a move"):
        play(stuck(), move)


def test_a_game_can_be_stuck_before_the_stock_runs_out():
    assert stuck().stock and is_stuck(stuck())


def test_a_card_deep_in_the_stock_keeps_the_game_alive():
    assert not is_stuck(with_idle("8H", "8H", waste="KH", stock="5S 4D 7H", rest="waste"))


def test_splitting_a_run_into_an_empty_pile_is_a_move():
    position = with_idle("9H 8H 7H", empty=1, waste="KH", rest="waste")
    assert "1-13" in legal_moves(position)
    assert not is_stuck(position) and not is_back_and_forth(position)


def test_a_card_that_can_only_move_back_and_forth_is_a_dead_end_but_not_stuck():
    assert legal_moves(back_and_forth()) == ["1-2"]
    assert not is_stuck(back_and_forth()) and is_back_and_forth(back_and_forth())


@seeded(600)
@given(positions)
def test_only_lost_positions_are_called_dead_ends(position):
    if is_back_and_forth(position):
        assert solve(position, None, max_positions=50_000).verdict == "lost"
