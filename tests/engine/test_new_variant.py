"""A variant is a row of data: registering one is all that it takes to play it."""

from datetime import date
from random import Random

import naive_rules as naive
import pytest

import lucas
from lucas import catalogue
from lucas.playing.game import Game
from lucas.playing.origin import Origin, numbered
from lucas.rules.moves import MAX_PILES
from lucas.rules.variants import VARIANTS, Variant
from lucas.stored.links import decode_link, encode_game_link, encode_position_link
from support.page import Page
from support.strategies import random_line

RELEASED = {
    name: lucas.deal(1, name) for name in ("two-deck", "one-deck", "limited", "forty-thieves")
}

MADE_UP = [
    Variant("shaped-like-forty-thieves", decks=2, piles=10, depth=2, aces_start_home=False),
    Variant("shaped-like-lucas", decks=2, piles=13, depth=2, aces_start_home=True),
    Variant("twelve-with-aces-home", decks=2, piles=12, depth=3, aces_start_home=True),
    Variant("fourteen", decks=2, piles=14, depth=3, aces_start_home=True),
    Variant("eight", decks=1, piles=8, depth=2, aces_start_home=False),
    Variant("three-decks", decks=3, piles=16, depth=2, aces_start_home=True),
]


@pytest.fixture(params=MADE_UP, ids=lambda variant: variant.name)
def variant(request, monkeypatch):
    monkeypatch.setitem(VARIANTS, request.param.name, request.param)
    return request.param


@pytest.fixture
def start(variant):
    return lucas.deal(1, variant.name)


def test_every_variant_has_few_enough_piles_to_be_numbered():
    assert max(variant.piles for variant in VARIANTS.values()) <= MAX_PILES


def test_it_changes_no_other_variant(variant):
    for name, position in RELEASED.items():
        assert lucas.deal(1, name).variant.name == lucas.Position(*position).variant.name == name
        assert (
            decode_link(encode_position_link(position).partition("&")[0]).origin.start == position
        )


def test_its_moves_follow_the_rules_and_its_positions_can_be_written_and_read(variant, start):
    position = start
    for move in random_line(start, Random(1), 60)[0]:
        data = lucas.encode_position(position)
        assert set(lucas.legal_moves(position)) == naive.moves(data)
        for again in lucas.decode_position(data), decode_link(encode_position_link(position))[0][0]:
            assert (again.variant, again[:3]) == (variant, position[:3])
            assert sorted(again.foundations) == sorted(position.foundations)
        position = lucas.play(position, move)


def test_it_is_solved_and_the_whole_game_can_be_shared(variant, start):
    game = Game(start)
    game.play(*lucas.solve(start, None, max_positions=20_000).moves)
    assert game.won
    for origin in Origin(start), numbered(1, variant.name):
        link = decode_link(encode_game_link(origin, game))
        assert (link.origin, link.game.steps) == (origin, game.steps)


def test_the_fair_player_plays_it_without_using_the_order_of_the_stock(start):
    line = lucas.play_fair(start).moves
    other = lucas.play_fair(start._replace(stock=start.stock[::-1])).moves
    assert line[: line.index("d") + 1] == other[: other.index("d") + 1]
    assert not lucas.replay(start, line).stock


def test_without_a_catalogue_nothing_is_claimed_of_its_deals(variant):
    name = variant.name
    number = catalogue.pick_deal(name, "easy", (), seed=1)
    assert (catalogue.verdict_of(number, name), catalogue.grade_of(number, name)) == (
        "unknown",
        None,
    )
    assert [catalogue.summary(name)[key] for key in ("deals", "low", "high")] == [0, 0, 1]
    with pytest.raises(lucas.FormatError, match="has no daily deals"):
        lucas.daily_deal(date(2026, 12, 25), name)


def test_the_page_plays_it_saves_it_and_gives_hints(variant, start):
    page = Page(start)
    page.play(*random_line(start, Random(1), 3)[0])
    position = page.game.position
    page.reload()
    assert page.game.position == position and position.variant == variant
    page.ask("restart")
    assert page.job("hint", fair=True)["move"]
    hint = page.job("hint")
    assert hint["outlook"] == "winnable" and hint["move"]


def test_a_link_to_a_position_of_an_unknown_variant_is_not_read_as_another():
    link = encode_position_link(RELEASED["forty-thieves"]).replace("forty", "sixty")
    with pytest.raises(lucas.FormatError, match="not a variant"):
        decode_link(link)
