"""The solver and the fair planner in the games whose moves differ from Lucas's."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from brute_force import OTHER_MOVES, brute_verdict, crowded_position

from lucas.playing.automatic import safe_line
from lucas.rules.deals import deal, shuffled
from lucas.rules.effects import shows_new_card
from lucas.rules.legality import equivalence_key, is_safe_move, is_won, legal_moves, play, replay
from lucas.rules.moves import DRAW
from lucas.rules.notation import decode_position
from lucas.rules.variants import VARIANTS
from lucas.slices import run_to_end
from lucas.solver import Search, solve
from lucas.solver.detours import cut_detours
from lucas.solver.plain import PlainSearch
from lucas.solver.planning import plan_to_next_draw
from lucas.solver.search import PAGE_BYTES
from support.strategies import random_line

# Late positions, with the verdicts of another program. The last needs a safe card kept back.
LINES = Path(__file__).with_name("other_moves.jsonl").read_text("utf-8").splitlines()
KNOWN = [json.loads(line) for line in LINES]

every_game = pytest.mark.parametrize("name", OTHER_MOVES)


@every_game
def test_neither_search_calls_a_position_lost_that_brute_force_can_win(name):
    rng, tally = Random(1), Counter()
    for _ in range(200):
        position = crowded_position(rng, VARIANTS[name])
        tuned = solve(position, None, max_positions=150).verdict
        plain = run_to_end(PlainSearch(position, 50, PAGE_BYTES).run())
        assert {tuned, plain} != {"winnable", "lost"}, position
        if "lost" in (tuned, plain):
            tuned = brute_verdict(position)
            assert tuned != "winnable", position
        tally[tuned] += 1
    assert min(tally["winnable"], tally["lost"]) > 15, tally


@every_game
def test_a_safe_move_never_loses(name):
    rng, checked = Random(2), 0
    for _ in range(300):
        position = random_line(crowded_position(rng, VARIANTS[name]), rng, rng.randrange(4))[1]
        for move in legal_moves(position):
            if is_safe_move(position, move):
                after = play(position, move)
                if solve(after, None, max_positions=150).verdict == "lost":
                    assert brute_verdict(position) != "winnable", (position, move)
                    checked += 1
    assert checked > 5


@pytest.mark.parametrize("index", range(len(KNOWN)))
def test_verdicts_agree_with_known_ones(index):
    assert solve(decode_position(KNOWN[index]), None).verdict == KNOWN[index]["expect"]


def test_a_card_that_would_be_safe_in_lucas_is_kept_back_to_hold_a_space():
    position = decode_position(KNOWN[-1])
    greedy = position
    while moves := [move for move in legal_moves(greedy) if move.endswith("f")]:
        greedy = play(greedy, moves[0])
    assert brute_verdict(greedy) == "lost"
    assert solve(replay(position, safe_line(position)), None).verdict == "winnable"


def test_in_blockade_the_order_of_the_piles_can_decide_the_game():
    rng, decided = Random(3), 0
    for _ in range(60):
        position = crowded_position(rng, VARIANTS["blockade"])
        mirrored = position._replace(tableau=position.tableau[::-1])
        if solve(position, None, max_positions=100).verdict == "lost":
            assert brute_verdict(position) != "winnable"
            assert equivalence_key(mirrored) != equivalence_key(position)
            decided += solve(mirrored, None, max_positions=300).verdict == "winnable"
    assert decided


@pytest.mark.parametrize("name", ["fortunes-favor", "blockade"])
def test_an_empty_pile_that_play_could_not_leave_is_still_solved_and_planned(name):
    start = deal(1, name)
    position = start._replace(
        tableau=((), *start.tableau[1:]), stock=start.stock + start.tableau[0]
    )
    assert is_won(replay(position, solve(position, None, max_positions=20_000).moves))
    *moves, last = run_to_end(plan_to_next_draw(position)).line
    assert shows_new_card(replay(position, moves), last)


@every_game
def test_a_search_that_is_cut_short_is_undecided_and_frees_its_memory(name):
    search = Search(deal(2, name), max_positions=20)
    while (solution := search.step()) is None:
        pass
    while not search.release():
        pass
    assert solution.verdict == "unknown"


@every_game
def test_cutting_detours_shortens_lines_and_keeps_their_end(name):
    rng, saved = Random(1), 0
    for number in range(1, 21):
        start = deal(number, name)
        line, end = random_line(start, rng, 150)
        saved += len(line)
        for _ in cut_detours(start, line):
            assert replay(start, line) == end
        assert replay(start, line) == end
        saved -= len(line)
    assert saved > 20


@every_game
def test_fair_plans_stop_at_a_new_card_ignore_the_stocks_order_and_come_to_an_end(name):
    endings = set()
    for number in range(1, 5):
        position, seen = deal(number, name), set()
        while line := run_to_end(plan_to_next_draw(position)).line:
            assert position not in seen
            seen.add(position)
            reshuffled = position._replace(stock=tuple(shuffled(list(position.stock), number)))
            assert run_to_end(plan_to_next_draw(reshuffled)).line == line
            before_last = replay(position, line[:-1])
            assert before_last.stock == position.stock
            if position.stock:
                assert shows_new_card(before_last, line[-1])
                endings.add(line[-1] == DRAW)
            position = play(before_last, line[-1])
        assert not position.stock
    assert endings == ({True} if name == "josephine" else {True, False})
