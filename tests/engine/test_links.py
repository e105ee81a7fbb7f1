import json
import random
from datetime import date
from urllib.parse import quote_plus

import pytest

from lucas.daily import daily_deal
from lucas.errors import FormatError
from lucas.playing.game import Game
from lucas.playing.origin import Origin, daily, numbered
from lucas.rules.deals import LAST_DEAL, deal
from lucas.rules.notation import encode_position
from lucas.stored.links import decode_link, encode_game_link, encode_origin_link
from support.positions import TALLEST_RUN, arrange
from support.strategies import random_line

SITE = "https://example.github.io/lucas/"
ORIGINS = [
    numbered(LAST_DEAL, "two-deck"),
    numbered(5, "one-deck"),
    daily(date(2026, 12, 25), "one-deck"),
    Origin(arrange(TALLEST_RUN, "4C")),
]


@pytest.mark.parametrize("origin", ORIGINS)
@pytest.mark.parametrize(
    "mangle",
    [
        "{}",
        "{}.",
        "<{}>",
        " {} \n",
        "({}),",
        "{}&utm_source=chat",
        "{}?fbclid=a.b-c",
        "{}&amp;x=1.",
    ],
)
def test_a_link_reads_the_same_after_a_chat_has_handled_it(origin, mangle):
    link = SITE + "?utm_medium=x&deal=9" + encode_origin_link(origin)
    assert decode_link(mangle.format(link)).origin == origin


def test_the_published_forms():
    assert decode_link("#deal=123").origin.start == deal(123)
    assert decode_link("#deal=%231,234&variant=one-deck").origin.start == deal(1234, "one-deck")
    assert decode_link("#daily=2026-12-25").origin.number == daily_deal(date(2026, 12, 25))
    pretty = quote_plus(json.dumps(encode_position(deal(4)), indent=2))
    assert decode_link(f"#position={pretty}").origin.start == deal(4)


@pytest.mark.parametrize("origin", [ORIGINS[0], ORIGINS[3]])
def test_a_game_of_300_moves_fits_in_a_link(origin):
    game = Game(origin.start)
    for move in random_line(origin.start, random.Random(1), 300)[0]:
        game.play(move)
    link = SITE + encode_game_link(origin, game)
    assert len(link) + 2 * (300 - game.cursor) < 2000
    assert decode_link(link + ".").game.steps == game.steps
    with pytest.raises(FormatError, match="damaged"):
        decode_link(link[:-12])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#top", "names no deal"),
        ("#deal=", "not a deal number"),
        ("#deal=5&variant=three-deck", "not a variant"),
        ("#daily=2026-02-30", "not a date"),
        ("#position=%7B", "not valid JSON"),
        ("#deal=5&game=zzaa&v=1", "move 3 of the game"),
        ("#deal=5&game=z&v=2", "newer version"),
        ("#start=AH&game=&v=1", "damaged"),
        ("#deal=5&x=" + "x" * 50_000, "larger than"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_is_refused_by_its_cause(link, cause):
    with pytest.raises(FormatError, match=cause):
        decode_link(link)
