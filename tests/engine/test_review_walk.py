"""The moments of a review, Show me, and how Try again judges."""

from functools import cache
from itertools import count, islice

import pytest

from lucas.coach.exercise import judge_try
from lucas.coach.gains import gains_of
from lucas.coach.mistakes import find_mistakes
from lucas.coach.moments import Moment, moment_of
from lucas.coach.short_lines import short_lines
from lucas.coach.verdicts import Verdicts
from lucas.rules.legality import legal_moves, play, replay
from lucas.rules.moves import DRAW
from lucas.rules.variants import VARIANTS
from lucas.slices import run_to_end
from lucas.solver import solve
from lucas.stored.links import decode_link
from support.coaching import careless_game
from support.page import Page
from support.positions import SLIP, one_slip, stuck, with_idle

# Its costliest mistake has no stock left, and was mostly the harm that the move did.
NO_STOCK_LEFT = (
    "#deal=14&variant=one-deck&game=fcfxexmbzzwididazzzwczwbebexjeljlhlcklkmekgezzdgwbwxwbzwkwd&v=1"
)
# A one-deck game with mistakes, and then a losing move.
LOST_LATE = 4
MISSES_A_SPACE = 10


def outcome(moment, line, is_finished=True):
    return run_to_end(judge_try(Verdicts(), moment, line, is_finished=is_finished))


def mistakes_in(game):
    found = run_to_end(find_mistakes(game.positions, game.moves))
    return [moment_of(game.positions[mistake.at], mistake) for mistake in found]


@cache
def some_mistakes(variant):
    games = (careless_game(number, variant) for number in count(1))
    return list(islice((each for game in games for each in mistakes_in(game)), 8))


def lines_that_change_nothing(position):
    yield ()
    for move in set(legal_moves(position)) - {DRAW}:
        after = play(position, move)
        yield from ((move, back) for back in legal_moves(after) if play(after, back) == position)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_try_must_find_a_better_play_and_not_just_avoid_the_mistake(variant):
    for moment in some_mistakes(variant):
        position = moment.position
        assert outcome(moment, moment.better, is_finished=False) == "solved"
        assert outcome(moment, moment.played) == "missed"
        for line in lines_that_change_nothing(position):
            assert outcome(moment, line, is_finished=False) == "open"
            assert outcome(moment, line) == "missed"
            if position.stock and moment.better != (DRAW,):
                assert outcome(moment, (*line, DRAW)) == "missed"


def test_doing_nothing_is_refused_where_the_mistake_did_most_of_the_harm():
    moments = [m for m in mistakes_in(decode_link(NO_STOCK_LEFT).game) if not m.position.stock]
    assert moments and {outcome(moment, ()) for moment in moments} == {"missed"}


def test_a_bare_draw_is_right_where_the_answer_is_to_leave_the_table():
    position = with_idle("8H", "4D 3D", empty=1)
    moment = Moment("mistake", 0, position, ("2-13", DRAW), (DRAW,))
    assert [outcome(moment, line) for line in ((DRAW,), (), moment.played)] == [
        "solved",
        "missed",
        "missed",
    ]


def test_any_line_as_good_is_accepted():
    accepted = 0
    for moment in (moment for variant in VARIANTS for moment in some_mistakes(variant)):
        best, *others = run_to_end(short_lines(moment.position))
        for other in (other for other in others if other.change <= best.change):
            accepted += 1
            assert outcome(moment, other.line) == "solved"
    assert accepted > 2


def test_a_try_at_the_losing_move_must_win_and_get_past_the_danger():
    page = Page(one_slip())
    page.play(SLIP)
    page.job("review")
    (moment,) = page.api.session.mode.analysis.moments
    assert (moment.kind, moment.played) == ("losing_move", (SLIP,))
    assert [outcome(moment, line) for line in ((), (SLIP,), moment.better)] == [
        "open",
        "lost",
        "solved",
    ]
    for move in legal_moves(moment.position):
        wins = solve(play(moment.position, move), None).verdict == "winnable"
        assert (outcome(moment, (move,)) == "lost") != wins
    assert outcome(moment, (DRAW,)) != "solved"


def reviewing(number=LOST_LATE):
    page = Page()
    page.ask("deal", number=str(number), variant="one-deck")
    page.play(*careless_game(number, "one-deck").moves)
    review = page.job("review")
    return page, review, page.api.session.mode.analysis.moments


def test_the_walk_has_the_mistakes_in_order_and_ends_with_the_losing_move():
    page, review, moments = reviewing()
    kinds, starts = ([moment[key] for moment in review["moments"]] for key in ("kind", "at"))
    assert kinds[-1] == "losing_move" and set(kinds[:-1]) == {"mistake"}
    assert starts == sorted(set(starts)) and starts[-1] == review["findings"]["lastWinnable"]
    for described, moment in zip(review["moments"], moments, strict=True):
        for name, line in (("played", moment.played), ("better", moment.better)):
            assert described[name]["gains"] == gains_of(moment.position, line)._asdict()
            assert len(described[name]["steps"]) == len(line)
    assert solve(replay(moments[-1].position, moments[-1].better), None).verdict == "winnable"

    loss = review["losses"][0]
    places = page.ask("seek", cursor=loss["at"])["view"]["places"]
    names = {card[0]: card[1] for cards in places.values() for card in cards if card[1:]}
    assert loss["at"] == starts[-1] + 1 and loss["which"] == "only"
    assert [names[copy] for copy in loss["copies"]] == [loss["card"]]
    assert loss["holders"] and set(loss["holders"]) <= set(names)


def test_a_game_lost_from_the_start_has_a_reason_and_no_moment():
    review = Page(stuck()).job("review")
    assert (review["moments"], review["losses"][0]["at"], review["share"]) == ([], 0, 1)


def test_a_pile_that_could_have_been_emptied_is_marked_whole():
    page, review, _ = reviewing(MISSES_A_SPACE)
    moment = next(m for m in review["moments"] if m["finding"]["theme"] == "missed_space")
    places = page.ask("seek", cursor=moment["at"])["view"]["places"]
    piles = [[card[0] for card in places[pile]] for pile in page.view["piles"]]
    assert moment["finding"]["marked"] in piles and len(moment["finding"]["marked"]) > 1


def test_show_me_plays_the_better_line_and_leaves_the_game_as_it_was():
    page, _, moments = reviewing()
    moment, length = moments[0], page.view["length"]
    for made in range(len(moment.better) + 1):
        reply = page.ask("showBetter", at=moment.at, made=made)
        assert page.api.session.shown.game.position == replay(moment.position, moment.better[:made])
        assert len(reply.get("steps", ())) == min(made, 1) and page.view["plays"] == {}
    assert page.ask("playOn")["view"]["moves"] == moment.at and page.view["length"] == length


def test_a_try_keeps_the_deals_name_has_no_auto_moves_and_changes_no_record():
    page, review, moments = reviewing()
    page.options["safeHome"] = True
    moment, kept = moments[0], (page.save, dict(page.device.database))
    whole_game = page.ask("share")["links"]["game"]
    view = page.ask("try", at=moment.at)["view"]
    assert (view["mode"], view["deal"]) == ("trying", LOST_LATE)
    assert page.ask("share")["links"]["game"] == whole_game
    page.play(*moment.played)
    assert page.job("judgeTry", finished=True)["outcome"] == "missed"
    page.ask("try", at=moment.at)
    page.play(*moment.better)
    assert page.view["moves"] == len(moment.better)
    gains = review["moments"][0]["better"]["gains"]
    assert page.job("judgeTry") == {"outcome": "solved", "gains": gains}
    assert page.job("endTry") == review
    assert (page.view["mode"], page.view["moves"]) == ("reviewing", moment.at)
    assert "error" in page.ask("try", at=9999) and page.view["mode"] == "reviewing"
    page.ask("endReview")
    assert (page.save, page.device.database) == kept
