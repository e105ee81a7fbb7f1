"""What players stored with a release must open for ever. Never edit a fixture: add another."""

import json
from datetime import date

import pytest

from lucas.playing.live_game import open_record
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.rules.variants import VARIANTS
from lucas.stored.links import decode_link
from lucas.stored.saves import encode_save, read_save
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
        page.device.database[row["id"]] = row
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
    page, slot = with_records("records-2.json"), json.loads(fixture("slot-2.json"))
    page.start({"save": slot["save"], "switches": slot["back"]})
    assert page.view["variant"] == "forty-thieves"
    page.catch_up()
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


def test_a_browser_that_version_2_left_shows_what_it_showed_then():
    """`shown` is what that release's engine said, with the cards home on its tables."""
    browser, page = json.loads(fixture("browser-2.json")), Page()
    local, page.now = browser["localStorage"], page.now + 10**6
    slot = json.loads(local[local.pop("last")])
    for row_id, text in [*(row.values() for row in browser["database"]), *local.items()]:
        page.device.add_text(row_id, text)
    assert page.start({"save": slot["save"], "switches": slot["back"]})["view"]["moves"] == 1
    page.catch_up()
    assert not page.device.other_text
    assert all("summary" in row for row in page.device.database.values())
    page.reload()
    for variant, shown in browser["shown"].items():
        records = page.summary(variant)
        assert records["totals"].items() >= shown["totals"].items()
        assert records["calendar"] == shown["calendar"]
        assert page.ask("habits", variant=variant)["read"] == shown["analysed"]
        assert records["unreadableCount"] == 0
        for game, old in zip(records["games"], shown["games"], strict=True):
            lines = page.ask("review", game=game["id"])["view"]["lines"]
            assert (game | {"lines": lines}).items() >= old.items()
    page.ask("endReview")
    assert page.ask("undoSwitch")["view"]["moves"] == 12


@pytest.mark.parametrize("name", ["records-1.json", "records-2.json", "rows-3.json"])
def test_the_cards_home_in_a_summary_are_those_on_the_games_table(name):
    page = with_records(name)
    games = [game for games in listed(page) for game in games]
    assert len(games) >= 4
    for game in games:
        page.ask("resume", game=game["id"])
        assert game["home"] == sum(map(len, page.game.position.foundations))


def test_a_version_1_slot_of_another_tab_gives_its_game():
    page = Page()
    page.device.add_text("slot:other", fixture("slot-1.json"))
    assert [(game["moves"], game["home"]) for game in page.summary()["games"]] == [(3, 10)]


def test_a_version_3_game():
    record = read_save(text := fixture("game-3.json").strip())
    assert open_record(record).game.position == replay(deal(1), ["d", "6-f"])
    assert [(kind, line.history) for kind, line in record.lines()] == [
        ("latest", "zfx"),
        ("other", "zz"),
        ("restarted", "zzz"),
    ]
    assert encode_save(record) == text


def test_version_3_rows_are_read_by_their_summaries_and_stay_as_they_are():
    page = with_records("rows-3.json")
    rows = dict(page.device.database)
    records = page.summary("one-deck")
    # Deal 2 was given up first, with the clock ahead.
    assert [(g["deal"], g["outcome"]) for g in records["games"]] == [(3, "won"), (2, "givenUp")]
    assert page.ask("habits", variant="one-deck")["read"] == 1
    assert page.device.database == rows
    assert page.ask("daily", date="2026-12-25", variant="one-deck")["view"]["helped"]


def test_a_version_3_tombstone_wins_over_a_tabs_copy():
    (tombstone,) = (row for row in json.loads(fixture("rows-3.json")) if not row["save"])
    game, page = tombstone["summary"]["id"], with_records("rows-3.json")
    other = Page()
    other.ask("deal", number="5", variant="one-deck")
    other.play("d")
    save = json.dumps(json.loads(other.save) | {"id": game})
    assert page.start({"save": save, "loaded": [game]})["view"]["moves"] == 1
    assert game not in [each["id"] for each in page.summary("one-deck")["games"]]


def test_a_version_3_export_gives_the_same_records():
    stored, imported = with_records("rows-3.json"), Page()
    assert imported.import_file(fixture("export-3.json"))["settings"]["felt"] == "wine"
    stored.now = imported.now = stored.now + 10**8
    assert listed(imported) == listed(stored)
    assert (imported.view["deal"], imported.view["moves"]) == (9, 1)


def test_a_version_3_table_can_still_undo_its_new_deal():
    table, page = json.loads(fixture("table-3.json")), with_records("rows-3.json")
    view = page.start({key: table[key] for key in ("save", "switches", "loaded", "played")})["view"]
    assert (view["deal"], view["elapsed"]) == (9, 1200)
    assert (page.ask("undoSwitch")["view"]["deal"], page.view["moves"]) == (1, 2)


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


def test_version_4_rows_are_read_by_their_summaries_and_stay_as_they_are():
    page = with_records("rows-4.json")
    rows = dict(page.device.database)
    (game,) = page.summary()["games"]
    assert (game["home"], game["mostHome"]) == (8, 10)
    assert page.device.database == rows
