"""The shipped puzzles, the search that proves their pars, and the tool that mines them."""

import hashlib
import json
import random
import zlib
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import pytest

from lucas import deal, decode_position, encode_position, legal_moves, play, replay
from lucas.cli.main import main
from lucas.coach.themes import THEMES
from lucas.puzzles import collection
from lucas.puzzles.bounds import bound_for
from lucas.puzzles.collection import daily_puzzle, find_puzzle, grade_of_puzzle, puzzle_count
from lucas.puzzles.goals import Goal
from lucas.puzzles.lessons import LESSONS
from lucas.puzzles.search import shortest_line, successors
from lucas.rules.legality import equivalence_key
from lucas.tools.mine_puzzles import checks
from lucas.tools.mine_puzzles.candidates import find_candidate
from lucas.tools.mine_puzzles.choosing import tagged

RELEASED = 1200
RELEASED_DIGEST = "42b16b8e3fea066e"
NUMBERS = range(1, puzzle_count() + 1)


def brute_par(position, goal, longest):
    """Breadth first through every legal move, draws too, with nothing but the rules."""
    seen, layer = set(), [position]
    for length in range(1, longest + 1):
        following = []
        for before in layer:
            for move in legal_moves(before):
                after = play(before, move)
                if goal.is_reached(after):
                    return length
                if (key := (tuple(sorted(after.tableau)), after.waste, after.stock)) not in seen:
                    seen.add(key)
                    following.append(after)
        layer = following
    return None


def greedy_play_makes_par(position, goal, par):
    """Home if it can, else onto a card, else into a space, from the left."""

    def move_rank(move):
        target = move.split("-")[1]
        return 0 if target == "f" else 1 if position.tableau[int(target) - 1] else 2

    for _ in range(par):
        moves = [move for move in legal_moves(position) if move != "d"]
        position = play(position, min(moves, key=move_rank)) if moves else position
        if goal.is_reached(position):
            return True
    return False


def sample(count, seed, longest=12):
    numbers = [n for n in NUMBERS if len(find_puzzle(n).solution) <= longest]
    return [find_puzzle(number) for number in random.Random(seed).sample(numbers, count)]


def test_every_puzzle_replays_to_its_goal_and_is_what_was_released():
    digest = hashlib.sha256()
    for number in NUMBERS:
        puzzle = find_puzzle(number)
        start = puzzle.position()
        assert 3 <= len(puzzle.solution) <= 12
        assert "d" not in puzzle.solution
        last_but_one = replay(start, puzzle.solution[:-1])
        assert not puzzle.goal.is_reached(last_but_one)
        assert puzzle.goal.is_reached(play(last_but_one, puzzle.solution[-1]))
        assert not greedy_play_makes_par(start, puzzle.goal, len(puzzle.solution))
        if number <= RELEASED:
            meaning = [encode_position(start), puzzle.goal, len(puzzle.solution)]
            digest.update(json.dumps(meaning).encode())
    assert digest.hexdigest()[:16] == RELEASED_DIGEST


def test_the_collection_is_varied_and_small():
    puzzles = [find_puzzle(number) for number in NUMBERS]
    assert len({puzzle.deal for puzzle in puzzles}) == len(puzzles) >= RELEASED
    assert min(Counter(puzzle.goal.kind for puzzle in puzzles).values()) >= 100
    assert {len(puzzle.solution) for puzzle in puzzles} == set(range(3, 13))
    for number, puzzle in zip(NUMBERS, puzzles, strict=True):
        standing = puzzle.goal.count_in(puzzle.position())
        assert collection.goal_of_puzzle(number) == (puzzle.goal, standing)
    assert min(len(collection.puzzles_on(theme)) for theme in THEMES) >= 20
    data = Path(collection.__file__).with_name(collection.FILE).read_bytes()
    assert len(zlib.compress(data)) < 30_000


def test_a_row_is_written_as_it_is_read():
    rows = Path(collection.__file__).with_name(collection.FILE).read_text().splitlines()
    for row in rows[::40]:
        assert collection.encode_puzzle(collection.decode_puzzle(row)) == row


def test_brute_force_finds_nothing_shorter_than_par():
    for puzzle in sample(25, seed=1, longest=6) + sample(3, seed=2, longest=8):
        assert brute_par(puzzle.position(), puzzle.goal, len(puzzle.solution) - 1) is None


def test_puzzles_defeat_greed_and_leave_a_game_that_can_be_won():
    for puzzle in sample(20, seed=3):
        start, par = puzzle.position(), len(puzzle.solution)
        assert shortest_line(start, puzzle.goal, par - 1, 10_000) == (None, True)
        assert not checks.greed_makes_par(start, puzzle.goal, par)
        assert checks.is_won_from(replay(start, puzzle.solution))
        assert tagged(puzzle).themes == puzzle.themes


def test_the_miner_finds_a_shipped_puzzle_again():
    puzzle = find_puzzle(2)
    found = find_candidate(puzzle.deal)
    assert (found["opening"], found["goal"], found["solution"], found["played"]) == puzzle[1:5]


@pytest.mark.parametrize("variant", ["two-deck", "one-deck", "forty-thieves"])
def test_the_search_agrees_with_the_rules_and_no_bound_overstates(variant):
    rng, lengths = random.Random(variant), Counter()
    for number in range(1, 16):
        position = deal(number, variant)
        for _ in range(rng.randrange(40)):
            position = play(position, rng.choice(legal_moves(position) or ["d"]))
            if not position.stock:
                break
        ours = {equivalence_key(after) for _, after in successors(position)} | {
            equivalence_key(position)
        }
        theirs = {equivalence_key(play(position, move)) for move in legal_moves(position)}
        assert ours == theirs | {equivalence_key(position)}
        goals = [
            Goal("empty_piles", position.tableau.count(()) + 1),
            Goal("waste", max(0, len(position.waste) - rng.randint(1, 3))),
            *(Goal("home", rng.randint(1, position.variant.decks), c) for c in ("2H", "3S")),
        ]
        for goal in goals:
            if goal.is_reached(position):
                continue
            par, line = brute_par(position, goal, 4), shortest_line(position, goal, 4, 10**6).line
            assert par == (line and len(line))
            lengths[par] += 1
            if line:
                assert 0 < bound_for(goal)(position) <= par
                assert goal.is_reached(replay(position, line))
    assert len(lengths) >= 2


def test_a_lucky_draw_counts_as_a_shorter_line():
    position = LESSONS[3].position()
    stock = sorted(position.stock, key=lambda card: card != "2D")
    lucky = position._replace(stock=tuple(stock))
    assert shortest_line(lucky, Goal("home", 1, "2D"), 12, 100).line == ("d", "w-f")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_is_a_real_position_with_a_shortest_solution(lesson):
    start = lesson.position()
    assert decode_position(encode_position(start)) == start
    assert lesson.goal.is_reached(replay(start, lesson.solution))
    assert brute_par(start, lesson.goal, len(lesson.solution)) == len(lesson.solution)


def test_each_date_has_its_puzzle_for_ever():
    monday = date(2026, 12, 21)
    days = [daily_puzzle(monday + timedelta(n)) for n in range(150 * 7)]
    assert days[:8] == [1197, 1193, 1198, 1194, 1199, 1195, 1200, 1189]
    assert [grade_of_puzzle(n) for n in days[:7:2]] == ["easy", "medium", "hard", "expert"]
    assert len(set(days)) == len(days)
    assert all(1 <= daily_puzzle(day) <= RELEASED for day in (date.min, date.max))


def test_the_command_prints_a_puzzle(capsys):
    assert main(["puzzle", "--daily", "2026-12-25", "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    puzzle = find_puzzle(shown["number"])
    assert shown["number"] == 1199
    assert decode_position(shown["position"]) == puzzle.position()
    assert (shown["goal"]["kind"], shown["goal"]["count"]) == puzzle.goal[:2]
    assert shown["solution"] == list(puzzle.solution)
    assert main(["puzzle", "#1,001"]) == 0
    assert "Puzzle 1001, easy" in capsys.readouterr().out


@pytest.mark.parametrize(
    "arguments", ["0", "99999", "x", "1.5", "--daily soon", "1 --daily 2027-1-1"]
)
def test_the_command_names_what_is_wrong(capsys, arguments):
    assert main(["puzzle", *arguments.split()]) == 2
    assert capsys.readouterr().err.count("\n") == 1
