"""The session is in one mode, and only that mode's commands do anything."""

import pytest

from lucas.api.command_index import COMMANDS
from support.page import Page
from support.positions import nearly_won

REPLAY = "#deal=9&game=zz&v=1"
ENTER = {"playing": "refresh", "reviewing": "review", "watching": "watch", "puzzling": "puzzle"}
BAD_REQUESTS = [
    ("move", {"from": "1", "to": "2"}),
    ("move", {"from": "f1", "to": "2"}),
    ("tap", {"from": "waste", "count": 9}),
    ("tap", {"from": "1", "count": 3}),
    ("finish", {}),
    ("undoSwitch", {}),
    ("deal", {"number": "0"}),
    ("deal", {"variant": "klondike"}),
    ("daily", {"date": "someday", "variant": "two-deck"}),
    ("link", {"link": "#deal=1&game=aa&v=1"}),
    ("link", {"link": "#lesson=9"}),
    ("resume", {"game": "gone"}),
    ("playAgain", {"game": "gone"}),
    ("review", {"game": "gone"}),
    ("review", {"line": 5}),
    ("try", {"at": 99}),
    ("puzzle", {"number": 0}),
    ("merge", {"games": []}),
    ("importPart", {"offset": 9, "base64": ""}),
]


def page_in(mode):
    page = Page()
    page.play("d", "d")
    page.ask("undo")
    assert page.ask(ENTER[mode])["view"]["mode"] == mode
    return page


@pytest.mark.parametrize("mode", ENTER)
def test_a_refused_request_changes_nothing_and_stops_no_job(mode):
    page = page_in(mode)
    page.ask("hint")
    before = page.ask("refresh")
    for command, fields in BAD_REQUESTS:
        reply = page.ask(command, **fields)
        assert reply.pop("error") and reply == before, (command, fields)


@pytest.mark.parametrize("mode", ENTER)
def test_a_command_that_the_mode_does_not_take_changes_nothing(mode):
    page = page_in(mode)
    before = page.view, page.save
    refused = set(COMMANDS) - set(page.view["commands"])
    assert refused
    for command in refused:
        assert page.ask(command)["error"] == {"code": "wrong_mode", "values": {"mode": mode}}
        assert (page.view, page.save) == before


def test_taps_queued_during_start_up_leave_a_linked_replay_and_the_own_game_alone():
    own = page_in("playing")
    page = Page()
    replay = page.ask("open", save=own.save, link=REPLAY)["view"]["id"]
    for command in ("draw", "undo", "restart", "hint"):
        page.ask(command)
    page.job("review", id=replay, cursor=0)
    assert (page.view["deal"], page.view["mode"], page.save) == (9, "reviewing", own.save)


def test_a_replay_that_has_been_left_does_not_turn_into_a_review_of_the_next_game():
    page = Page()
    replay = page.ask("link", link=REPLAY)["view"]["id"]
    page.ask("deal")
    assert page.ask("review", id=replay)["error"]["code"] == "wrong_mode"
    assert not page.view["helped"]


def test_the_solver_never_plays_a_game_that_is_hidden_behind_a_review():
    page = page_in("playing")
    own = page.save
    page.ask("link", link=REPLAY)
    for command in ("watch", "hint", "solverMove"):
        page.job(command)
    assert (page.view["mode"], page.save) == ("reviewing", own)


def test_a_move_takes_over_from_the_solver_and_looking_does_not():
    page = page_in("watching")
    assert page.ask("share")["view"]["mode"] == "watching"
    assert page.ask("draw")["view"]["mode"] == "playing"
    assert page.view["moves"] == 2


def test_a_win_ends_the_watching():
    page = Page(nearly_won())
    page.ask("watch")
    while page.view["mode"] == "watching":
        page.job("hint")
        page.ask("solverMove")
    assert page.view["state"] == "won"
    assert page.ask("watch")["view"]["mode"] == "playing"
