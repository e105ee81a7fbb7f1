"""The faster forms of dealing and replaying, which check saves, agree with the plain ones."""

from random import Random

import pytest

from lucas.errors import LucasError
from lucas.playing.game import MAX_MOVES, Game
from lucas.playing.history_check import check_history
from lucas.playing.move_letters import count_moves, encode_history, replay_history
from lucas.rules.deals import LAST_DEAL, deal, splitmix64
from lucas.rules.fast_deals import fast_deal
from lucas.rules.legality import is_won, legal_moves, play
from lucas.rules.line_check import is_legal_line, parse_move
from lucas.rules.moves import DRAW, ENDS_OF, MOVE_BETWEEN
from lucas.rules.variants import VARIANTS
from lucas.solver import solve
from support.positions import with_idle

SHORT_RUN_MOVES = [move for move in ENDS_OF if move.endswith(("x2", "x3"))]
CANDIDATES = [DRAW, *MOVE_BETWEEN.values(), *SHORT_RUN_MOVES]


def is_legal(start, line):
    return is_legal_line(start, map(parse_move, line))


def refusal_of(work, *arguments):
    try:
        work(*arguments)
    except LucasError as error:
        return error.code, error.values
    return None


def eager_line(position, rng):
    """Random moves that favour the foundations and runs, and so reach late positions."""
    line = []
    while len(line) < 250 and (moves := legal_moves(position)):
        weights = [20 if "f" in move else 3 if "x" in move or move == DRAW else 1 for move in moves]
        line += rng.choices(moves, weights)
        position = play(position, line[-1])
    return line


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_fast_deal_is_the_deal(variant):
    rng = Random(1)
    for number in (1, 2, LAST_DEAL, *(rng.randint(1, 2 ** rng.randint(1, 52)) for _ in range(200))):
        assert fast_deal(number, variant) == deal(number, variant.name)


def seed_giving(word, step):
    """Runs SplitMix64 backwards, to the seed whose word number `step` is this one."""
    for shift, factor in ((31, 0x94D049BB133111EB), (27, 0xBF58476D1CE4E5B9), (30, 1)):
        word = (word ^ word >> shift ^ word >> 2 * shift) * pow(factor, -1, 2**64) % 2**64
    return (word - step * 0x9E3779B97F4A7C15) % 2**64


def test_a_fast_deal_is_the_deal_when_the_shuffle_rejects_a_word():
    # With 104 cards, word number `step` is rejected if it is within 2**64 % (105 - step) of 2**64.
    rejected = [
        (step, 2**64 - 1 - gap) for step in range(1, 104) for gap in range(2**64 % (105 - step))
    ]
    found = [(s, w, seed_giving(w, s)) for s, w in rejected if seed_giving(w, s) <= LAST_DEAL]
    assert found
    for step, word, number in found:
        words = splitmix64(number)
        assert [next(words) for _ in range(step)][-1] == word
        assert fast_deal(number, VARIANTS["limited"]) == deal(number, "limited")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_line_is_legal_exactly_when_play_accepts_it(variant):
    rng = Random(2)
    for number in range(1, 7):
        positions = [deal(number, variant)]
        line = eager_line(positions[0], rng)
        for move in line:
            positions.append(play(positions[-1], move))
        assert is_legal(positions[0], line)
        for end in (len(line), *rng.sample(range(len(line)), 3)):
            start = max(0, end - rng.randrange(20))
            for move in CANDIDATES:
                verdict = is_legal(positions[start], [*line[start:end], move])
                assert verdict == (not refusal_of(play, positions[end], move)), (number, end, move)


@pytest.mark.parametrize("variant", ["two-deck", "one-deck", "fortunes-favor"])
def test_a_winning_line_is_legal_and_nothing_follows_it(variant):
    start = position = deal(1, variant)
    line = solve(start, None).moves
    for move in line:
        position = play(position, move)
    assert is_won(position) and is_legal(start, line)
    assert not any(is_legal(start, [*line, move]) for move in (DRAW, "1-f", "w-f", "1-2"))


@pytest.mark.parametrize("variant", VARIANTS)
def test_damaged_letters_are_refused_as_a_replay_refuses_them(variant):
    rng, start = Random(3), deal(2, variant)
    text = encode_history([(move, rng.random() < 0.3) for move in eager_line(start, rng)[:60]])
    assert check_history(start, text) == count_moves(text)
    refused = 0
    for _ in range(300):
        at, put = rng.randrange(len(text) + 1), rng.choice(["", "13", "é", *"abAwxXzZq012"])
        damaged = text[:at] + put + text[at + rng.randrange(2) :]
        expected = refusal_of(replay_history, Game(start), damaged)
        assert refusal_of(check_history, start, damaged) == expected, damaged
        refused += bool(expected)
    assert refused > 150


def test_one_move_too_many_is_refused():
    start, text = with_idle("8H 7H", "8H"), "abba" * (MAX_MOVES // 2)
    assert check_history(start, text) == MAX_MOVES
    assert refusal_of(check_history, start, text + "ab") == ("too_many_moves", {"limit": MAX_MOVES})
