import pytest

from lucas.errors import IllegalMoveError
from lucas.playing.gestures import drop_line, drop_targets, tap_line
from lucas.rules.legality import replay
from support.positions import TALLEST_RUN, with_idle

RUN = TALLEST_RUN.split()[2:]


def run_and_target(count, empty):
    """A run of `count` hearts on pile 1, and the card that takes it on pile 2."""
    return with_idle(" ".join(["5D", *RUN[1 : count + 1]]), "KH", empty=empty)


@pytest.mark.parametrize("empty", range(5))
@pytest.mark.parametrize("count", range(1, 12))
def test_each_empty_pile_doubles_the_run_that_moves(count, empty):
    position = run_and_target(count, empty)
    assert (1 in drop_targets(position, 0, count)) == (count <= 2**empty)
    if count <= 2**empty:
        after = replay(position, drop_line(position, 0, 1, count))
        assert after.tableau == (("5D",), tuple(RUN[: count + 1]), *position.tableau[2:])
    else:
        with pytest.raises(IllegalMoveError, match=f"{count} cards takes .* there are {empty}"):
            # The longest run ends in a Two, so a tap would send it home.
            is_tap = empty == 0 and count < 11
            tap_line(position, 0, count) if is_tap else drop_line(position, 0, 1, count)


@pytest.mark.parametrize(("empty", "most"), [(1, 1), (2, 2), (3, 4)])
def test_half_as_many_move_into_an_empty_pile(empty, most):
    position = run_and_target(6, empty)
    assert [n for n in range(1, 7) if 12 in drop_targets(position, 0, n)][-1] == most


@pytest.mark.parametrize(("count", "empty", "moves"), [(2, 1, 3), (3, 2, 5), (4, 3, 7), (4, 2, 9)])
def test_a_run_takes_the_fewest_single_moves(count, empty, moves):
    assert len(drop_line(run_and_target(count, empty), 0, 1, count)) == moves


def test_cards_out_of_sequence_do_not_move_together():
    with pytest.raises(IllegalMoveError, match="in sequence"):
        drop_line(with_idle("9H 7H", "TH", empty=3), 0, 1, 2)
