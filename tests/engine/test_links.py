import json
import random
import re
import string
from datetime import date
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given

from lucas.daily import daily_deal
from lucas.errors import FormatError
from lucas.playing.game import Game
from lucas.playing.origin import Origin, daily, numbered
from lucas.rules.deals import LAST_DEAL, deal
from lucas.rules.legality import play
from lucas.rules.notation import encode_position
from lucas.stored.links import (
    decode_link,
    encode_game_link,
    encode_origin_link,
    encode_position_link,
)
from support.positions import TALLEST_RUN, arrange
from support.strategies import positions, random_line, seeded

SITE = "https://example.github.io/lucas/"
ORIGINS = [
    numbered(LAST_DEAL, "two-deck"),
    numbered(5, "one-deck"),
    daily(date(2026, 12, 25), "one-deck"),
    Origin(arrange(TALLEST_RUN, "4C")),
    numbered(77, "forty-thieves"),
    Origin(deal(3, "limited")),
    numbered(1, "blockade"),
    Origin(deal(3, "fortunes-favor")),
]
WRAPPINGS = [
    *("{0}", "{0}.", "<{0}>", " {0} \n", "({0}),", "*{0}*", "__{0}__", "`{0}`", "~~{0}~~", "«{0}»"),
    *(
        "{0}\uff0c",
        "\uff08{0}\uff09\uff01",
        "「{0}」。",
        "{0}这局很难",
        "{0}\U0001f389",
        "{0}\u2014wow",
    ),
    *("\u2068{0}\u2069", "{0}\u200e", "{0}\ufeff", "{0}\xa0see"),
    *("{0} beat 95 moves & tell me?", "My #1 game: {0} #solitaire", "{0}\n\nSent from my phone"),
    *("<{0}|my game>", "<{0}|{0}>", "[{0}]({0})", '<a href="{0}">here</a>', "&lt;{0}&gt;"),
    *("{0}&utm_source=chat", "{0}?fbclid=a.b-c", "{0}&amp;x=1.", "{0} or #deal=6&variant=limited"),
]
ESCAPINGS = [
    lambda text: text,
    # As a browser's address holds it.
    lambda text: quote(text, safe=string.punctuation.replace("`", "")),
    lambda text: quote(quote(text, safe=""), safe=""),
    lambda text: text.replace("#", "%23"),
    lambda text: text.replace("&", "&amp;amp;"),
    lambda text: text.replace("&", "%26amp%3B"),
    lambda text: text.replace("&", "&#38;").replace("=", "&#x3D;"),
    lambda text: text.replace("&", "\u200b&\u2060").replace("-", "\xad-"),
    lambda text: text.replace("&", "\\&").replace("-", "\\-"),
    lambda text: text.replace("--", "\u2014"),
]


def played(origin, moves):
    game = Game(origin.start)
    for move in random_line(origin.start, random.Random(1), moves)[0]:
        game.play(move)
    return game


def after_chats(fragment):
    link = SITE + "?utm_medium=x&deal=9" + fragment
    return [escape(wrapping.format(link)) for wrapping in WRAPPINGS for escape in ESCAPINGS]


@pytest.mark.parametrize("origin", ORIGINS)
def test_a_link_reads_the_same_after_a_chat_has_handled_it(origin):
    for text in after_chats(encode_origin_link(origin)):
        assert decode_link(text) == (origin, None), text
    game = played(origin, 8)
    for text in after_chats(encode_game_link(origin, game)):
        link = decode_link(text)
        assert (link.origin, link.game.steps) == (origin, game.steps), text


def test_a_position_in_json_reads_the_same_after_a_chat():
    data = encode_position(deal(4)) | {"note": "#1 [a & b]]?"}
    for text in after_chats("#position=" + quote(json.dumps(data))):
        assert decode_link(text).origin.start == deal(4), text


def test_a_line_break_anywhere_among_the_moves_loses_none():
    game = played(ORIGINS[1], 8)
    link = encode_game_link(ORIGINS[1], game)
    for cut in range(link.index("&"), len(link)):
        assert decode_link(f"{link[:cut]}\r\n{link[cut:]} see").game.steps == game.steps


@seeded(100)
@given(positions)
def test_any_position_has_a_short_link_that_reads_back(position):
    link = encode_position_link(position)
    assert len(link) < 280 and link[-1].isalnum()
    again = decode_link(link).origin.start
    assert again[:3] == position[:3] and sorted(again.foundations) == sorted(position.foundations)


def test_a_pile_that_play_has_built_past_the_limit_can_be_shared():
    jumble = "2C 4D 6C 8D TC QD 3C 7D 9C JD KC 3D 5C KS"
    position = arrange(jumble, *(rank + "S" for rank in "QJT98765432"))
    for pile in range(2, 13):
        position = play(position, f"{pile}-1")
        assert decode_link(encode_position_link(position)).origin.start == position
    assert len(position.tableau[0]) == 25


@pytest.mark.parametrize("name", ["fortunes-favor", "blockade", "josephine"])
def test_links_to_the_later_games_carry_a_version_that_the_first_reader_checks(name):
    origin = numbered(1, name)
    assert encode_origin_link(origin) == f"#deal=1&variant={name}&game=new&v=2"
    assert encode_position_link(origin.start).endswith("&game=new&v=2")
    assert encode_game_link(origin, played(origin, 3)).endswith("&v=2")
    assert decode_link(f"#deal=1&variant={name}") == (origin, None)


def test_links_to_the_first_games_keep_version_one():
    assert encode_origin_link(ORIGINS[4]) == "#deal=77&variant=forty-thieves"
    assert encode_game_link(ORIGINS[4], played(ORIGINS[4], 3)).endswith("&v=1")


def test_the_published_forms():
    assert decode_link("#deal=123").origin.start == deal(123)
    assert decode_link("#deal=%231,234&variant=one-deck").origin.start == deal(1234, "one-deck")
    assert decode_link("#deal=1%20234.").origin.number == 1234
    assert decode_link("#deal=12 345 moves").origin.number == 12
    assert decode_link("#daily=2026-12-25").origin.number == daily_deal(date(2026, 12, 25))
    pretty = quote_plus(json.dumps(encode_position(deal(4)), indent=2))
    assert decode_link(f"#position={pretty}").origin.start == deal(4)


@pytest.mark.parametrize("origin", [ORIGINS[0], ORIGINS[3]])
def test_a_game_of_300_moves_fits_in_a_link(origin):
    game = played(origin, 300)
    link = SITE + encode_game_link(origin, game)
    assert len(link) + 2 * (300 - game.cursor) < 2000
    assert decode_link(link + ".").game.steps == game.steps


@pytest.mark.parametrize("origin", ORIGINS)
def test_a_link_cut_anywhere_says_so_unless_what_is_left_is_a_whole_link(origin):
    links = [encode_game_link(origin, played(origin, 20)), encode_origin_link(origin)]
    if origin.number is None:
        links.append("#position=" + quote(json.dumps(encode_position(origin.start)), safe="{"))
    for link in links:
        for end in range(link.index("=") + 1, len(link)):
            try:
                decode_link(SITE + link[:end])
            except FormatError as error:
                assert error.code == "link_cut_short" or link[end] == "&", link[:end]
            else:
                assert re.fullmatch(r"#deal=\d+", link[:end]) or "&" in link[end - 1 : end + 1]


def test_a_whole_link_to_an_impossible_position_is_not_called_cut_short():
    link = encode_position_link(deal(1))
    with pytest.raises(FormatError, match="the 6♥ is missing"):
        decode_link(link.replace("6H", "", 1))


def test_a_link_supplies_the_variant_to_a_position_that_names_none():
    start = deal(1, "josephine")
    bare = quote(json.dumps({"tableau": start.tableau, "stock": start.stock}))
    assert decode_link(f"#position={bare}&variant=Josephine").origin.start == start


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#top", "names no deal"),
        ("#deal=", "cut short"),
        ("#deal=<number>", "not a deal number"),
        ("#deal=1.5", "not a deal number"),
        ("#deal=12abc", "not a deal number"),
        ("#deal=5&game=zz!z&v=1", "move 3 of the game"),
        ("#" * 50_000, "names no deal"),
        ("#deal=5&variant=three-deck", "not a variant here: the link may be from a newer version"),
        ("#deal=1&variant=blockade&game=z1hk&v=2", "move 2 of the game"),
        ("#deal=1&variant=blockade&game=z02hk&v=2", "move 2 of the game"),
        ("#deal=1&variant=blockade&game=z2z&v=2", "move 2 of the game"),
        ("#deal=1&variant=blockade&game=zCx&v=2", "move 2 of the game"),
        ("#daily=2026-02-30", "not a date"),
        ("#daily=25. Dez. 2026", '"25. Dez. 2026" is not a date'),
        ("#position={1}", "not valid JSON"),
        ("#deal=5&game=z&v=x", "damaged"),
        ("#deal=5&game=zzaa&v=1", "move 3 of the game"),
        ("#deal=5&game=z&v=3", "newer version"),
        ("#start=AH&game=&v=1", "damaged"),
        ("#deal=5&x=" + "x" * 50_000, "larger than"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_is_refused_by_its_cause(link, cause):
    with pytest.raises(FormatError, match=cause):
        decode_link(link)
