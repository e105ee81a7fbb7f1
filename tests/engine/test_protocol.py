"""The page's generated types, and what the engine tells the page about a game."""

import pytest

from lucas.tools.page_types import generated_files
from support.page import Page
from support.positions import with_idle


def test_the_generated_files_are_up_to_date():
    for path, text in generated_files().items():
        assert path.read_text("utf-8") == text, "run python -m lucas.tools.page_types"


@pytest.mark.parametrize(
    ("variant", "piles", "foundations"),
    [("two-deck", 13, 8), ("one-deck", 13, 4), ("limited", 12, 8), ("forty-thieves", 10, 8)],
)
def test_the_view_names_the_variants_places(variant, piles, foundations):
    page = Page()
    view = page.ask("deal", number="5", variant=variant)["view"]
    assert (len(view["piles"]), len(view["foundations"])) == (piles, foundations)
    assert set(view["places"]) == {*view["piles"], *view["foundations"], "waste", "stock"}


def test_a_pile_that_the_variant_lacks_is_refused():
    page = Page()
    page.ask("deal", number="5", variant="forty-thieves")
    assert page.move(1, 11)["error"]["code"] == "no_such_pile"
    assert page.move(13, 1)["error"]["code"] == "no_such_pile"


def test_related_cards_are_the_face_up_twin_parents_and_children():
    page = Page(with_idle("5H", "5H 7H", "4D", waste="6H 2S"))
    related = page.ask("relatedCards", id=page.view["places"]["1"][0][0])["related"]
    assert [(one["card"], one["place"], one["relation"]) for one in related] == [
        ("5H", "2", "twin"),
        ("6H", "waste", "neighbour"),
    ]
    assert page.ask("relatedCards", id=page.view["places"]["stock"][0][0])["related"] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_an_export_is_read_in_any_unicode_encoding(encoding):
    page = Page()
    page.play("d")
    text = page.export(note="♥").replace("\\u2665", "♥")
    assert Page().import_file(text, encoding)["settings"]["note"] == "♥"


def test_an_unfinished_daily_is_continued_where_it_was_left():
    page, day = Page(), {"date": "2026-12-25", "variant": "one-deck"}
    game_id = page.ask("daily", **day)["view"]["id"]
    page.play("d")
    page.ask("deal")
    view = page.ask("daily", **day)["view"]
    assert (view["id"], view["moves"]) == (game_id, 1)
    assert page.ask("daily", **day | {"variant": "two-deck"})["dealt"]
