import random

import pytest

from lucas.errors import IllegalMoveError
from lucas.playing.game import MAX_MOVES, Game
from lucas.rules.deals import deal
from support.positions import back_and_forth
from support.strategies import random_line


def test_undo_and_redo_reach_every_position_of_a_game():
    game = Game(deal(3))
    line, end = random_line(game.position, random.Random(3), 300)
    visited = [game.position]
    for move in line:
        game.play(move)
        visited.append(game.position)
    for expected in [*reversed(visited[:-1]), visited[0]]:
        game.undo()
        assert game.position == expected
    for expected in [*visited[1:], end]:
        game.redo()
        assert game.position == expected


def test_a_turn_is_undone_and_redone_whole():
    game = Game(deal(3))
    game.play("d")
    game.play("d", "d", "d")
    game.undo()
    assert game.moves == ("d",)
    game.redo()
    assert game.cursor == 4


def test_a_turn_with_an_illegal_move_changes_nothing():
    game = Game(back_and_forth())
    game.play("1-2")
    game.undo()
    with pytest.raises(IllegalMoveError):
        game.play("1-2", "1-f")
    assert (game.position, len(game.steps)) == (back_and_forth(), 1)


def test_restart_keeps_redo_until_a_new_move():
    game = Game(deal(3))
    game.play("d")
    game.play("d")
    game.restart()
    assert (game.position, len(game.steps)) == (deal(3), 2)
    game.play("d")
    assert len(game.steps) == 1


def test_the_limit_on_moves_is_refused_clearly():
    game = Game(back_and_forth())
    game.play(*["1-2", "2-1"] * (MAX_MOVES // 2))
    with pytest.raises(IllegalMoveError, match="at most 20000 moves"):
        game.play("1-2")
