"""`lost` is a proof: every shortcut behind it is checked against the plain rules."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from brute_force import board_of, brute_verdict, crowded_position

from lucas.rules.deals import deal
from lucas.rules.legality import is_won, legal_moves, play, replay
from lucas.rules.moves import DRAW
from lucas.rules.notation import decode_position
from lucas.rules.variants import VARIANTS
from lucas.solver import solve
from lucas.solver.codes import encode_cards
from lucas.solver.easier_game import EasierGame
from lucas.solver.flows import Flows
from lucas.solver.weights import TAIL_WEIGHTS
from lucas.tools.fitting.losses import grown_tree
from lucas.tools.samples import mid_game

# One-deck deals with the verdicts of Solvitaire, by Charlie Blake and Ian Gent.
SOLVITAIRE = Path(__file__).with_name("solvitaire.jsonl").read_text("utf-8").splitlines()

every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def grown_easier_game(position, limit):
    easier = EasierGame(board_of(position))
    while easier.is_open and easier.expanded < limit:
        easier.grow(limit)
    return easier


@every_variant
def test_no_search_calls_a_position_lost_that_brute_force_can_win(variant):
    chance, tally = Random(1), Counter()
    for _ in range(400):
        position = crowded_position(chance, variant)
        solution = solve(position, None, max_positions=150)
        lost_when_easier = grown_easier_game(position, 150).exhausted
        if solution.verdict == "winnable":
            assert is_won(replay(position, solution.moves))
            assert not lost_when_easier, position
            tally["winnable"] += 1
        elif solution.verdict == "lost" or lost_when_easier:
            verdict = brute_verdict(position)
            assert verdict != "winnable", position
            tally[verdict] += 1
            tally["easier"] += lost_when_easier
    assert min(tally["winnable"], tally["lost"], tally["easier"]) > 30, tally
    assert tally["unknown"] < tally["lost"] / 10, tally


def outline(board, game, flow):
    anchors, waste, drawn, _ = flow
    piles = sorted(map(board.piles.cards_of, game.anchors.stacks[anchors]))
    return piles, board.wastes.cards_of(waste), len(board.stock) - drawn


def real_outline(position, unmoved):
    piles = sorted(encode_cards(pile) for pile in unmoved if len(pile) > 1)
    return piles, encode_cards(position.waste), len(position.stock)


@every_variant
def test_every_real_move_is_a_move_of_the_easier_game_or_changes_nothing_there(variant):
    chance, checked = Random(1), 0
    for number in range(1, 41):
        position = deal(number, variant.name) if number % 2 else crowded_position(chance, variant)
        board, unmoved = board_of(position), position.tableau
        game = Flows(board)
        flow = game.start
        for _ in range(120):
            spare = game.spare_piles(flow)
            assert spare >= position.tableau.count(())
            reached = [flow, *(after for after, _ in game.moves(flow, spare))]
            outlines, options = [outline(board, game, after) for after in reached], []
            for move in legal_moves(position):
                after = play(position, move)
                left = [old[: len(new)] for old, new in zip(unmoved, after.tableau, strict=True)]
                found = reached[outlines.index(real_outline(after, left))]
                options += [(after, left, found)] * (1 if move == DRAW else 2)
                checked += 1
            if not options:
                break
            position, unmoved, flow = chance.choice(options)
    assert checked > 3000


def can_be_won_by_any_moves(position):
    """The easier game without its harmless moves. None if that is too much to try."""
    game = Flows(board_of(position))
    seen, waiting = {game.start}, [game.start]
    while waiting and len(seen) < 1500:
        spare = game.spare_piles(flow := waiting.pop())
        if spare == len(position.tableau):
            return True
        fresh = {after for after, _ in game.moves(flow, spare)} - seen
        seen |= fresh
        waiting += sorted(fresh)
    return None if waiting else False


@every_variant
def test_harmless_moves_lose_no_win_of_the_easier_game(variant):
    chance, answers = Random(2), []
    for _ in range(250):
        position = crowded_position(chance, variant)
        if grown_easier_game(position, 300).exhausted:
            answers.append(can_be_won_by_any_moves(position))
    assert True not in answers
    assert answers.count(False) > 30


def test_the_easier_game_proves_a_loss_that_is_too_large_to_exhaust():
    position = mid_game(3_000_177)
    assert grown_tree(TAIL_WEIGHTS, position, 20_000).is_open
    assert solve(position, None, max_positions=20_000).verdict == "lost"


@pytest.mark.parametrize("index", range(len(SOLVITAIRE)))
def test_verdicts_agree_with_an_outside_solver(index):
    data = json.loads(SOLVITAIRE[index])
    assert solve(decode_position(data), None).verdict == data["expect"]
