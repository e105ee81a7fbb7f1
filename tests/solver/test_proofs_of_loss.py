"""`lost` is a proof: every shortcut behind it is checked against the plain rules."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from brute_force import brute_verdict, crowded_position

from lucas.rules.cards import RANK_OF
from lucas.rules.legality import is_won, legal_moves, play, replay
from lucas.rules.moves import HOME, MOVE_BETWEEN
from lucas.rules.notation import decode_position
from lucas.solver import solve
from lucas.solver.board import Board
from lucas.solver.codes import encode_cards
from lucas.solver.easier_game import EasierGame
from lucas.solver.tables import EMPTY
from lucas.solver.urgency import known_waits
from lucas.solver.weights import TAIL_WEIGHTS
from lucas.tools.fit import grown_tree
from lucas.tools.samples import mid_game

# One-deck deals with the verdicts of Solvitaire, by Charlie Blake and Ian Gent.
SOLVITAIRE = Path(__file__).with_name("solvitaire.jsonl").read_text("utf-8").splitlines()


def grown_easier_game(position, limit):
    waits = known_waits(encode_cards(position.stock), position.variant.decks)
    board = Board(position, TAIL_WEIGHTS, waits)
    easier = EasierGame(board)
    while easier.is_open and easier.expanded < limit:
        easier.grow(limit)
    return board, easier


@pytest.mark.parametrize("seed", range(4))
def test_no_search_calls_a_position_lost_that_brute_force_can_win(seed):
    chance, tally = Random(seed), Counter()
    for _ in range(750):
        position = crowded_position(chance)
        solution = solve(position, None, max_positions=150)
        lost_when_easier = grown_easier_game(position, 150)[1].exhausted
        if solution.verdict == "winnable":
            assert is_won(replay(position, solution.moves))
            assert not lost_when_easier, position
            tally["winnable"] += 1
        elif solution.verdict == "lost":
            verdict = brute_verdict(position)
            assert verdict != "winnable", position
            tally[verdict] += 1
            tally["easier"] += lost_when_easier
    assert min(tally["winnable"], tally["lost"], tally["easier"]) > 100, tally
    assert tally["unknown"] < tally["lost"] / 20


def without_safe_cards(position):
    for source in position.sources:
        for card in position.cards_at(source)[-1:]:
            homes = [home for home in position.foundations if home[0][1] == card[1]]
            if min(map(len, homes)) == RANK_OF[card] - 1:
                return without_safe_cards(play(position, MOVE_BETWEEN[source, HOME]))
    return position


def cards_of(stacks, stack):
    return () if stack == EMPTY else (*cards_of(stacks, stacks.below[stack]), stacks.top[stack])


def flows_in_cards(board, easier):
    """The first is the start. Unlike their numbers, these can be compared between searches."""
    return [
        (
            sorted(cards_of(board.piles, stack) for stack in easier.anchors.stacks[anchors]),
            cards_of(board.wastes, waste),
            board.homes.tops[home],
            board.stock[drawn:],
            loose,
        )
        for anchors, waste, home, drawn, loose in easier.flows
    ]


def test_every_real_move_is_a_move_of_the_easier_game_or_changes_nothing_there():
    chance, checked = Random(1), 0
    for number in range(1, 61):
        position = mid_game(number) if number % 2 else crowded_position(chance)
        for _ in range(25):
            position = without_safe_cards(position)
            board, easier = grown_easier_game(position, 1)
            if not easier.is_open or not (moves := legal_moves(position)):
                break
            reached = flows_in_cards(board, easier)
            for move in moves:
                assert flows_in_cards(*grown_easier_game(play(position, move), 0))[0] in reached, (
                    move
                )
            checked += len(moves)
            position = play(position, chance.choice(moves))
    assert checked > 3000


def test_the_easier_game_proves_a_loss_that_is_too_large_to_exhaust():
    position = mid_game(77)
    assert grown_tree(TAIL_WEIGHTS, position, 20_000).is_open
    assert solve(position, None, max_positions=20_000).verdict == "lost"


@pytest.mark.parametrize("index", range(len(SOLVITAIRE)))
def test_verdicts_agree_with_an_outside_solver(index):
    data = json.loads(SOLVITAIRE[index])
    assert solve(decode_position(data), None).verdict == data["expect"]
