from lucas.playing.gestures import Carry
from support.page import Page
from support.positions import with_idle


def tap(page, source):
    return page.ask("tap", **{"from": source})["steps"][0]["to"]


def test_a_tap_goes_where_the_coach_points_until_the_table_changes():
    page = Page(with_idle("9S 6H", "7H", empty=2))
    page.api.session.pointed = Carry(0, 12)
    assert page.ask("look")["view"]["plays"]["1"][0]["tap"] == "13"
    assert tap(page, "1") == "13"
    assert page.ask("undo")["view"]["plays"]["1"][0]["tap"] == "2"
    assert tap(page, "1") == "2"
