"""Puzzles and lessons as the page plays them, and the progress that is stored."""

import json
import random
from datetime import date
from pathlib import Path

import pytest

from lucas import FormatError, legal_moves, play
from lucas.api.features.storage import Storage
from lucas.playing.game import Game
from lucas.puzzles.attempt import PuzzleAttempt
from lucas.puzzles.collection import find_puzzle, grade_of_puzzle, puzzle_count
from lucas.puzzles.lessons import LESSONS
from lucas.puzzles.progress import (
    FriendResult,
    Progress,
    Result,
    level_of,
    merge_progress,
    next_puzzle,
)
from lucas.puzzles.search import shortest_line
from lucas.rules.legality import replay
from lucas.stored.progress import encode_progress, parse_progress
from support.page import Page

STORED = (Path(__file__).parents[1] / "fixtures/progress-1.json").read_text()
TODAY = "2026-12-25"


def stars(page):
    return page.view["exercise"]["stars"]


def test_a_puzzle_does_not_change_the_players_game_and_makes_no_auto_moves():
    page = Page(safeHome=True, autoComplete=True, verdict=False)
    page.play("d", "d")
    own, save, records = page.view, page.save, dict(page.device.database)
    for number in range(1, 13):
        page.ask("puzzle", number=number)
        solution = find_puzzle(number).solution
        page.play(*solution)
        assert (page.view["moves"], stars(page)) == (len(solution), 3)
        assert page.ask("draw")["error"]["code"] == "wrong_mode"
    assert page.ask("progress")["stars"] == 36
    page.ask("endPuzzle")
    assert (page.view, page.save, page.device.database) == (own, save, records)


@pytest.mark.parametrize("link", ["#puzzle=1", "#lesson=1"])
@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("deal", {}),
        ("deal", {"number": "5"}),
        ("daily", {"date": TODAY, "variant": "two-deck"}),
        ("link", {"link": "#deal=5"}),
    ],
)
def test_another_game_chosen_in_an_exercise_leaves_the_hidden_one_waiting(link, command, fields):
    page = Page()
    page.play("d", "d")
    own = page.view
    page.ask("link", link=link)
    reply = page.ask(command, **fields)
    assert (page.view["mode"], page.view["moves"], "gaveUp" in reply) == ("playing", 0, False)
    assert Storage.of(page.api.session).library.summaries[own["id"]].outcome == "open"
    page.ask("undo")
    assert (page.view["id"], page.view["moves"]) == (own["id"], 2)
    assert page.ask("deal")["gaveUp"]


def test_the_list_groups_puzzles_by_result_and_filters_them_by_grade_and_theme():
    results = {1197: Result(1, 5), 2: Result(0, 9), 5: Result(3, 1), 9999: Result(1, 1)}
    stored = json.dumps(encode_progress(Progress(results)))

    def listed(**filters):
        reply = Page().ask("puzzleList", progress=stored, **filters)
        return [reply[group] for group in ("improvable", "untried", "perfect")]

    improvable, untried, perfect = listed()
    assert [(row["number"], row["stars"]) for row in improvable] == [(2, 0), (1197, 1)]
    assert ([row["number"] for row in perfect], len(untried)) == ([5], puzzle_count() - 3)
    assert [row["number"] for row in listed(grade="easy")[0]] == [1197]
    for row in listed(grade="expert", theme="early_draw")[1]:
        puzzle = find_puzzle(row["number"])
        assert (row["grade"], row["stars"], "early_draw" in puzzle.themes) == ("expert", None, True)
        assert tuple(row["goal"].values()) == puzzle.goal
        assert row["startCount"] == puzzle.goal.count_in(puzzle.position())


def test_an_idea_is_told_only_once_the_puzzle_is_solved():
    page = Page()
    page.ask("puzzle", number=6)
    assert page.view["exercise"]["puzzle"]["idea"] is None
    page.play(*find_puzzle(6).solution)
    idea = page.view["exercise"]["puzzle"]["idea"]
    assert idea == {"kind": "room_to_free", "card": "2H", "other": "JH"}


def test_a_hint_tells_a_card_from_its_twin():
    page = Page()
    page.ask("puzzle", number=9)
    assert page.ask("puzzleHint")["tops"]
    what = page.ask("puzzleHint")["move"]["what"]
    assert (what["card"], what["where"]) == ("6C", "waste")


def test_any_solution_earns_a_star_and_par_earns_more_and_the_best_is_kept():
    page = Page()
    number = next(n for n in range(1, 99) if find_puzzle(n).goal.kind == "empty_piles")
    solution = find_puzzle(number).solution
    page.ask("puzzle", number=number)
    page.play(solution[0], "d")
    assert page.ask("progress")["solved"] == 0
    rest = shortest_line(page.api.session.shown.game.position, find_puzzle(number).goal, 12, 9999)
    page.play(*rest.line)
    assert stars(page) == 1
    page.ask("restart")
    page.ask("puzzleHint")
    page.play(*solution)
    assert stars(page) == 2
    page.ask("undo")
    assert (stars(page), page.ask("progress")["stars"]) == (0, 2)


def test_a_run_that_is_sent_home_stops_at_the_goal():
    for number in range(1, puzzle_count()):
        puzzle = find_puzzle(number)
        *start, last = puzzle.solution
        end = replay(puzzle.position(), puzzle.solution)
        if puzzle.goal.kind == "home" and last[0] != "w" and last in legal_moves(end):
            source = last.split("-")[0]
            if end.tableau[int(source) - 1][-1][1] == puzzle.goal.card[1]:
                break
    page = Page()
    page.ask("puzzle", number=number)
    page.play(*start)
    assert "error" not in page.move(source, "f1", count=2)
    assert (page.view["moves"], stars(page)) == (len(puzzle.solution), 3)


@pytest.mark.parametrize("number", range(1, 9))
def test_hints_come_in_stages_and_tapping_their_card_makes_par(number):
    page = Page()
    page.ask("puzzle", number=number)
    aim = page.ask("puzzleHint")
    assert (aim["stage"], "move" in aim) == ("aim", False)
    assert aim["places"]
    while not stars(page):
        assert page.ask("puzzleHint")["stage"] == "card"
        hint = page.ask("puzzleHint")
        assert hint["stage"] == "move"
        steps = page.ask("tap", **{"from": hint["move"]["from"]})["steps"]
        assert steps[0]["to"] == hint["move"]["to"]
    assert stars(page) == 2


def test_a_hint_says_to_go_back_when_it_finds_no_solution():
    page = Page()
    page.ask("lesson", number=3)
    page.play("d", "d", "d")
    assert page.ask("puzzleHint")["stage"] == "back"


@pytest.mark.parametrize(
    ("number", "moves", "slip"),
    [
        (1, "7-5", ("covered", "7S", "8S")),
        (2, "2-6", ("no_nearer", "3H", "4H")),
        (2, "4-2", ("no_nearer", "2H", "3H")),
        (4, "8-4", ("covered", "5H", "6H")),
        (3, "d", ("covered_waste", "2C", "")),
        (4, "d d", ("needless_draw", "", "")),
        (5, "2-6 w-2", ("spent_space", "JC", "")),
    ],
)
def test_a_wrong_move_in_a_lesson_is_explained_until_it_is_undone(number, moves, slip):
    page = Page()
    page.ask("lesson", number=number)
    page.play(*moves.split())
    assert tuple(page.view["exercise"]["lesson"]["slip"].values()) == slip
    page.ask("restart")
    for move in LESSONS[number - 1].solution:
        assert page.view["exercise"]["lesson"]["slip"] is None
        page.play(move)
    assert json.loads(page.ask("progress")["progress"])["lessons"] == [LESSONS[number - 1].name]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_objects_to_exactly_the_moves_that_miss_par(lesson):
    game = Game(lesson.position())
    attempt = PuzzleAttempt(game, lesson.goal, lesson.solution)
    for made, good in enumerate(lesson.solution, 1):
        for move in legal_moves(game.position):
            rest = shortest_line(play(game.position, move), lesson.goal, attempt.par - made, 9999)
            game.play(move)
            assert (attempt.wrong_move() is None) == (rest.line is not None)
            game.undo()
        game.play(good)


@pytest.mark.parametrize("name", ["1199", "today", "TODAY", "2026-12-25", "1,199"])
def test_a_link_opens_a_puzzle_in_front_of_a_game_in_progress(name):
    page = Page()
    page.play("d")
    save = page.save
    reply = page.ask("link", link=f"Try *https://example.org/#puzzle={name}*!", today=TODAY)
    assert "ask" not in reply
    assert (page.view["exercise"]["puzzle"]["number"], page.save) == (1199, save)
    page.play(*find_puzzle(1199).solution)
    assert page.ask("progress")["solvedToday"]
    assert not page.ask("progress", today="2026-12-26")["solvedToday"]


@pytest.mark.parametrize("name", ["0", "99999", "soon", "1.5", ""])
def test_a_link_to_no_puzzle_is_refused(name):
    page = Page()
    assert page.ask("link", link=f"#puzzle={name}")["error"]["code"] == "bad_puzzle_number"
    assert page.view["mode"] == "playing"


def test_a_link_to_today_follows_the_players_date():
    assert (
        Page().ask("link", link="#daily=today", today="2031-02-03")["view"]["daily"] == "2031-02-03"
    )


@pytest.mark.parametrize(
    ("result", "rival"),
    [
        ("194m412s", {"moves": 194, "elapsed": 412_000, "helped": False}),
        ("194m412sh).", {"moves": 194, "elapsed": 412_000, "helped": True}),
        ("194m41", None),
        ("<b>", None),
    ],
)
def test_a_challenge_opens_its_deal_and_is_remembered(result, rival):
    page = Page()
    assert page.ask("link", link=f"#deal=9&variant=one-deck&beat={result}")["view"]["deal"] == 9
    stored = page.ask("progress")["progress"]
    assert Page().ask("progress", progress=stored)["rivals"].get("one-deck/9") == rival


def progress_after(results):
    """The progress of a player who takes the next puzzle each time, and earns these stars."""
    progress = Progress()
    for at, earned in enumerate(results):
        progress = merge_progress(progress, Progress({next_puzzle(progress): Result(earned, at)}))
    return progress


def test_the_next_puzzle_follows_how_the_player_is_doing():
    def grade(*results):
        return grade_of_puzzle(next_puzzle(progress_after(results)))

    grades = [grade(*[3] * count) for count in (0, 2, 3, 6, 20)]
    assert grades == ["easy", "easy", "medium", "hard", "expert"]
    assert grade(3, 3, 3, 2, 2, 2) == "medium"
    assert grade(3, 3, 3, 0) == grade(3, 3, 3, 1) == "easy"
    failed_expert = merge_progress(progress_after([3, 3, 3]), Progress({1200: Result(0, 99)}))
    assert level_of(failed_expert) == 1


def test_practice_stays_on_its_theme_and_never_runs_out():
    page, seen = Page(), set()
    for _ in range(5):
        page.ask("puzzle", theme="wasted_space")
        seen.add(page.view["exercise"]["puzzle"]["number"])
        page.ask("puzzleHint")
    assert len(seen) == 5
    assert all("wasted_space" in find_puzzle(number).themes for number in seen)
    done = {n: Result(1 if n == 77 else 3, n) for n in range(1, puzzle_count() + 1)}
    assert next_puzzle(Progress(done)) == 77
    assert next_puzzle(Progress(done), leaving=77) != 77


def test_version_1_of_the_progress_is_read_without_loss():
    progress = parse_progress(STORED)
    assert progress.puzzles[5] == Result(1, 1798220100000)
    assert encode_progress(progress) == json.loads(STORED)
    summary = Page().ask("progress", progress=STORED, today="2026-12-24")
    expected = {"solved": 2, "stars": 4, "solvedToday": True, "lesson": 3}
    assert {key: summary[key] for key in expected} == expected


def test_merging_ignores_order_and_repetition():
    rng = random.Random(1)

    def random_progress():
        pick = rng.randrange
        return Progress(
            {pick(1, 6): Result(pick(4), pick(9)) for _ in range(3)},
            frozenset([date(2027, 1, pick(1, 4))]),
            frozenset([rng.choice(LESSONS).name]),
            {"two-deck/1": FriendResult(pick(3), pick(200), pick(900), helped=False)},
            frozenset([pick(1, 6)]),
        )

    for _ in range(100):
        a, b, c = random_progress(), random_progress(), random_progress()
        merged = merge_progress(merge_progress(a, b), c)
        assert merged == merge_progress(c, merge_progress(b, a)) == merge_progress(merged, b)
        assert all(merged.puzzles[n].stars >= result.stars for n, result in a.puzzles.items())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"stars":3', '"stars":4'),
        ('"1199"', '"x"'),
        ('"2026-12-24"', "7"),
        ('"building"', "[]"),
        ('"helped":false', '"helped":0'),
        ('"lessons"', '"hinted":[[]],"lessons"'),
        ('"version":1', '"version":2'),
        ("}}}", "}"),
    ],
)
def test_damaged_progress_is_reported_and_puzzles_still_open(old, new):
    with pytest.raises(FormatError):
        parse_progress(STORED.replace(old, new))
    page = Page()
    assert page.ask("progress", progress=STORED.replace(old, new))["unreadableProgress"]
    assert page.ask("puzzle", progress=STORED.replace(old, new))["view"]["mode"] == "puzzling"


def test_a_newcomer_who_came_for_a_puzzle_has_an_easy_deal_waiting():
    page = Page()
    for _ in range(10):
        page.start(link="#puzzle=3")
        assert page.ask("endPuzzle")["view"]["grade"] == "easy"


def test_a_reload_keeps_a_puzzles_moves_its_theme_and_its_hints():
    page = Page()
    page.ask("puzzle", theme="wasted_space")
    first, *rest = find_puzzle(page.view["exercise"]["puzzle"]["number"]).solution
    page.ask("puzzleHint")
    page.play(first)
    before = page.view
    assert page.reload()["view"] == before
    assert page.reload()["view"] == before
    page.ask("undo")
    page.reload()
    page.play(first, *rest)
    assert stars(page) == 2
    page.reload()
    assert stars(page) == 2


def test_a_reload_keeps_a_lessons_moves():
    page = Page()
    page.ask("lesson", number=1)
    page.play("7-5")
    before = page.view
    assert page.reload()["view"] == before


def test_a_dates_puzzle_keeps_its_date_over_a_reload_after_midnight():
    page = Page()
    page.ask("link", link="#puzzle=1199", today=TODAY)
    page.start(page.table, today="2026-12-26")
    assert page.view["exercise"]["puzzle"]["date"] == TODAY


def test_opening_a_puzzle_again_forgets_its_hints_only_once_it_has_been_solved():
    page = Page()
    page.ask("puzzle", number=1)
    page.ask("puzzleHint")
    page.ask("endPuzzle")
    stored = page.ask("progress")["progress"]
    page.reload()
    for earned in (2, 3):
        page.ask("puzzle", number=1, progress=stored)
        page.play(*find_puzzle(1).solution)
        assert stars(page) == earned


@pytest.mark.parametrize("rest", ["game=!!", "game=aaaa", "game=" + "z" * 999, "theme=none"])
def test_a_puzzle_opens_at_its_start_if_the_rest_of_its_link_is_damaged(rest):
    page = Page()
    assert "error" not in page.ask("link", link=f"#puzzle=1&{rest}")
    assert (page.view["moves"], page.view["exercise"]["puzzle"]["theme"]) == (0, None)
