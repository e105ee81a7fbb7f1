"""The fair player plays well without the stock's order."""

from random import Random

import pytest
from brute_force import crowded_position, unordered

from lucas.players.fair import fair_plan, play_fair
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.rules.moves import DRAW
from lucas.slices import run_to_end


def up_to_draw(line, draws):
    return line[: [index for index, move in enumerate(line) if move == DRAW][draws] + 1]


def test_shuffling_the_unseen_cards_never_changes_a_move():
    rng = Random(1)
    for number in range(1, 9):
        start, seen = deal(number), rng.randrange(40)
        unseen = rng.sample(start.stock[seen:], len(start.stock) - seen)
        other = start._replace(stock=(*start.stock[:seen], *unseen))
        line, other_line = play_fair(start).moves, play_fair(other).moves
        assert up_to_draw(line, seen) == up_to_draw(other_line, seen)
        assert line != other_line


def test_a_plan_ends_with_its_only_draw():
    position = deal(1)
    while position.stock:
        line = run_to_end(fair_plan(position))
        assert line.index(DRAW) == len(line) - 1
        position = replay(position, line)


@pytest.mark.parametrize("variant", ["limited", "forty-thieves"])
def test_in_the_harder_games_only_moves_from_the_waste_cannot_wait_for_the_draw(variant):
    position, plans_with_moves = deal(1, variant), 0
    while position.stock:
        *moves, draw = run_to_end(fair_plan(position))
        after = replay(position, moves)
        if after.waste == position.waste:
            assert all(move.endswith("f") for move in moves)
        else:
            plans_with_moves += 1
        position = replay(after, [draw])
    assert plans_with_moves > 10


def test_with_no_stock_plans_come_to_an_end_without_looping():
    rng, endings = Random(1), set()
    for _ in range(100):
        position = crowded_position(rng)
        position, visited = replay(position, [DRAW] * len(position.stock)), set()
        while line := run_to_end(fair_plan(position)):
            assert unordered(position) not in visited
            visited.add(unordered(position))
            position = replay(position, line)
        endings.add(is_won(position))
    assert endings == {True, False}


def test_it_wins_nearly_every_deal_and_says_so_only_when_it_has():
    games = [(deal(number), play_fair(deal(number))) for number in range(101, 121)]
    for start, game in games:
        assert game.verdict == ("winnable" if is_won(replay(start, game.moves)) else "unknown")
    assert sum(game.verdict == "winnable" for _, game in games) >= 18


def test_out_of_time_is_unknown():
    assert play_fair(deal(1), 0)[:2] == ("unknown", ())
