"""What players stored with a release must open for ever. Never edit a fixture: add another."""

import json
from datetime import date

from lucas.playing.live_game import open_record
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.rules.variants import VARIANTS
from lucas.stored.links import decode_link
from lucas.stored.saves import read_save
from support.page import Page
from support.positions import nearly_won
from support.readers import FIXTURES, INVITATIONS


def fixture(name):
    return (FIXTURES / name).read_text("utf-8")


def test_a_version_1_game():
    live = open_record(read_save(fixture("game-1.json")))
    assert live.game.position == replay(deal(1), ["d", "6-f", "9-f"])
    assert (live.helped, live.elapsed, live.turns) == (True, 4500, 3)
    live.game.redo()
    assert live.game.moves[3:] == ("d", "w-f")


def with_records(name):
    page = Page()
    for row in json.loads(fixture(name)):
        page.device.add_text(row["id"], row["save"])
    return page


def listed(page):
    page.now += 10**6  # A game is never listed with a time that is still to come.
    return [page.summary(variant)["games"] for variant in VARIANTS]


def test_version_1_records():
    page = with_records("records-1.json")
    one_deck, two_deck = page.summary("one-deck"), page.summary("two-deck")
    assert one_deck["calendar"]["days"] == {"2026-12-25": "won"}
    assert (one_deck["totals"]["bestTime"], one_deck["totals"]["fewestMoves"]) == (132_000, 110)
    assert [game["outcome"] for game in two_deck["games"]] == ["open", "givenUp", "won"]
    before = listed(page)
    page.reload()
    assert listed(page) == before and len(page.device.database) == 4


def test_a_version_1_export_gives_the_same_records():
    page = Page()
    imported = page.import_file(fixture("export-1.json"))
    assert listed(page) == listed(with_records("records-1.json"))
    assert imported["settings"] == json.loads(fixture("settings-1.json"))
    assert (page.view["moves"], page.view["length"]) == (3, 5)
    assert json.loads(page.export())["aside"] == ["{cut short"]


def test_a_version_2_game():
    record = read_save(fixture("game-2.json"))
    assert open_record(record).game.position == replay(deal(1), ["d", "6-f"])
    assert [(kind, *run) for kind, run in record.lines()] == [
        ("latest", "zfxz", 2, 1400),
        ("other", "zix", 2, 700),
        ("restarted", "zzz", 3, 2000),
    ]


def test_a_version_2_slot_can_still_undo_its_new_deal():
    page = Page()
    slot = json.loads(fixture("slot-2.json"))
    assert (
        page.start({"save": slot["save"], "switches": slot["back"]})["view"]["variant"]
        == "forty-thieves"
    )
    page.ask("undo")
    assert (page.ask("undo")["view"]["deal"], page.view["moves"]) == (1, 2)


def test_version_2_records_and_their_export():
    stored, imported = with_records("records-2.json"), Page()
    assert imported.import_file(fixture("export-2.json"))["settings"]["felt"] == "wine"
    assert listed(imported) == listed(stored)
    rows = [(game["outcome"], game["moves"], game["helped"]) for (game,) in listed(stored)[:4]]
    assert rows == [
        ("givenUp", 2, True),
        ("won", 73, False),
        ("givenUp", 1, False),
        ("open", 1, False),
    ]
    assert stored.ask("habits", variant="one-deck")["read"] == 1


def test_version_1_links():
    one, one_deck, daily, position, game, from_position = map(
        decode_link, fixture("links-1.txt").split()
    )
    assert (one.origin.start, one_deck.origin.start) == (deal(123), deal(123, "one-deck"))
    assert daily.origin.day == date(2026, 12, 25)
    assert position.origin.start == from_position.origin.start == nearly_won()
    assert game.game.moves == ("d", "6-f", "9-f")
    assert is_won(from_position.game.position)


def test_version_1_links_to_challenges_and_puzzles():
    page = Page()
    challenge, daily, puzzle, dated, lesson = (
        page.ask("link", link=link, today="2026-12-25")["view"] for link in INVITATIONS
    )
    assert (challenge["variant"], challenge["deal"], daily["daily"]) == ("limited", 7, "2026-12-25")
    assert page.ask("progress")["rivals"] == {
        "limited/7": {"moves": 194, "elapsed": 412_000, "helped": True},
        f"forty-thieves/{daily['deal']}": {"moves": 73, "elapsed": 86_000, "helped": False},
    }
    assert puzzle["exercise"]["puzzle"]["number"] == 123
    assert dated["exercise"]["puzzle"]["date"] == "2026-12-25"
    assert lesson["exercise"]["lesson"]["number"] == 1
