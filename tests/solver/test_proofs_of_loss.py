"""`lost` is a proof: with Lucas's moves, each shortcut is checked against the plain rules."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from brute_force import LUCAS_MOVES, brute_verdict, crowded_position, space_of

from lucas.rules.deals import deal
from lucas.rules.legality import is_won, legal_moves, play, replay
from lucas.rules.moves import DRAW
from lucas.rules.notation import decode_position
from lucas.rules.variants import VARIANTS, Variant
from lucas.solver import solve
from lucas.solver.tuned.codes import encode_cards
from lucas.solver.tuned.relaxation import Relaxation
from lucas.solver.tuned.relaxed_search import RelaxedSearch
from lucas.solver.weights import TAIL_WEIGHTS
from lucas.tools.fitting.losses import grown_tree
from lucas.tools.samples import mid_game

# One-deck deals with the verdicts of Solvitaire, by Charlie Blake and Ian Gent.
SOLVITAIRE = Path(__file__).with_name("solvitaire.jsonl").read_text("utf-8").splitlines()

with_lucas_moves = pytest.mark.parametrize(
    "variant", [VARIANTS[name] for name in LUCAS_MOVES], ids=LUCAS_MOVES
)


def grown_relaxation(position, limit):
    relaxed = RelaxedSearch(space_of(position))
    while relaxed.is_open and relaxed.expanded < limit:
        relaxed.grow(limit)
    return relaxed


@with_lucas_moves
def test_no_search_calls_a_position_lost_that_brute_force_can_win(variant):
    rng, tally = Random(1), Counter()
    for _ in range(400):
        position = crowded_position(rng, variant)
        solution = solve(position, None, max_positions=150)
        lost_when_relaxed = grown_relaxation(position, 150).exhausted
        if solution.verdict == "winnable":
            assert is_won(replay(position, solution.moves))
            assert not lost_when_relaxed, position
            tally["winnable"] += 1
        elif solution.verdict == "lost" or lost_when_relaxed:
            verdict = brute_verdict(position)
            assert verdict != "winnable", position
            tally[verdict] += 1
            tally["relaxed"] += lost_when_relaxed
    assert min(tally["winnable"], tally["lost"], tally["relaxed"]) > 30, tally
    assert tally["unknown"] < tally["lost"] / 10, tally


def outline(space, game, state):
    anchors, waste, drawn, _ = state
    piles = sorted(map(space.piles.cards_of, game.anchors.stacks[anchors]))
    return piles, space.wastes.cards_of(waste), len(space.stock) - drawn


def real_outline(position, unmoved):
    piles = sorted(encode_cards(pile) for pile in unmoved if len(pile) > 1)
    return piles, encode_cards(position.waste), len(position.stock)


@with_lucas_moves
def test_every_real_move_is_a_move_of_the_relaxation_or_changes_nothing_there(variant):
    rng, checked = Random(1), 0
    for number in range(1, 41):
        position = deal(number, variant.name) if number % 2 else crowded_position(rng, variant)
        space, unmoved = space_of(position), position.tableau
        game = Relaxation(space)
        state = game.start
        for _ in range(120):
            spare = game.spare_piles(state)
            assert spare >= position.tableau.count(())
            reached = [state, *(after for after, _ in game.moves(state, spare))]
            outlines, options = [outline(space, game, after) for after in reached], []
            for move in legal_moves(position):
                after = play(position, move)
                left = [old[: len(new)] for old, new in zip(unmoved, after.tableau, strict=True)]
                found = reached[outlines.index(real_outline(after, left))]
                options += [(after, left, found)] * (1 if move == DRAW else 2)
                checked += 1
            if not options:
                break
            position, unmoved, state = rng.choice(options)
    assert checked > 3000


def can_be_won_by_any_moves(position):
    """The relaxation without its dominant moves. None if that is too much to try."""
    game = Relaxation(space_of(position))
    seen, waiting = {game.start}, [game.start]
    while waiting and len(seen) < 1500:
        spare = game.spare_piles(state := waiting.pop())
        if spare == len(position.tableau):
            return True
        fresh = {after for after, _ in game.moves(state, spare)} - seen
        seen |= fresh
        waiting += sorted(fresh)
    return None if waiting else False


@with_lucas_moves
def test_dominant_moves_lose_no_win_of_the_relaxation(variant):
    rng, answers = Random(2), []
    for _ in range(250):
        position = crowded_position(rng, variant)
        if grown_relaxation(position, 300).exhausted:
            answers.append(can_be_won_by_any_moves(position))
    assert True not in answers
    assert answers.count(False) > 30


def test_the_relaxation_proves_a_loss_that_is_too_large_to_exhaust():
    position = mid_game(3_000_177)
    assert grown_tree(TAIL_WEIGHTS, position, 20_000).is_open
    assert solve(position, None, max_positions=20_000).verdict == "lost"


@pytest.mark.parametrize("index", range(len(SOLVITAIRE)))
def test_verdicts_agree_with_an_outside_solver(index):
    data = json.loads(SOLVITAIRE[index])
    assert solve(decode_position(data), None).verdict == data["expect"]


def test_the_relaxation_proves_no_winnable_deal_lost_when_there_are_few_piles(monkeypatch):
    monkeypatch.setitem(VARIANTS, "eight", Variant("eight", 1, 8, 2, aces_start_home=False))
    start = deal(1, "eight")
    line = solve(start, None, max_positions=600).moves
    assert line
    for moves_left in 10, 30, 50:
        assert not grown_relaxation(replay(start, line[:-moves_left]), 5000).exhausted


def test_the_plain_search_gives_the_verdicts_of_brute_force(monkeypatch):
    monkeypatch.setitem(VARIANTS, "fourteen", Variant("fourteen", 2, 14, 3, aces_start_home=True))
    rng, tally = Random(1), Counter()
    for _ in range(100):
        position = crowded_position(rng, VARIANTS["fourteen"])
        verdict = solve(position, None, max_positions=100).verdict
        if verdict == "lost":
            assert brute_verdict(position) == "lost", position
        tally[verdict] += 1
    assert min(tally["winnable"], tally["lost"]) > 10, tally
