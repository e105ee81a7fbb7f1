import json
import random
from functools import cache
from itertools import islice

import pytest

from lucas.api.features.coach import hints as hint_commands
from lucas.catalogue import pick_deal
from lucas.cli.main import main
from lucas.coach.gains import gains_of
from lucas.coach.hints import Coach
from lucas.coach.plans import gather_plan, plan_of, steps_of
from lucas.playing.game import Game
from lucas.rules.deals import deal
from lucas.rules.legality import replay
from lucas.rules.moves import DRAW
from lucas.rules.variants import VARIANTS
from lucas.slices import run_to_end
from lucas.stored.links import encode_position_link
from support import plan_checks
from support.coaching import careless_positions, follow_hints
from support.page import Page
from support.positions import back_and_forth, one_slip, slow_to_decide, with_idle


def moves(text):
    return tuple(text.split())


def first_hint(position, fair=False):
    coach = Coach()
    return run_to_end((coach.fair_hint if fair else coach.winning_hint)(Game(position)))


@cache
def hinted_game(variant, fair):
    return follow_hints(deal(pick_deal(variant, "easy", (), 2), variant), fair=fair)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("fair", [False, True])
def test_every_plan_of_a_game_is_true_direct_and_steady(variant, fair):
    game, hints = hinted_game(variant, fair)
    assert game.won or fair
    assert plan_checks.detours(game.moves) == plan_checks.changed_plans(hints) == []
    for index, (position, hint) in enumerate(zip(game.positions, hints, strict=False)):
        assert plan_checks.is_true(position, hint.plan), hint
        assert not (fair and hint.peeks)
        planned = hint.plan.moves
        if planned != (DRAW,) and (index == 0 or len(hints[index - 1].plan.moves) == 1):
            has_gain = plan_checks.has_true_gain(position, planned)
            assert has_gain or hint.peeks or plan_checks.ends_in_refill(position, planned), hint


@pytest.mark.parametrize(
    ("line", "gains"),
    [("1-13 d", (0, -1, 0, 1)), ("1-2 1-f", (1, 1, 0, 1)), ("w-13", (0, -1, 1, 0))],
)
def test_gains_are_net_changes_without_a_last_draw(line, gains):
    assert gains_of(with_idle("2S 7D", "8D", waste="8H", empty=1), moves(line)) == gains


@pytest.mark.parametrize(
    ("piles", "line", "planned", "aim"),
    [
        (["4S 7D", "8D", "5S"], "1-2 1-3 d", "1-2 1-3", ("free", "4S", False)),
        (["4S 7D", "8D", "5S"], "1-2 d 1-3", "1-2", ("gain", None, False)),
        (["3C 2C 5H"], "1-13 1-f 1-f d", "1-13 1-f 1-f", ("free", "2C", True)),
        (["3H 8D 7D", "9D"], "1-13 1-2 13-2 d", "1-13 1-2 13-2", ("gain", None, True)),
        (["9S 2H"], "1-f d", "1-f", ("opens_way", "3H", False)),
        (["9H"], "w-1 d", "w-1", ("gain", None, False)),
        (["4S 7D", "8D", "5S", "9H 6C", "7C"], "1-2 4-5 1-3 d", "1-2 1-3", ("free", "4S", False)),
        # No detours: within a plan, or between it and the next.
        (["9S 2H"], "1-13 13-f d", "1-f", ("opens_way", "3H", False)),
        (["9H", "4S 7D", "8D"], "w-13 2-3 13-1 d", "w-1", ("gain", None, False)),
    ],
)
def test_a_plan_runs_until_it_gains_something(piles, line, planned, aim):
    position = with_idle(*piles, waste="8H", empty=1)
    plan, rest = run_to_end(gather_plan(position, moves(line)))
    assert (plan, plan_of(position, plan).aim) == (moves(planned), aim)
    assert replay(position, plan + rest) == replay(position, moves(line))


def test_digging_out_a_card_that_has_nowhere_to_go_is_no_plan():
    line = moves("1-13 d 1-f")
    assert run_to_end(gather_plan(with_idle("3C 5H", stock="2C", empty=1), line))[0] == ()


def test_the_plan_by_the_visible_cards_is_given_where_it_wins():
    for position in careless_positions(8):
        if (hint := first_hint(position)).outlook == "winnable" and position.stock:
            assert hint == first_hint(position, fair=True)._replace(outlook="winnable")


@pytest.mark.parametrize(("number", "length"), [(2466, 8), (611, 31)])
def test_a_card_is_not_moved_twice_where_the_visible_line_wins_too(number, length):
    coach, game = Coach(), Game(deal(number, "blockade"))
    for _ in range(length):
        before, move = game.position, run_to_end(coach.winning_hint(game)).move
        game.play(move)
        coach.follow(before, move, game.position)
    assert plan_checks.detours(game.moves) == []


def test_a_plan_that_peeks_is_not_the_one_by_the_visible_cards():
    games = [follow_hints(deal(number, "one-deck")) for number in (2, 28, 129)]
    pairs = [pair for game, hints in games for pair in zip(game.positions, hints, strict=False)]
    peeking = [(position, hint) for position, hint in pairs if hint.peeks]
    assert 0 < len(peeking) < len(pairs) / 5
    for position, hint in peeking:
        assert len(set(position.stock)) > 1
        assert hint.plan.moves != first_hint(position, fair=True).plan.moves


def test_a_card_that_moves_back_and_forth_is_not_a_run_that_moves():
    line = ("1-2", "2-1", "1-2", "2-1")
    assert steps_of(with_idle("8H 7H", "8H"), line) == tuple((move,) for move in line)


@pytest.mark.parametrize("runs", [False, True])
def test_a_plan_has_one_step_for_each_tap_that_the_settings_allow(runs):
    page, counts = Page(deal(7), runs=runs), []
    while len(counts) < 60:
        for step in (plan := page.job("hint")["plan"]):
            assert (hint := page.job("hint"))["move"] == step == hint["plan"][0]
            page.ask("draw") if step["goes"] == "draw" else page.ask(
                "tap", **{"from": step["from"]}
            )
            assert step["id"] == page.view["places"][step["to"]][-step["count"]][0]
        counts += [step["count"] for step in plan]
    assert (max(counts) > 1) == runs


def test_a_slow_search_gives_advice_by_the_visible_cards_meanwhile(monkeypatch):
    monkeypatch.setattr(hint_commands, "PATIENCE_SECONDS", 0)
    position, given = slow_to_decide(), []
    for stock in (position.stock, random.Random(1).sample(position.stock, len(position.stock))):
        session = Page(position._replace(stock=tuple(stock))).api.session
        job = hint_commands.hint_job(session, fair=False, runs=False)
        given.append(next(p for p in islice(job, 1000) if p)["meanwhile"])
        assert session.own.record.helped
    fair = Page(position).job("hint", fair=True)
    for hint in given:
        assert (hint["outlook"], hint["gains"]) == ("fair", fair["gains"])
        assert hint["move"].get("card") == fair["move"].get("card")


def test_watch_plays_the_move_that_its_caption_names():
    page = Page(deal(7, "one-deck"), runs=True)
    page.ask("watch")
    while page.view["state"] != "won":
        move = page.job("hint")["move"]
        page.ask("solverMove")
        assert move["id"] == page.view["places"][move["to"]][-move["count"]][0]


@pytest.mark.parametrize("fair", [False, True])
def test_the_command_gives_the_hint_of_the_page(capsys, fair):
    for position in (one_slip(), deal(3, "blockade"), careless_positions(1)[0], back_and_forth()):
        link = "#" + encode_position_link(position).removeprefix("#")
        assert main(["hint", link, "--json", *["--fair"] * fair]) == 0
        printed, shown = json.loads(capsys.readouterr().out), Page(position).job("hint", fair=fair)
        assert list(printed) == ["moves", "gains", "peeks"]
        assert (len(printed["moves"]), printed["peeks"]) == (len(shown["plan"]), shown["peeks"])
        assert printed["gains"] == (shown["gains"] or dict.fromkeys(printed["gains"], 0))
        replay(position, printed["moves"])


@pytest.mark.parametrize("fair", [False, True])
def test_a_won_game_has_no_hint(fair):
    assert first_hint(hinted_game("one-deck", False)[0].position, fair).plan is None
